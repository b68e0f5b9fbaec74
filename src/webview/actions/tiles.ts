// What the selection's actions do while the tile tool is in hand.
import type { ActionName } from "../../engine/actions";
import type { Cell } from "../../engine/edit/cells";
import type { Draft } from "../../engine/edit/edit";
import {
  cellsIn,
  flipTiles,
  moveTiles,
  removeTiles,
  type TileEdit,
  type Tiles,
} from "../../engine/edit/tile-selection";
import { boundsOf } from "../../engine/geometry";
import { EVERYWHERE } from "../../engine/level/things";
import type { Editor } from "../editor";
import { TilesTool } from "../tools/tiles";
import type { Handler } from "./handler";
import { NUDGES } from "./selection";

type Gesture = (draft: Draft, tiles: Tiles) => TileEdit | undefined;

type TileAction = (tool: TilesTool, tiles: Tiles, editor: Editor) => void;

const editing =
  (gesture: Gesture): TileAction =>
  (tool, tiles) =>
    tool.perform((draft) => gesture(draft, tiles));

const nudge = (by: Cell): TileAction => editing((draft, tiles) => moveTiles(draft, tiles, by));

const ON_SELECTED: Partial<Record<ActionName, TileAction>> = {
  ...Object.fromEntries(Object.entries(NUDGES).map(([name, by]) => [name, nudge(by)])),
  deselect: (tool) => tool.select([]),
  copy: (_, tiles, { clips }) => clips.copyTiles(tiles),
  cut(tool, tiles, { clips }) {
    clips.copyTiles(tiles);
    tool.perform((draft) => removeTiles(draft, tiles));
  },
  duplicate: editing((draft, tiles) => {
    const { left, right } = boundsOf(tiles.cells);
    return moveTiles(draft, tiles, [right - left + 1, 0], true);
  }),
  flipX: editing((draft, tiles) => flipTiles(draft, tiles, "x")),
  flipY: editing((draft, tiles) => flipTiles(draft, tiles, "y")),
  remove: editing(removeTiles),
};

export function tileHandlerOf({ tool }: Editor, name: ActionName): Handler | undefined {
  if (!(tool instanceof TilesTool)) return undefined;
  if (name === "selectAll") return { run: () => tool.select(tool.layer ? cellsIn(tool.layer, EVERYWHERE) : []) };
  const action = ON_SELECTED[name];
  const selected = action && tool.selected;
  return action && selected && { run: (editor) => action(tool, selected, editor) };
}
