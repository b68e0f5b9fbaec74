import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { drawThing } from "../../engine/draw/scene";
import { thingsIn } from "../../engine/edit/clipboard/paste";
import type { Level } from "../../engine/level/level";
import { focusStage } from "../canvas/stage";
import type { Editor } from "../editor";
import type { Theme } from "../theme";
import { StampTool } from "../tools/stamp";
import { Icon } from "./icons";
import { Thumbnail } from "./thumbnail";
import { Button } from "./toolkit";
import "./stamp-list.css";

const PICTURE = { width: 124, height: 48, mostScale: 18 };

export function StampList({ editor, stamps }: { editor: Editor; stamps: Editor["clips"]["stamps"] }): VNode | null {
  const { clips, tool, theme } = editor;
  if (stamps.length === 0) return null;
  const isReadOnly = !editor.mirror.draft;
  return (
    <section class="stamps" aria-label="Stamps">
      <h2>Stamps</h2>
      {stamps.map((stamp) => (
        <div class={editor.panels.newStamps.includes(stamp.name) ? "stamp new" : "stamp"} key={stamp.name}>
          <Button
            class="stamp-face"
            label={stamp.name}
            pressed={tool instanceof StampTool && tool.stamp.name === stamp.name}
            disabled={isReadOnly}
            onPointerDown={({ button }) => {
              if (button === 0 && !isReadOnly) editor.useTool(new StampTool(editor, stamp, "carrying"));
            }}
            onClick={({ detail: clicks }) => {
              if (clicks === 0) editor.useTool(new StampTool(editor, stamp));
              focusStage();
            }}
          >
            <Picture level={stamp.clip.level} theme={theme} />
            <div class="stamp-name">{stamp.name}</div>
          </Button>
          <Button class="stamp-delete" label={`Delete ${stamp.name}`} onClick={() => void clips.deleteStamp(stamp)}>
            <Icon name="remove" />
          </Button>
        </div>
      ))}
    </section>
  );
}

function Picture({ level, theme }: { level: Level; theme: Theme }): VNode {
  const list = useMemo(() => thingsIn(level).flatMap((thing) => drawThing(thing)), [level]);
  return <Thumbnail class="stamp-picture" list={list} bounds={level.bounds} size={PICTURE} theme={theme} />;
}
