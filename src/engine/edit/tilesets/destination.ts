// Where a sheet's tiles go, and how large they are there.
import { type Point, tidy } from "../../base/geometry";
import { gameOf } from "../../games/games";
import { isSameValue } from "../../json/values";
import type { Tileset } from "../../level/art/tileset";
import type { Layer, Level } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import { isSheetLook, kindOfBrush } from "../brush";
import type { Draft } from "../edit";
import { isBody, isVeil, kindsOn, type NewLayer } from "../tiles/layer-choice";
import { entriesOf } from "../tiles/legend";
import { roleOf } from "./roles";
import { usesInLegends } from "./uses";

/** In units, unstretched. Its pixels are as large as the first tileset's, unless that makes it less than a cell. */
export function sizeOfTile(level: Level, { tile }: Tileset): Point {
  const { cell, pixelsPerUnit: [across, up] = [0, 1] } = level;
  const covering = Math.max(cell[0] / tile[0], cell[1] / tile[1]);
  const scale = across === up ? Math.max(covering, 1 / across) : covering;
  return [tidy(tile[0] * scale), tidy(tile[1] * scale)];
}

/** The first layer that plays sets the size of a pixel, so its cell is that of the first tileset. */
function cellFor(level: Level, tileset: Tileset): Point {
  const isFirst = level.layers.every(({ parallax }) => parallax);
  return sizeOfTile(isFirst ? { ...level, pixelsPerUnit: undefined } : level, tileset);
}

/**
 * For when the user has chosen no layer. What plays goes to the terrain. Scenery goes to a layer of scenery if there is
 * one, where it makes no holes. An auto-tile goes where it is already, or where its `character` is painted.
 */
export function layerFor(
  draft: Draft,
  tileset: Tileset,
  brushes: readonly Prefab[],
  character?: string,
): number | NewLayer {
  const { level } = draft;
  const cell = cellFor(level, tileset);
  const playing = level.layers.filter(({ parallax }) => !parallax);
  const users = new Set(
    usesInLegends(draft).flatMap(({ look, layer }) => (look.tileset === tileset.name ? layer : [])),
  );
  const fitting = playing.filter((layer) => !isVeil(layer) && (users.has(layer) || isSameValue(layer.cell, cell)));
  const veil = playing.find(
    (layer) => isVeil(layer) && kindsOn(layer).some(({ prefab }) => prefab && prefab === brushes[0]?.prefab),
  );
  const hasBodies = (layer: Layer): boolean => kindsOn(layer).some(isBody);
  const paints = (layer: Layer): boolean =>
    kindsOn(layer).some((kind) => kind === layer.tiles.get(character ?? "")?.kind);
  const isScenery = brushes.every((brush) => !isBody(kindOfBrush(level, { ...brush, look: undefined })));
  const suited = isScenery ? fitting.findLast((layer) => !hasBodies(layer)) : fitting.find(hasBodies);
  const layer = playing.find((each) => paints(each) && hasBodies(each) !== isScenery) ?? veil ?? suited ?? fitting[0];
  return layer?.index ?? { name: "tiles", cell };
}

/** A plain `block` paints the layer's `#` also once that has a look from a sheet, and so for all of the mode's legend. */
export function dressedOn(draft: Draft, index: number, brush: Prefab): Prefab {
  const { level } = draft;
  const [character] = Object.entries(gameOf(level).defaults.legend).find(([, name]) => name === brush.prefab) ?? [];
  const entry = character !== undefined && Object.keys(brush).length === 1 && entriesOf(draft, index).get(character);
  return entry && isSheetLook(entry.look) && roleOf(level, entry) === roleOf(level, brush) ? entry : brush;
}
