// Finding a level's things by what their triggers do.
import type { Kind, Level, Thing } from "./level";
import type { Effect } from "./mechanics/effect-table";
import { DEFAULTS } from "./schema/defaults";
import { forEachCell } from "./things";

export function does({ trigger }: Kind, type: Effect["type"]): boolean {
  return trigger?.do.some((effect) => effect.type === type) ?? false;
}

/** In the order in which they would fire. */
export function thingsWith(
  { layers, objects }: Pick<Level, "layers" | "objects">,
  test: (effect: Effect) => boolean,
): Thing[] {
  const fits = ({ kind }: Thing): boolean => kind.trigger?.do.some(test) ?? false;
  const tiles: Thing[] = [];
  for (const layer of layers) {
    if ([...layer.tiles.values()].some(fits)) forEachCell(layer, (tile) => fits(tile) && tiles.push(tile));
  }
  return [...tiles, ...objects.filter(fits)];
}

export const thingsThat = (level: Pick<Level, "layers" | "objects">, type: Effect["type"]): Thing[] =>
  thingsWith(level, (effect) => effect.type === type);

/** The score of a run that collects everything. */
export function fullScore(level: Level): number {
  return thingsThat(level, "collect")
    .flatMap(({ kind }) => kind.trigger?.do ?? [])
    .reduce(
      (sum, effect) => sum + (effect.type === "collect" ? Math.max(0, effect.score ?? DEFAULTS.collect.score) : 0),
      0,
    );
}
