import type { VNode } from "preact";
import { quote } from "../../../engine/base";
import { isRectangle, keyOfLook, lookOfTiles, type Project, removeTileset, type Swatch } from "../../../engine/edit";
import { casesOf, type Tileset } from "../../../engine/level";
import { runAction } from "../../actions";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import { ActionButton } from "../controls/action-button";
import { Drawing } from "../controls/icons";
import { Button, Dropdown } from "../controls/toolkit";
import { BadgeIcon } from "./badge";
import { badgeOf } from "./badges";
import { MarkedPanel } from "./marked-panel";
import { PlayerLooks } from "./player-looks";
import { SheetView } from "./sheet-view";
import { LookPicture } from "./tile-picture";
import "./sheet.css";

const GRID_ICON = "M2.5 2.5h11v11h-11zM6.2 2.5v11M9.8 2.5v11M2.5 6.2h11M2.5 9.8h11";

interface Props {
  readonly editor: Editor;
  readonly project: Project;
  readonly tileset: Tileset;
}

export function SheetPanel({ editor }: { editor: Editor }): VNode {
  const { tilesets, isReadOnly } = editor;
  const { project, current: tileset, look } = tilesets;
  if (!project || !tileset) {
    return (
      <div class="sheet-panel sheet-empty">
        <p>Paint with a sheet of tiles. Hold Shift and drop a PNG here, or pick one.</p>
        <Button
          appearance="primary"
          label="Add Tileset…"
          disabled={isReadOnly}
          onClick={() => runAction(editor, "addTileset")}
        >
          Add Tileset…
        </Button>
      </div>
    );
  }
  const { level } = project;
  return (
    <div class="sheet-panel">
      <div class="sheet-header">
        <Dropdown
          label="Tileset"
          value={tileset.name}
          options={[...level.tilesets.keys()]}
          onChange={(name) => tilesets.choose({ name })}
        />
        <Button
          label="Change the grid"
          disabled={isReadOnly || !tileset.picture}
          onClick={() => (tilesets.dialog = { type: "grid" })}
        >
          <Drawing path={GRID_ICON} />
        </Button>
        <ActionButton editor={editor} name="addTileset">
          <Drawing path="M3 8h10M8 3v10" />
        </ActionButton>
      </div>
      <Sheet {...{ editor, project, tileset }} />
      <div class="sheet-controls">
        <Brushes {...{ editor, project, tileset }} />
        {look ? (
          <MarkedPanel {...{ editor, level, tileset, look }} />
        ) : (
          <p class="marked">
            Click a tile, or drag over several, to paint with them and to say what they are. Ctrl+click adds one.
          </p>
        )}
        <PlayerLooks {...{ editor, project, tileset }} />
      </div>
    </div>
  );
}

function Sheet({ editor, project, tileset }: Props): VNode {
  const { tilesets, tools } = editor;
  const { picture, name, columns, count } = tileset;
  if (!picture) {
    return (
      <div class="sheet-view sheet-empty">
        {!editor.doc.isWaiting && <p>{quote(tileset.fields.path)} is missing or broken.</p>}
        {!editor.doc.isWaiting && removeTileset(project, tileset) && (
          <Button
            appearance="secondary"
            label="Remove the tileset from this level"
            onClick={() => tilesets.write(removeTileset)}
          >
            Remove
          </Button>
        )}
      </div>
    );
  }
  const [swatches, held] = [tilesets.swatchesOf(name), tilesets.brush?.look];
  const marked = !held
    ? tilesets.tiles
    : held.type === "tile"
      ? held.frames
      : casesOf(held, columns).map(([, tile]) => tile);
  const onMark = (tiles: readonly number[], isDone: boolean): void => {
    tilesets.mark(tiles);
    if (!editor.isReadOnly) tools.takeMarked();
    if (isDone) focusStage();
  };
  const describe = (tile: number): string =>
    `Tile ${tile} · ${badgeOf(swatches?.of(lookOfTiles(tileset, [tile])).role ?? "").title}`;
  const isOrdered = held ? held.type === "tile" : !isRectangle(columns, marked);
  return (
    <SheetView key={name} {...{ picture, marked, isOrdered, onMark, describe }} grid={tileset} roles={swatches?.roles}>
      {columns} × {count && count / columns} tiles of {tileset.tile.join(" × ")}
    </SheetView>
  );
}

function Brushes({ editor, tileset }: Props): VNode | null {
  const { tilesets, tools, isReadOnly } = editor;
  const brushes = tilesets.swatchesOf(tileset.name)?.brushes ?? [];
  const held = tilesets.brush && keyOfLook(tilesets.brush.look);
  const entry = ({ look, role, character = "" }: Swatch): VNode => (
    <Button
      key={keyOfLook(look)}
      class="sheet-brush"
      label={`${look.type === "auto" ? `Auto-tile ${character}` : `Animation ${look.frames.join(", ")}`} · ${badgeOf(role).title}`}
      pressed={keyOfLook(look) === held}
      disabled={isReadOnly}
      onClick={() => {
        tilesets.show(look);
        tools.takeMarked();
        focusStage();
      }}
    >
      <LookPicture {...{ tileset, look }} room={32} />
      {role !== "scenery" && <BadgeIcon {...{ role }} />}
    </Button>
  );
  if (brushes.length === 0) return null;
  return (
    <div class="sheet-brushes" role="group" aria-label="Auto-tiles and animations">
      {brushes.map(entry)}
    </div>
  );
}
