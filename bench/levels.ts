// Levels of any size, the same on every run.
import { formatLevel } from "../src/engine/json/edit/format.ts";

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

/** Storeys of ten rows from wall to wall, with holes, steps, ledges, webs and bats, and a diamond in each 50 columns. */
export function mazeCave(width: number, height: number): object {
  const tileAt = (column: number, row: number): string => {
    const [storey, above] = [Math.floor(row / 10), row % 10];
    const along = (column + 17 * storey) % 50;
    if (row === 0 || row === height - 1 || column === 0 || column === width - 1) return "#";
    if (along === 25 && row < height - 10) return "|";
    if (above === 0) return along > 40 && along < 45 ? " " : "#";
    return (above < 3 && along > 30 && along < 36) || (above === 5 && along > 8 && along < 15) ? "#" : " ";
  };
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => tileAt(column, height - 1 - row)).join(""),
  );
  const objects = Array.from({ length: Math.floor((height - 2) / 10) * (width / 50) }, (_, index) => {
    const [storey, x] = [Math.floor(index / (width / 50)), 50 * (index % (width / 50))];
    const diamond = { prefab: "diamond", at: [x + 20, 20 * storey + 14] };
    const bat = { prefab: "bat", at: [x + 4, 20 * storey + 16], path: [[x + 40, 20 * storey + 16]] };
    return index % 5 === 0 ? [diamond, bat] : [diamond];
  }).flat();
  return { mode: "explorer", player: { at: [2, 2] }, layers: [{ rows }], objects };
}
