import type { VNode } from "preact";
import { tidy } from "../../engine/base/geometry";
import { nameOf } from "../../engine/edit/selection";
import { anchorOf } from "../../engine/edit/snap";
import type { Editor } from "../editor";
import { activeTool, currentPreview } from "../tools/active";
import { toLevel } from "../view";
import { ProblemList } from "./problem-list";
import "./status-bar.css";

export function StatusBar({ editor }: { editor: Editor }): VNode {
  const pointer = editor.pointer && toLevel(editor.view, editor.pointer);
  return (
    <footer class="status-bar">
      {editor.mirror.reading && <ProblemList editor={editor} />}
      <div class="selection" aria-live="polite">
        {describeSelection(editor)}
      </div>
      <div class="hint">{editor.mirror.draft && activeTool(editor).hint}</div>
      <div class="pointer">{pointer?.map((value) => tidy(Math.round(value * 10) / 10).toFixed(1)).join(", ")}</div>
    </footer>
  );
}

function describeSelection(editor: Editor): string {
  const { level, selection } = editor;
  const [first] = selection;
  if (!level || !first) return "";
  const anchor = selection.length === 1 && anchorOf(level, first);
  if (!anchor) return nameOf(level, selection);
  const [x, y] = currentPreview(editor).moving?.by ?? [0, 0];
  return `${nameOf(level, selection)} at ${tidy(anchor[0] + x)}, ${tidy(anchor[1] + y)}`;
}
