import type { VNode } from "preact";
import { LIMITS } from "../../../engine/base";
import { dressPlayer, homeOfPlayer, looksOfPlayer, posesIn, type Project, soundLook } from "../../../engine/edit";
import type { Pose, Tileset } from "../../../engine/level";
import type { Editor } from "../../editor";
import { Drawing } from "../controls/icons";
import { Button } from "../controls/toolkit";
import { LookPicture } from "./tile-picture";

/** A click on a pose gives it the marked tiles. */
export function PlayerLooks({
  editor,
  project,
  tileset,
}: {
  editor: Editor;
  project: Project;
  tileset: Tileset;
}): VNode {
  const { tilesets, isReadOnly } = editor;
  const { look: marked, choices } = tilesets;
  const offered = marked?.type === "tile" && marked.frames.length <= LIMITS.frames ? marked : undefined;
  const looks = looksOfPlayer(project);
  const slot = (pose: Pose): VNode => {
    const look = soundLook(looks[pose]);
    const sheet = look && project.level.tilesets.get(look.tileset);
    return (
      <div class="pose" key={pose}>
        <Button
          class="pose-face"
          label={`Give the player the marked tiles to ${pose}`}
          disabled={isReadOnly}
          onClick={() => {
            if (offered) tilesets.write((now) => dressPlayer(now, tileset, pose, offered));
            else editor.tell(`Mark the frames on the sheet first: from 1 to ${LIMITS.frames} tiles.`);
          }}
        >
          <div class="pose-picture">
            {look && sheet ? (
              <LookPicture {...{ look }} tileset={sheet} room={32} />
            ) : looks[pose] ? (
              "…"
            ) : (
              <Drawing path="M4 8h8M8 4v8" />
            )}
          </div>
          {pose}
        </Button>
        {looks[pose] !== undefined && (
          <Button
            class="pose-clear"
            label={`Take away the look to ${pose}`}
            disabled={isReadOnly}
            onClick={() => tilesets.write((now) => dressPlayer(now, sheet ?? tileset, pose))}
          >
            <Drawing path="M5 5l6 6M11 5l-6 6" />
          </Button>
        )}
      </div>
    );
  };
  return (
    <details
      class="player-looks"
      open={choices.showsPlayer}
      onToggle={({ currentTarget }) => tilesets.choose({ showsPlayer: currentTarget.open })}
    >
      <summary onKeyDown={(event) => event.key === "Enter" && event.stopPropagation()}>
        Player <span>{homeOfPlayer(project, tileset) === "game" ? "in all levels" : "in this level"}</span>
      </summary>
      {choices.showsPlayer && <div class="poses">{posesIn(project.level).map(slot)}</div>}
    </details>
  );
}
