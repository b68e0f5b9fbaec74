// Finding a level's things by what their triggers do.
import type { Kind, Level, Thing } from "./level";
import { DEFAULTS, type Effect } from "./schema";
import { forEachCell } from "./things";

export function does({ trigger }: Kind, type: Effect["type"]): boolean {
  return trigger?.do.some((effect) => effect.type === type) ?? false;
}

/** In the order in which they would fire. */
export function thingsThat({ layers, objects }: Pick<Level, "layers" | "objects">, type: Effect["type"]): Thing[] {
  const tiles: Thing[] = [];
  for (const layer of layers) {
    if (![...layer.tiles.values()].some(({ kind }) => does(kind, type))) continue;
    forEachCell(layer, (tile) => {
      if (does(tile.kind, type)) tiles.push(tile);
    });
  }
  return [...tiles, ...objects.filter(({ kind }) => does(kind, type))];
}

/** The score of a run that collects everything. */
export function fullScore(level: Level): number {
  return thingsThat(level, "collect")
    .flatMap(({ kind }) => kind.trigger?.do ?? [])
    .reduce(
      (sum, effect) => sum + (effect.type === "collect" ? Math.max(0, effect.score ?? DEFAULTS.collect.score) : 0),
      0,
    );
}
