import { boundsAt, type Point } from "../geometry";
import type { Level, NamedPrefab } from "../level/level";
import { LIMITS } from "../level/limits";
import { entriesIn } from "../level/things";
import type { Draft, Edit } from "./edit";
import { tidy } from "./snap";

/** The prefabs that suit the level: its own, its shared ones, and the built-in ones of its mode. */
export function offeredPrefabs(level: Level): [name: string, prefab: NamedPrefab][] {
  return [...level.prefabs].filter(([, { mode }]) => mode === undefined || mode === level.mode);
}

/** Nothing happens where the same thing stands already: its twin would be hidden, and would fire twice. */
export function place({ data, level }: Draft, prefab: string, point: Point): Edit | undefined {
  const kind = level.prefabs.get(prefab)?.kind;
  const at: Point = [tidy(point[0]), tidy(point[1])];
  if (!kind || at.some((coordinate) => Math.abs(coordinate) > LIMITS.coordinate)) return undefined;
  const neighbours = entriesIn(level.objects, boundsAt(...at, ...kind.size));
  if (neighbours.some((object) => object.kind === kind && object.x === at[0] && object.y === at[1])) return undefined;
  const index = Array.isArray(data.objects) ? data.objects.length : 0;
  return {
    label: `Place ${prefab}`,
    operations: [{ type: "insert", path: ["objects", index], value: { prefab, at } }],
    selection: [{ type: "objects", index }],
  };
}
