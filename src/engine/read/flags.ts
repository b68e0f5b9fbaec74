// A flag that is read, and that nothing sets.
import { quote } from "../base/quote";
import type { Level } from "../level/level";
import { Report } from "../level/problems";
import { boundsOfThing } from "../level/things";
import { effectsOf, thingsOf, thingsWith } from "../level/triggers";
import { whereIs } from "../level/where";
import { nearestName, offer } from "./suggest";

export function checkFlags(level: Level, report: Report): void {
  const readers = thingsOf(level, ({ when, unless }) => (when ?? unless) !== undefined);
  if (readers.length === 0) return;
  const setters = thingsWith(level, ({ type }) => type === "set").flatMap(({ kind }) => effectsOf(kind));
  const set = new Set(setters.flatMap((effect) => (effect.type === "set" && effect.to !== false ? effect.flag : [])));
  const warned = new Set<string>();
  for (const thing of readers) {
    for (const [field, fate] of [
      ["when", "never"],
      ["unless", "always"],
    ] as const) {
      const flag = thing.kind[field];
      if (flag === undefined || set.has(flag) || warned.has(flag) || !report.wants("warning")) continue;
      warned.add(flag);
      const { spot, noun = "object" } = whereIs(level, thing) ?? {};
      const cure = offer(nearestName(flag, set)) ?? ': add something with a "set" effect, such as a key';
      const message = `nothing sets the flag ${quote(flag)}, so this ${noun} is ${fate} there${cure}`;
      report.add("unset-flag", spot?.path ?? [], message, { part: spot?.part, place: boundsOfThing(thing) });
    }
  }
}
