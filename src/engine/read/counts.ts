// The limits on how much a level holds.
import { LIMITS } from "../base/limits";
import { isFields, type Fields } from "../json/values";
import type { Level } from "../level/level";
import type { Report } from "../level/problems";
import { forEachThing } from "../level/things";

const tooMany = (count: number, noun: string, limit: number): string =>
  `${count} ${noun} are more than the limit of ${limit}: split the level`;

export function withinLimits(data: Fields, report: Report): boolean {
  const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const rows = listOf(data.layers).flatMap((layer) => listOf(isFields(layer) && layer.rows));
  const counts = [
    ["objects", "objects", listOf(data.objects).length, LIMITS.objects],
    ["ground", "strips", listOf(data.ground).length, LIMITS.objects],
    [
      "layers",
      "cells",
      rows.reduce<number>((sum, row) => sum + (typeof row === "string" ? row.length : 0), 0),
      LIMITS.cells,
    ],
  ] as const;
  const excess = counts.filter(([, , count, limit]) => count > limit);
  for (const [field, noun, count, limit] of excess) {
    report.add("over-limit", [field], tooMany(count, noun, limit), { part: "key" });
  }
  return excess.length === 0;
}

export function withinCaveLimits(level: Level, report: Report): boolean {
  let count = 0;
  if (level.hasCreatures)
    forEachThing(
      level,
      () => count++,
      ({ motion, emitter }) => Boolean(motion ?? emitter),
    );
  if (count <= LIMITS.creatures) return true;
  report.add("over-limit", ["mode"], tooMany(count, "creatures and emitters", LIMITS.creatures));
  return false;
}
