import { formatLevel } from "./text/format";

/** A small level that can be won: a spike, a step and a pit. */
export function newLevelText(name: string): string {
  return formatLevel({
    name,
    ground: [
      { from: -12, to: 30 },
      { from: 33, to: 48 },
    ],
    objects: [
      { prefab: "spike", at: [10, 0] },
      { prefab: "block", at: [19, 0], size: [4, 1] },
      { prefab: "spike", at: [40, 0] },
    ],
  });
}
