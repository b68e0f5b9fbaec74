// Making an auto-tile, from a layout's region or tile by tile, and changing it later.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { quote } from "../../../engine/base";
import {
  addAutoTile,
  ALL_CASES,
  autoTilesIn,
  changeBrush,
  characterForAuto,
  firstThatFits,
  isTileCharacter,
  layerFor,
  layoutFor,
  meaningOf,
  type Project,
  tableFor,
  tableOf,
  writtenTable,
} from "../../../engine/edit";
import { defined } from "../../../engine/json";
import { type AutoLook, casesOf, DEFAULTS, type Layout, type Picture, type Tileset } from "../../../engine/level";
import type { Editor } from "../../editor";
import { Button, Checkbox, Dropdown } from "../controls/toolkit";
import { CaseSign, CaseTable } from "./case-table";
import { Dialog, Field, Input } from "./dialog";
import { SheetView } from "./sheet-view";
import { TilePicture } from "./tile-picture";

const BY_HAND = "hand";

const LAYOUT_OPTIONS = [
  { value: "box", label: "Box, 3 × 3" },
  { value: "edges", label: "Edges, 4 × 4" },
  { value: "blob", label: "Blob, 12 × 4" },
  { value: BY_HAND, label: "Another order: pick each tile" },
];

/** It has outer and inner corners, strips and a tile alone. */
// prettier-ignore
const ISLAND = [
  " ####    #  #",
  "######   #   ",
  "######  #### ",
  " ########    ",
];

interface Props {
  readonly editor: Editor;
  readonly project: Project;
  readonly tileset: Tileset;
  readonly picture: Picture;
  /** The one to change. */
  readonly old: AutoLook | undefined;
}

export function AutoDialog({ editor, project, tileset, picture, old }: Props): VNode {
  const { tilesets, layers, tools } = editor;
  const [region, setRegion] = useState(() => (old ? { ...DEFAULTS.auto, ...old } : layoutFor(tileset, tilesets.tiles)));
  const [table, setTable] = useState(() =>
    old ? old.tiles && tableOf(old, tileset) : tableFor(tileset, tilesets.frames),
  );
  const [active, setActive] = useState<number>();
  const [cursor, setCursor] = useState<readonly number[]>();
  const [joins, setJoins] = useState(old?.joins ?? "");
  const [bleed, setBleed] = useState(old?.bleed ?? false);
  const layerOf = (wish: string): ReturnType<typeof layerFor> =>
    typeof layers.byHand === "number" ? layers.byHand : layerFor(project, tileset, [{ solid: true }], wish);
  const [character, setCharacter] = useState(() => characterForAuto(project, layerOf("#")));

  const { layout } = region;
  const first = firstThatFits(tileset, layout, region.first);
  const fields = {
    layout: table ? undefined : layout,
    first: table ? undefined : (first ?? 0),
    tiles: table && writtenTable(table),
    joins: joins || undefined,
    bleed: bleed || undefined,
  };
  const look: AutoLook = defined({ type: "auto", tileset: tileset.name, ...fields });
  const hasTiles = table ? table.size > 0 : first !== undefined;

  const chooseLayout = (chosen: string): void => {
    if (chosen !== BY_HAND) setRegion({ ...region, layout: chosen as Layout });
    // A region that was marked is a start. Any other would only be in the way.
    const tiles = hasTiles ? [...tableOf(look, tileset)] : [];
    const isMeant = old !== undefined || tiles.every(([, tile]) => tilesets.frames.includes(tile));
    const start = new Map(isMeant ? tiles : []);
    setTable(chosen === BY_HAND ? start : undefined);
    setActive(chosen === BY_HAND ? ALL_CASES.find((each) => !start.has(each)) : undefined);
  };
  const advance = (tile: number | undefined): void => {
    if (!table || active === undefined) return;
    const others = [...table].filter(([neighbours]) => neighbours !== active);
    setTable(new Map(tile === undefined ? others : [...others, [active, tile]]));
    setActive(ALL_CASES[ALL_CASES.indexOf(active) + 1]);
  };
  const onMark = (tiles: readonly number[], isDone: boolean): void => {
    setCursor(isDone ? undefined : tiles);
    if (!isDone) return;
    if (table) advance(tiles[0]);
    else setRegion(tiles.length > 1 ? layoutFor(tileset, tiles) : { layout, first: tiles[0] ?? 0 });
  };
  const confirm = (): void => {
    const plan = { look, character, layer: layerOf(character) };
    if (!tilesets.write((now, set) => (old ? changeBrush(now, set, old, fields) : addAutoTile(now, set, plan)))) return;
    tilesets.show(look);
    tools.takeMarked();
  };

  const layer = layerOf(character);
  const meaning = meaningOf(project, layer, character);
  const faultOfCharacter =
    old || isTileCharacter(character)
      ? undefined
      : "Give it one narrow character, and not a space, a quote or a backslash.";
  return (
    <Dialog
      title={old ? "Change the auto-tile" : "New auto-tile"}
      verb={old ? "Change" : "Create"}
      fault={
        hasTiles ? faultOfCharacter : table ? "Pick a tile on the sheet." : "The sheet is too small for this layout."
      }
      onConfirm={confirm}
      onClose={() => (tilesets.dialog = undefined)}
      sheet={
        <SheetView
          {...{ picture, onMark }}
          grid={tileset}
          marked={cursor ?? (hasTiles ? casesOf(look, tileset.columns).map(([, tile]) => tile) : [])}
        >
          {table ? `${table.size} of ${ALL_CASES.length} picked` : "Click the layout's top-left tile"}
        </SheetView>
      }
    >
      <Field name="Layout">
        <Dropdown label="Layout" value={table ? BY_HAND : layout} options={LAYOUT_OPTIONS} onChange={chooseLayout} />
      </Field>
      <div class="auto-preview">
        {hasTiles && <TilePicture {...{ tileset }} frames={[autoTilesIn(ISLAND, look, tileset)]} room={260} />}
      </div>
      {table && (
        <>
          <div class="case-prompt" role="status">
            {active !== undefined && <CaseSign neighbours={active} />}
            <span>
              {active === undefined
                ? "Click a case to pick its tile."
                : "Click the tile for the middle cell, on the sheet."}
            </span>
            {active !== undefined && (
              <Button
                appearance="secondary"
                label="Skip it, and it gets the tile of the nearest case"
                onClick={() => advance(undefined)}
              >
                Skip
              </Button>
            )}
          </div>
          <CaseTable {...{ tileset, table, active }} onChoose={setActive} />
        </>
      )}
      {!old && (
        <>
          <Field name="Character">
            <Input label="Character" value={character} onInput={setCharacter} />
          </Field>
          <p>
            {meaning === undefined
              ? `It is solid, and goes to ${layers.nameOf(layer)}.`
              : `Every ${quote(character)} on ${layers.nameOf(layer)} gets this look, and still plays as ${meaning}.`}
          </p>
        </>
      )}
      <Field name="Joins">
        <Input label="Joins" value={joins} placeholder="Other characters" onInput={setJoins} />
      </Field>
      <label class="sheet-check">
        <Checkbox label="No edge at the layer's sides" checked={bleed} onChange={setBleed} />
        No edge at the layer's sides
      </label>
    </Dialog>
  );
}
