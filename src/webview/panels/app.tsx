import type { VNode } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { ProblemMarks } from "../canvas/problem-marks";
import { Stage } from "../canvas/stage";
import type { Editor } from "../editor";
import { KeySheet } from "./key-sheet";
import { Legend } from "./legend";
import { Minimap } from "./minimap";
import { Notice } from "./notice";
import { Palette } from "./palette";
import { SideBar } from "./side-bar";
import { StatusBar } from "./status-bar";
import { Toolbar } from "./toolbar";
import { VerdictBadge } from "./verdict-badge";
import "./proof-bar.css";

export function App({ editor }: { editor: Editor }): VNode {
  const [, refresh] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => editor.subscribe(() => refresh(undefined)), [editor]);
  return (
    <>
      <Toolbar editor={editor} />
      <Palette editor={editor} />
      <div class={editor.mirror.draft ? "viewport" : "viewport read-only"}>
        <Stage editor={editor} />
        <ProblemMarks editor={editor} />
        <Notice editor={editor} />
      </div>
      <Minimap editor={editor} />
      <div class="proof-bar">
        <Legend editor={editor} />
        <VerdictBadge editor={editor} />
      </div>
      <SideBar editor={editor} />
      <StatusBar editor={editor} />
      {editor.showsKeys && <KeySheet editor={editor} />}
    </>
  );
}
