// Finding a level's things by what their triggers do.
import type { Kind, Level, Thing } from "./level";
import type { Effect } from "./mechanics/effect-table";
import { DEFAULTS } from "./schema/defaults";
import { EVERYWHERE, forEachCell } from "./things";

const NO_EFFECTS: readonly Effect[] = [];

/** Those of its trigger, and those of its stomp. */
export const effectsOf = ({ trigger, stomp }: Kind): readonly Effect[] =>
  stomp ? [...(trigger?.do ?? []), ...stomp] : (trigger?.do ?? NO_EFFECTS);

export const does = (kind: Kind, type: Effect["type"]): boolean =>
  effectsOf(kind).some((effect) => effect.type === type);

type Contents = Pick<Level, "layers" | "objects">;

export const thingsWith = (level: Contents, test: (effect: Effect) => boolean): Thing[] =>
  thingsOf(level, (kind) => effectsOf(kind).some(test));

/** In the order in which they would fire. */
export function thingsOf({ layers, objects }: Contents, test: (kind: Kind) => boolean): Thing[] {
  const fits = ({ kind }: Thing): boolean => test(kind);
  const tiles: Thing[] = [];
  for (const layer of layers) forEachCell(layer, (tile) => tiles.push(tile), EVERYWHERE, test);
  return [...tiles, ...objects.filter(fits)];
}

export const thingsThat = (level: Contents, type: Effect["type"]): Thing[] =>
  thingsWith(level, (effect) => effect.type === type);

/** The score of a run that collects everything. */
export function fullScore(level: Level): number {
  return thingsThat(level, "collect")
    .flatMap(({ kind }) => effectsOf(kind))
    .reduce(
      (sum, effect) => sum + (effect.type === "collect" ? Math.max(0, effect.score ?? DEFAULTS.collect.score) : 0),
      0,
    );
}
