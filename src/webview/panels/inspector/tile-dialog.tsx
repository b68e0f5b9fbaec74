import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../engine/base";
import { firstThatFits, type SheetLook, tableOf } from "../../../engine/edit";
import type { Fields } from "../../../engine/json";
import { DEFAULTS, type Level } from "../../../engine/level";
import { Dropdown } from "../controls/toolkit";
import { Dialog, Field, Input } from "../sheet/dialog";
import { SheetView } from "../sheet/sheet-view";
import { LookPicture } from "../sheet/tile-picture";

export type TileField = "frames" | "on" | "first";

/** In pixels. */
const PREVIEW = 96;

interface Props {
  readonly title: string;
  readonly level: Level;
  readonly look: SheetLook;
  readonly field: TileField;
  readonly onConfirm: (changes: Fields) => void;
  readonly onClose: () => void;
}

/** Chooses a look's frames on its sheet, or where its auto-tiles lie. */
export function TileDialog({ title, level: { tilesets }, look, field, onConfirm, onClose }: Props): VNode {
  const names = [...tilesets.keys()];
  const [name, setName] = useState(names.find((each) => each === look.tileset) ?? names[0] ?? "");
  // As text, so that a frame can be typed twice to make it last.
  const [typed, setTyped] = useState(
    (look.type === "auto" ? [look.first ?? DEFAULTS.auto.first] : (look[field === "on" ? "on" : "frames"] ?? [])).join(
      " ",
    ),
  );
  const tileset = tilesets.get(name);
  const tiles = (typed.match(/[^\s,]+/g) ?? []).map((word) => (/^\d+$/.test(word) ? Number(word) : NaN));
  const sound = tiles.filter((tile) => tile < (tileset?.count ?? 0));
  const layout = (look.type === "auto" && look.layout) || DEFAULTS.auto.layout;
  const first = tileset && firstThatFits(tileset, layout, sound[0] ?? 0);
  const shown: SheetLook =
    look.type === "auto" ? { ...look, tileset: name, first } : { ...look, tileset: name, frames: sound };

  const faultOf = (): string | undefined => {
    if (!tileset?.picture) return "That sheet can't be read.";
    if (look.type === "auto")
      return first === undefined ? `The sheet is too small for the layout "${layout}".` : undefined;
    if (sound.length < tiles.length) return `The sheet's tiles are 0 to ${tileset.count - 1}.`;
    return tiles.length > 0 && tiles.length <= LIMITS.frames ? undefined : `Mark from 1 to ${LIMITS.frames} tiles.`;
  };
  const fault = faultOf();
  const sheet = tileset?.picture ? (
    <SheetView
      key={name}
      showsAll
      picture={tileset.picture}
      grid={tileset}
      marked={shown.type === "tile" ? [...new Set(sound)] : fault ? [] : [...tableOf(shown, tileset).values()]}
      isOrdered={shown.type === "tile" && sound.length > 1}
      describe={(tile) => `Tile ${tile}`}
      onMark={(marked) => setTyped((look.type === "auto" ? marked.slice(0, 1) : marked).join(" "))}
    />
  ) : (
    <div class="sheet-view" />
  );
  const confirm = (): void => onConfirm({ tileset: name, [field]: look.type === "auto" ? first : tiles });
  return (
    <Dialog {...{ title, sheet, fault, onClose }} verb="Use these tiles" onConfirm={confirm}>
      <Field name="Tileset">
        <Dropdown value={name} options={names} label="Tileset" onChange={setName} />
      </Field>
      {look.type === "tile" && (
        <Field name="Frames" isFirst>
          <Input value={typed} label="Frames" onInput={setTyped} />
        </Field>
      )}
      <div class="auto-preview">
        {tileset && !fault && <LookPicture tileset={tileset} look={shown} room={PREVIEW} />}
      </div>
      <p class="aside">
        {look.type === "auto"
          ? `Click the top-left tile of the "${layout}" layout.`
          : "Click a tile, or drag over the frames of an animation. Ctrl+click adds one."}
      </p>
    </Dialog>
  );
}
