// Which layer a thing belongs on.
import { memoized } from "../../base/cache";
import type { Point } from "../../base/geometry";
import { gameOf } from "../../games/games";
import { isSameValue } from "../../json/values";
import type { Kind, Layer, Level, Thing } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import { isFixed, isScenery } from "../../level/things";
import { does } from "../../level/triggers";
import { kindOfBrush } from "../brush";

/** A tile layer that is still to be made. */
export interface NewLayer {
  readonly name: string;
  readonly cell?: Point;
}

/** A tile layer is known by its index. */
export type Destination = "objects" | number | NewLayer;

/**
 * Terrain goes to a tile layer. What moves or is larger than a cell goes to the objects, and so does the rest of a
 * platformer's kit, where each thing has fields of its own. All else goes where the user has `chosen`.
 */
export function destinationOf(level: Level, brush: Prefab, chosen: "objects" | number): Destination {
  const layer = chosen === "objects" ? undefined : level.layers[chosen];
  const kind = kindOfBrush(level, brush, gameOf(level).defaults.cell);
  if (isTerrain(level, brush))
    return suitedLayer(level.layers, kind, layer)?.index ?? { name: isBody(kind) ? "terrain" : "accents" };
  if (!layer || gameOf(level).tuning) return "objects";
  const { motion, size } = kindOfBrush(level, brush, layer.cell);
  return motion || size[0] > layer.cell[0] || size[1] > layer.cell[1] ? "objects" : chosen;
}

/** It is always in its place and fills a cell. A runner has ground instead. */
export function isTerrain(level: Level, brush: Prefab): boolean {
  const { cell } = gameOf(level).defaults;
  const kind = kindOfBrush(level, brush, cell);
  if (gameOf(level).runsByItself || !isFixed(kind) || kind.emitter || !isSameValue(kind.size, cell)) return false;
  const isOfSheet = kind.look.type === "tile" || kind.look.type === "auto";
  return isBody(kind) || (isOfSheet && isScenery(kind)) || !isSameValue(kindOfBrush(level, brush).size, cell);
}

/** The layer that has such tiles already, or else others of its sort, or else none. Accents stay off the rock's layer. */
export function suitedLayer(layers: readonly Layer[], kind: Kind, preferred?: Layer): Layer | undefined {
  const hasSame = (layer: Layer): boolean =>
    kindsOn(layer).some((other) => other.prefab === kind.prefab && isBody(other) === isBody(kind));
  const isEmpty = (layer: Layer): boolean => kindsOn(layer).length === 0;
  const hasSort = (layer: Layer): boolean => !isEmpty(layer) && kindsOn(layer).some(isBody) === isBody(kind);
  const tests = [hasSame, hasSort, isEmpty];
  if (preferred && !preferred.parallax && tests.some((suits) => suits(preferred))) return preferred;
  return tests
    .map((suits) => layers.find((layer) => !layer.parallax && (suits === hasSame || !isVeil(layer)) && suits(layer)))
    .find((layer) => layer !== undefined);
}

/** It is seen through, or lies over the player. So it gets only more of what it has, unless it is chosen. */
export const isVeil = ({ isFront, opacity }: Layer): boolean => isFront || opacity < 1;

/** The player stands on it, sinks in it, climbs it or dies of it. */
export function isBody(kind: Kind): boolean {
  return kind.solid || kind.liquid || kind.climbable || does(kind, "kill");
}

/** Those that its rows use. */
export const kindsOn = memoized(({ tiles, rows }: Layer): readonly Kind[] => {
  const used = new Set<Thing | undefined>();
  let last: Thing | undefined;
  for (const row of rows) for (const tile of row) if (tile !== last) used.add((last = tile));
  return [...tiles.values()].filter((tile) => used.has(tile)).map(({ kind }) => kind);
});
