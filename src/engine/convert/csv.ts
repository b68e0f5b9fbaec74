// A grid of tiles' numbers, as Tiled and LDtk export one and as people type one.
import { LIMITS } from "../base/limits";
import { quote } from "../base/quote";
import { NO_LABELS, type Plan, stacked, type Tile } from "./maps/plan";
import { type Source, stemOf, Unimportable } from "./source";

export function planOfCsv({ text, fileName }: Source): Plan {
  if (text.length > 12 * LIMITS.cells)
    throw new Unimportable(`the grid has more than the limit of ${LIMITS.cells} cells`);
  const all = text.split(/\r\n?|\n/);
  const [top, last] = [all.findIndex((line) => /\S/.test(line)), all.findLastIndex((line) => /\S/.test(line))];
  const [separator = ","] = /[,;\t]/.exec(text) ?? [];
  // A row's last comma, as LDtk writes one, opens no cell.
  const lines = all
    .slice(top, last + 1)
    .map((line) => line.split(separator).map((field) => field.trim().replace(/^"\s*(.*?)\s*"$/, "$1")));
  const isOpen = lines.slice(0, Math.max(1, lines.length - 1)).every((fields) => fields.at(-1) === "");
  const width = lines.reduce(
    (widest, fields) => Math.max(widest, fields.length - Number(isOpen && fields.at(-1) === "")),
    0,
  );
  if (width * lines.length > LIMITS.cells)
    throw new Unimportable(`the grid has more than the limit of ${LIMITS.cells} cells`);
  const empty = lines.some((fields) => fields.some((field) => Number(field) === -1)) ? -1 : 0;
  const [numbers, indexes, values] = [[empty], new Map([[empty, 0]]), new Uint32Array(width * lines.length)];
  lines.forEach((fields, row) =>
    fields.forEach((field, column) => {
      if (field === "") return;
      if (!/^[-+]?\d+(\.0*)?$/.test(field))
        throw new Unimportable(
          `line ${top + row + 1}, field ${column + 1} is ${quote(field)}: a grid holds only tiles' numbers`,
        );
      const number = Number(field) + 0;
      if (!indexes.has(number)) indexes.set(number, numbers.push(number) - 1);
      values[row * width + column] = indexes.get(number) ?? 0;
    }),
  );
  const tileOf = (index: number): Tile[] => [
    { ...NO_LABELS, keys: [String(numbers[index])], size: [1, 1], offset: [0, 0], frames: [], colliders: [] },
  ];
  const [name, shown] = [stemOf(fileName), { isVisible: true, opacity: 1, parallax: undefined }];
  const grid = {
    type: "grid",
    purpose: "ground",
    corner: [0, 0],
    cell: [1, 1],
    first: [0, 0],
    width,
    ...stacked(values, tileOf),
  } as const;
  const layers = [{ ...NO_LABELS, name, groups: [], trail: [], ...shown, ...grid }];
  return {
    name,
    tile: [1, 1],
    floor: lines.length,
    size: [width, lines.length],
    properties: {},
    layers,
    gaps: [],
    trail: [],
  };
}
