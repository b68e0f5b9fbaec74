import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { drawThing } from "../../../engine/draw";
import { thingsIn } from "../../../engine/edit";
import type { Level } from "../../../engine/level";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import type { Stamp } from "../../state/clips";
import type { Theme } from "../../theme";
import { Icon } from "../controls/icons";
import { Button } from "../controls/toolkit";
import { Thumbnail } from "./thumbnail";
import "./stamp-list.css";

const PICTURE = { width: 124, height: 48, mostScale: 18 };

export function StampList({ editor, stamps }: { editor: Editor; stamps: readonly Stamp[] }): VNode | null {
  const { clips, tools, theme, isReadOnly } = editor;
  if (stamps.length === 0) return null;
  return (
    <section class="stamps" aria-label="Stamps">
      <h2>Stamps</h2>
      {stamps.map((stamp) => (
        <div class={editor.panels.newcomers?.stamps?.includes(stamp.name) ? "stamp new" : "stamp"} key={stamp.name}>
          <Button
            class="stamp-face"
            label={stamp.name}
            pressed={tools.heldStamp?.name === stamp.name}
            disabled={isReadOnly}
            onPointerDown={({ button }) => {
              if (button === 0 && !isReadOnly) tools.takeStamp(stamp, true);
            }}
            onClick={({ detail: clicks }) => {
              if (clicks === 0) tools.takeStamp(stamp);
              focusStage();
            }}
          >
            <StampPicture level={stamp.clip.level} theme={theme} />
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

function StampPicture({ level, theme }: { level: Level; theme: Theme }): VNode {
  const list = useMemo(() => thingsIn(level).flatMap((thing) => drawThing(thing)), [level]);
  return <Thumbnail class="stamp-picture" list={list} bounds={level.bounds} size={PICTURE} theme={theme} />;
}
