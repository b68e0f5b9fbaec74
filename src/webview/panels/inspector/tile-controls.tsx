// The controls of a look that is cut from a sheet: tiles are chosen by pointing at them.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { soundLook } from "../../../engine/edit";
import { isFields } from "../../../engine/json";
import { Drawing } from "../controls/icons";
import { Button, Dropdown } from "../controls/toolkit";
import { LookPicture, TilePicture } from "../sheet/tile-picture";
import { labelOf, setSlot, sharedValue, type Slot } from "./slot";
import { TileDialog, type TileField } from "./tile-dialog";

const SHEET = "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11";

/** In pixels: as high as a line. */
const PICTURE = 18;
const MOST_PICTURES = 5;

export function TilesetName({ slot }: { slot: Slot }): VNode {
  const value = sharedValue(slot);
  return (
    <Dropdown
      value={typeof value === "string" ? value : "(mixed)"}
      options={[...slot.section.level.tilesets.keys()]}
      label={labelOf(slot)}
      onChange={(name) => setSlot(slot, name)}
    />
  );
}

/** Whether tiles can be pointed at for this look: all that is inspected has the same, and there is a sheet. */
export const hasTiles = (look: Slot): boolean =>
  look.form.type === "either" && look.section.level.tilesets.size > 0 && soundLook(sharedValue(look)) !== undefined;

export const tileFieldOf = ({ parent, path }: Slot): TileField | undefined =>
  (["frames", "on", "first"] as const).find((field) => field === path.at(-1) && parent && hasTiles(parent));

interface Props {
  readonly look: Slot;
  /** Without one, it stands for the whole look. */
  readonly field?: TileField;
}

export function TileButton({ look: slot, field }: Props): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const written = sharedValue(slot);
  const look = soundLook(written);
  if (!look || !isFields(written)) return null;
  const { level, editor } = slot.section;
  const tileset = level.tilesets.get(look.tileset);
  const chosen = field ?? (look.type === "auto" ? "first" : "frames");
  const tiles = look.type === "auto" ? [look.first ?? 0] : (look[chosen === "on" ? "on" : "frames"] ?? []);
  const hasTable = look.type === "auto" && Object.keys(look.tiles ?? {}).length > 0;
  // A table of neighbours is the palette's to fill in.
  const open = (): void => (hasTable ? editor.tilesets.show(look) : setOpen(true));
  const label = hasTable
    ? `Show ${labelOf(slot)} in the palette`
    : `Choose the ${field ?? "tiles"} of ${labelOf(slot)}`;
  return (
    <>
      <Button class={field ? "tiles" : "tool"} label={label} onClick={open}>
        <span class="tile-row">
          {!tileset?.picture || tiles.length === 0 ? (
            <Drawing path={SHEET} />
          ) : field ? (
            tiles
              .slice(0, MOST_PICTURES)
              .map((tile) => <TilePicture tileset={tileset} frames={[[[tile]]]} room={PICTURE} />)
          ) : (
            <LookPicture
              tileset={tileset}
              look={look.type === "tile" ? { ...look, frames: tiles.slice(0, 1) } : look}
              room={PICTURE}
            />
          )}
          {field &&
            (tiles.length > MOST_PICTURES ? `+${tiles.length - MOST_PICTURES}` : tiles.length === 0 && "Choose…")}
        </span>
      </Button>
      {isOpen && (
        // The empty title keeps the field's tooltip out of the dialog.
        <div class="tile-dialog" title="">
          <TileDialog
            title={`Tiles of ${labelOf(slot)}`}
            {...{ level, look }}
            field={chosen}
            onConfirm={(changes) => setSlot(slot, { ...written, ...changes })}
            onClose={() => setOpen(false)}
          />
        </div>
      )}
    </>
  );
}
