// Levels of any size, the same on every run.
import { formatLevel } from "../src/engine/text/format.ts";

/** As dense as a real minute of Geometry Dash: 1,500 objects in 360 units. */
const OBJECTS_PER_UNIT = 1500 / 360;

/** A spike every 12 units, under a roof of blocks, slabs and tinted saws. The first object is a spike at [12, 0]. */
export function crowdedLevel(count: number): { name: string; ground: object[]; objects: object[] } {
  const length = Math.ceil(count / OBJECTS_PER_UNIT / 12) * 12 + 12;
  const objects: object[] = [];
  for (let x = 12; objects.length < count; x += 12) {
    objects.push({ prefab: "spike", at: [x, 0] });
    for (let index = 0; index < 49 && objects.length < count; index++) {
      const at = [x - 12 + (index % 12), 5 + Math.floor(index / 12)];
      const tinted = { prefab: "saw", at, size: [1, 1], color: index % 2 ? "orange" : "cyan" };
      objects.push(index % 7 === 3 ? tinted : { prefab: index % 3 ? "block" : "slab", at });
    }
  }
  return { name: "Crowded", ground: [{ from: -12, to: length }], objects };
}

export const crowdedText = (count: number): string => `// ${count} objects\n${formatLevel(crowdedLevel(count))}`;
