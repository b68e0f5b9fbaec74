// What sets each flag of a level, and what reads it.
import { cached, memoized } from "../../base/cache";
import { type Bounds, boundsOverlap, grow, tidy, union } from "../../base/geometry";
import type { Kind, Level, Thing } from "../../level/level";
import { boundsOfThing, forEachCell, searchable } from "../../level/things";
import { effectsOf } from "../../level/triggers";
import { keyOf, type Selection, type Target } from "../selection";

export const CONDITIONS = ["when", "unless"] as const;

export type Condition = (typeof CONDITIONS)[number];

/** One end of a link: a key, a switch, or a door of however many tiles or objects. `thing` is the first of those. */
export interface End {
  readonly thing: Thing;
  readonly targets: Selection;
  readonly bounds: Bounds;
}

export interface Link {
  readonly flag: string;
  readonly setters: readonly End[];
  readonly readers: readonly End[];
}

/** Those that it sets or flips come before those that it clears. */
export const flagsSetBy = memoized((kind: Kind): readonly string[] => {
  const effects = effectsOf(kind).filter((effect) => effect.type === "set");
  return [...new Set(effects.sort((a, b) => Number(a.to === false) - Number(b.to === false)).map(({ flag }) => flag))];
});

export const flagsReadBy = ({ when, unless }: Kind): string[] =>
  [...new Set([when, unless])].filter((flag) => flag !== undefined);

export const hasFlags = (kind: Kind): boolean => (kind.when ?? kind.unless ?? flagsSetBy(kind)[0]) !== undefined;

const endsOf = memoized(({ layers, objects }: Level): readonly End[] => {
  const ends: End[] = [];
  const add = (thing: Thing, target: Target): number =>
    ends.push({ thing, targets: [target], bounds: boundsOfThing(thing) });
  for (const layer of layers.filter(({ tiles }) => [...tiles.values()].some(({ kind }) => hasFlags(kind)))) {
    const { index, at, cell, rows } = layer;
    forEachCell(layer, (tile, row, column) => {
      if (!hasFlags(tile.kind)) return;
      add(tile, {
        type: "tiles",
        layer: index,
        at: [at[0] + column * cell[0], at[1] + (rows.length - 1 - row) * cell[1]],
      });
    });
  }
  for (const object of objects) if (hasFlags(object.kind)) add(object, { type: "objects", index: object.index });
  const isSetter = ({ thing }: End): boolean => flagsSetBy(thing.kind).length > 0;
  return [...ends.filter(isSetter), ...joinTouching(ends.filter((end) => !isSetter(end)))];
});

/** Less than any gap that is meant. */
const TOUCHING = 0.01;

function joinTouching(parts: readonly End[]): End[] {
  const [near, left] = [searchable(parts, ({ bounds }) => bounds), new Set(parts)];
  const isAlike = (a: Kind, b: Kind): boolean => a.prefab === b.prefab && a.when === b.when && a.unless === b.unless;
  return parts.flatMap((first) => {
    if (!left.delete(first)) return [];
    const joined = [first];
    for (const { bounds } of joined) {
      const sides = [grow(bounds, TOUCHING, -TOUCHING), grow(bounds, -TOUCHING, TOUCHING)];
      for (const other of near(grow(bounds, TOUCHING))) {
        const touches = sides.some((side) => boundsOverlap(side, other.bounds));
        if (touches && isAlike(first.thing.kind, other.thing.kind) && left.delete(other)) joined.push(other);
      }
    }
    const targets = joined.flatMap((part) => part.targets);
    return { thing: first.thing, targets, bounds: joined.map((part) => part.bounds).reduce(union) };
  });
}

export const linksOf = memoized((level: Level): ReadonlyMap<string, Link> => {
  const links = new Map<string, { flag: string; setters: End[]; readers: End[] }>();
  for (const end of endsOf(level)) {
    const { kind } = end.thing;
    for (const [side, flags] of [
      ["setters", flagsSetBy(kind)],
      ["readers", flagsReadBy(kind)],
    ] as const)
      for (const flag of flags) cached(links, flag, () => ({ flag, setters: [], readers: [] }))[side].push(end);
  }
  return links;
});

const endsByTarget = memoized(
  (level: Level) => new Map(endsOf(level).flatMap((end) => end.targets.map((target) => [keyOf(target), end]))),
);

export const endAt = (level: Level, target: Target): End | undefined => endsByTarget(level).get(keyOf(target));

/** The objects and tiles among `targets`, each with the rest of the door that it is part of. */
export function withWholeEnds(level: Level, targets: Selection): Selection {
  const parts = targets.filter(({ type }) => type === "objects" || type === "tiles");
  return [...new Set(parts.map((target) => endAt(level, target)?.targets ?? [target]))].flat();
}

/** Such as "key at 12, 3", or "door at 20, 1 and 2 more". */
export function inWords([first, ...others]: readonly End[]): string {
  if (!first) return "nothing";
  const { thing, targets, bounds } = first;
  const [x, y] = targets.length > 1 ? [bounds.left, bounds.bottom] : [thing.x, thing.y];
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  return `${thing.kind.prefab ?? "object"} at ${tidy(x)}, ${tidy(y)}${more}`;
}
