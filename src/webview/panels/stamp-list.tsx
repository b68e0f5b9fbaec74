import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawThing } from "../../engine/draw/scene";
import { thingsIn } from "../../engine/edit/paste";
import type { Level } from "../../engine/level/level";
import { nodeOf } from "../canvas/renderer";
import { focusStage } from "../canvas/stage";
import type { Editor } from "../editor";
import type { Theme } from "../theme";
import { StampTool } from "../tools/stamp";
import { centredOn } from "../view";
import { Icon } from "./icons";
import "./stamp-list.css";
import { Button } from "./toolkit";

const [PICTURE_WIDTH, PICTURE_HEIGHT] = [124, 48];
/** Pixels to a unit at most, so that a small stamp looks small. */
const PICTURE_SCALE = 18;

export function StampList({ editor }: { editor: Editor }): VNode | null {
  const { clips, tool, theme } = editor;
  if (clips.stamps.length === 0) return null;
  const isReadOnly = !editor.mirror.draft;
  return (
    <section class="stamps" aria-label="Stamps">
      <h2>Stamps</h2>
      {clips.stamps.map((stamp) => (
        <div class="stamp" key={stamp.name}>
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
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [width, height] = [PICTURE_WIDTH, PICTURE_HEIGHT];
    const { left, bottom, right, top } = level.bounds;
    const scale = Math.min(PICTURE_SCALE, (width - 2) / (right - left), (height - 2) / (top - bottom));
    const view = centredOn({ left: 0, top: 0, scale, width, height }, level.bounds);
    const node = nodeOf(
      thingsIn(level).flatMap((thing) => drawThing(thing)),
      { view, theme },
    );
    holder.current?.replaceChildren(node.toCanvas({ x: 0, y: 0, width, height, pixelRatio: devicePixelRatio }));
    node.destroy();
  }, [level, theme]);
  return <div class="stamp-picture" ref={holder} />;
}
