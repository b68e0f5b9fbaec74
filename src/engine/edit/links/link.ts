// Linking what sets a flag to what reads it, with no flag's name to type.
import { cached } from "../../base/cache";
import type { Operation } from "../../json/edit/perform";
import { type Fields, isFields, isSameValue, valueAt } from "../../json/values";
import type { Kind, Level } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import type { Draft, Edit } from "../edit";
import { inheritedFrom, setFields } from "../fields";
import { includes, nameOf, type Selection, type Target, thingOf } from "../selection";
import { entryOf } from "../tiles/legend";
import { cellNear } from "../tiles/tile-cells";
import { charactersOf, legendOf } from "../tiles/tile-text";
import { type TileChange, writeTiles } from "../tiles/write-tiles";
import { type Condition, flagsReadBy, flagsSetBy, linksOf, withWholeEnds } from "./ends";
import { PAIR_COLORS } from "./lines";

/** The fields to change, given all that a thing has now. Undefined takes one away. */
type Change = (fields: Fields, kind: Kind) => Fields;

export interface Linking {
  /** If left out, the one that each reader has, or else `unless`. */
  readonly condition?: Condition;
  /** The other condition is taken away. */
  readonly isSole?: boolean;
}

/**
 * Has the `readers` follow the `setter`. If that shares its flag with other setters only because all keys start alike,
 * or if the readers follow all of those already, then these get a flag of their own.
 */
export function link(draft: Draft, setter: Target, readers: Selection, how: Linking = {}): Edit | undefined {
  const { level } = draft;
  const kind = thingOf(level, setter)?.kind;
  const old = kind && flagsSetBy(kind)[0];
  const parts = withWholeEnds(level, readers).filter((part) => !includes([setter], part));
  if (!kind || old === undefined || !parts[0]) return undefined;
  const { setters = [], readers: followers = [] } = linksOf(level).get(old) ?? {};
  const prefab = level.prefabs.get(kind.prefab ?? "");
  const isUsual = prefab?.origin === "built-in" && flagsSetBy(prefab.kind).includes(old);
  const isFollowed = followers.some(({ targets }) => targets.some((target) => includes(parts, target)));
  const flag = setters.length > 1 && (isUsual || isFollowed) ? freshFlag(level) : old;
  return edit(draft, `Link ${nameOf(level, [setter])} to ${nameOf(level, parts.slice(0, 1))}`, readers, [
    [flag === old ? [] : [setter], setting(draft, old, flag)],
    [parts, reading(draft, flag, how)],
  ]);
}

/** With no `flag`, they lose the condition. */
export function readFlag(draft: Draft, readers: Selection, condition: Condition, flag?: string): Edit | undefined {
  const label = `Set ${condition} of ${nameOf(draft.level, readers)}`;
  return edit(draft, label, readers, [[withWholeEnds(draft.level, readers), reading(draft, flag, { condition })]]);
}

/** Has the `setters` set another flag in place of the `old` one. */
export function setFlag(draft: Draft, setters: Selection, old: string, flag: string): Edit | undefined {
  return edit(draft, `Set flag of ${nameOf(draft.level, setters)}`, setters, [[setters, setting(draft, old, flag)]]);
}

export const conditionOf = ({ when, unless }: Kind): Condition =>
  when !== undefined && unless === undefined ? "when" : "unless";

function freshFlag(level: Level): string {
  const kinds = [...level.prefabs.values()].map(({ kind }) => kind);
  const taken = new Set([...linksOf(level).keys(), ...kinds.flatMap(flagsSetBy), ...kinds.flatMap(flagsReadBy)]);
  for (let round = 1; ; round++) {
    const free = [...PAIR_COLORS.keys()]
      .map((name) => (round > 1 ? `${name} ${round}` : name))
      .find((name) => !taken.has(name));
    if (free) return free;
  }
}

function setting({ level }: Draft, old: string, flag: string): Change {
  const renamed = (effects: unknown): unknown =>
    Array.isArray(effects)
      ? effects.map((one: unknown) =>
          isFields(one) && one.type === "set" && one.flag === old ? { ...one, flag } : one,
        )
      : effects;
  return ({ trigger, stomp, color, prefab }, kind) => {
    // A coin or a walker that happens to set a flag is known by its colour.
    const isOnlyASetter = kind.trigger?.do.every(({ type }) => type === "set" || type === "remove") && !kind.stomp;
    const isPlain = [inheritedFrom(level, prefab).color, pairColorOf(old)].includes(color);
    return {
      ...(isFields(trigger) && { trigger: { ...trigger, do: renamed(trigger.do) } }),
      ...(Array.isArray(stomp) && { stomp: renamed(stomp) }),
      ...(isOnlyASetter && isPlain && { color: pairColorOf(flag) ?? inheritedFrom(level, prefab).color }),
    };
  };
}

/** A solid takes the flag's colour, unless the user has given it one, so that the player too can tell the pairs apart. */
function reading(draft: Draft, flag: string | undefined, { condition, isSole }: Linking): Change {
  const colors = new Map<string | undefined, unknown>();
  const colorFor = (name: string | undefined): unknown => cached(colors, name, () => colorOfFlag(draft, name));
  return ({ color, prefab }, kind) => {
    const field = condition ?? conditionOf(kind);
    const inherited = inheritedFrom(draft.level, prefab).color;
    const isPlain = [inherited, ...flagsReadBy(kind).map(colorFor)].includes(color);
    const isNew = kind[field] !== flag;
    return {
      ...(isSole && { when: undefined, unless: undefined }),
      [field]: flag,
      ...(kind.solid && isPlain && isNew && { color: colorFor(flag) ?? inherited }),
    };
  };
}

const pairColorOf = (flag: string): string | undefined => PAIR_COLORS.get(flag.replace(/ \d+$/, ""));

function colorOfFlag(draft: Draft, flag: string | undefined): unknown {
  if (flag === undefined) return undefined;
  const setter = linksOf(draft.level).get(flag)?.setters[0]?.targets[0];
  return pairColorOf(flag) ?? (setter && withInherited(draft.level, writtenOf(draft, setter)).color);
}

/** An object, or a tile's entry in its legend. */
function writtenOf(draft: Draft, target: Target): Fields {
  if (target.type === "objects") return valueAt(draft.data, ["objects", target.index]) as Fields;
  const layer = target.type === "tiles" && draft.level.layers[target.layer];
  if (!layer) return {};
  return entryOf(legendOf(draft, layer.index)[charactersOf(draft, layer.index)(cellNear(layer, target.at))]);
}

const withInherited = (level: Level, written: Fields): Fields => ({
  ...inheritedFrom(level, written.prefab),
  ...written,
});

/** A tile gets a character of its own, so that others of its kind stay as they are. */
function edit(
  draft: Draft,
  label: string,
  selection: Selection,
  changes: readonly [Selection, Change][],
): Edit | undefined {
  const { level } = draft;
  const operations: Operation[] = [];
  const repainted = new Map<number, TileChange[]>();
  for (const [targets, change] of changes) {
    const entries = new Map<Kind, Prefab | null>();
    for (const target of targets) {
      const kind = thingOf(level, target)?.kind;
      if (!kind) continue;
      if (target.type === "objects")
        operations.push(
          ...setFields(draft, target.index, change(withInherited(level, writtenOf(draft, target)), kind)),
        );
      const layer = target.type === "tiles" && level.layers[target.layer];
      if (!layer) continue;
      const tile = cached(entries, kind, () => changedEntry(level, writtenOf(draft, target), kind, change));
      if (tile) cached(repainted, layer.index, () => []).push({ cell: cellNear(layer, target.at), tile });
    }
  }
  for (const [index, tiles] of repainted) {
    const written = writeTiles(draft, index, tiles);
    if (!written) return undefined;
    operations.push(...written);
  }
  return operations.length > 0 ? { label, operations, selection } : undefined;
}

function changedEntry(level: Level, written: Fields, kind: Kind, change: Change): Prefab | null {
  const fields = withInherited(level, written);
  const changed = Object.entries(change(fields, kind)).filter(
    ([key, value]) => !isSameValue(value, fields[key] ?? undefined),
  );
  return changed.length > 0
    ? { ...written, ...Object.fromEntries(changed.map(([key, value]) => [key, value ?? null])) }
    : null;
}
