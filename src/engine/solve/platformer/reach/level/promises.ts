// What a trigger is sure to do. That it may fire is always allowed for. That it must is what shuts a door behind the player.
import { grow, type Point } from "../../../../base/geometry";
import type { Kind } from "../../../../level/level";
import { type Effect, firesOnce, mayChange } from "../../../../level/mechanics/effect-table";
import { DEFAULTS } from "../../../../level/schema/defaults";
import { effectsOf } from "../../../../level/triggers";
import { meets } from "../box";
import type { Feature } from "./feature";

/** Each doubles the sets of flags that there may be. */
const MOST_SPENT_FLAGS = 8;

/** More triggers than this that set one thing are not compared with each other, and promise nothing. */
const MOST_RIVALS = 500;

const LASTING = ["flags", "gravity", "factor", "height"] as const;

export const isDevice = (kind: Kind): boolean =>
  effectsOf(kind).some((effect) => mayChange(effect, [...LASTING, "velocity", "centre", "bottom"]));

/** Whether every touch of it ends the attempt. A finish that comes first is looked for apart. */
export const isDeadly = ({ trigger, stomp, motion }: Kind): boolean =>
  !motion && !stomp && trigger?.on === "touch" && trigger.do.some(({ type }) => type === "kill");

/** What an effect sets, and to what. The value is NaN, which equals nothing, if it depends on the one before. */
function writeOf(effect: Effect): [name: string, value: unknown] {
  const to = effect.type === "set" ? (effect.to ?? DEFAULTS.set.to) : "to" in effect ? effect.to : undefined;
  return [effect.type === "set" ? ` ${effect.flag}` : effect.type, to === undefined || to === "flip" ? NaN : to];
}

const writesOf = ({ thing }: Feature): [name: string, value: unknown][] =>
  effectsOf(thing.kind)
    .filter((effect) => mayChange(effect, LASTING))
    .map(writeOf);

/**
 * A trigger doesn't fire while it is latched or spent. But then it has fired before, and what it did still holds unless
 * a rival has undone that since: one that the player can overlap at the same time or, if it fires only once, any.
 */
export function promiseAll(features: readonly Feature[], [width, height]: Point): void {
  const writers = features.filter((feature) => feature.thing.kind.trigger && writesOf(feature).length > 0);
  const byName = new Map<string, [Feature, unknown][]>();
  for (const writer of writers) {
    for (const [name, value] of writesOf(writer))
      byName
        .set(name, byName.get(name) ?? [])
        .get(name)
        ?.push([writer, value]);
  }
  let spentFlags = 0;
  for (const writer of writers) {
    const writes = writesOf(writer);
    if (writes.some(([name]) => (byName.get(name)?.length ?? 0) > MOST_RIVALS)) continue;
    const { kind, x, y } = writer.thing;
    const rivals = writes.flatMap(([name, value]) => byName.get(name)?.filter(([, other]) => other !== value) ?? []);
    const isOnce = effectsOf(kind).some(firesOnce);
    const isTracked = isOnce && rivals.length > 0 && !kind.stomp && spentFlags++ < MOST_SPENT_FLAGS;
    // The factor is only known as an upper bound once something multiplies it.
    const isVague = writes.some(
      ([name]) => name === "speed" && byName.get(name)?.some(([, value]) => Number.isNaN(value)),
    );
    const near = grow(writer.range, width, height);
    const isUndone = isOnce ? rivals.length > 0 && !isTracked : rivals.some(([{ range }]) => meets(range, near));
    const isKept = kind.trigger?.on === "touch" && !kind.stomp && !kind.motion && !isUndone && !isVague;
    writer.promise = { isKept, spentFlag: isTracked ? `\0${x} ${y} ${spentFlags}` : undefined };
  }
}

/** The flags that decide what it is or does. */
export function flagsOf({ thing: { kind }, promise }: Feature): string[] {
  const set = effectsOf(kind).map((effect) => (effect.type === "set" ? effect.flag : undefined));
  return [kind.when, kind.unless, promise?.spentFlag, ...set].filter((flag) => flag !== undefined);
}
