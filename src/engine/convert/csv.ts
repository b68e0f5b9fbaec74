// A grid of tiles' numbers, as Tiled and LDtk export one and as people type one.
import { LIMITS } from "../base/limits";
import { quote } from "../base/quote";
import { NO_LABELS, type Plan, stacked, type Tile } from "./maps/plan";
import { type Manifest, type Source, stemOf, Unimportable } from "./source";

interface Row {
  /** Counted from 1. */
  readonly line: number;
  readonly fields: readonly string[];
}

function rowsOf(text: string, manifest: Manifest): Row[] {
  // Excel reads the separator from such a first line.
  const [, declared] = /^"?sep=([,;\t|])"?[\r\n]/i.exec(text) ?? [];
  const [separator = ","] = declared ?? /[,;\t]/.exec(text) ?? [];
  const all = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({
      line: index + 1,
      fields: line.split(separator).map((field) => field.trim().replace(/^"\s*(.*?)\s*"$/, "$1")),
    }))
    .slice(declared ? 1 : 0);
  const isWritten = ({ fields }: Row): boolean => fields.length > 1 || fields[0] !== "";
  const [rows, written] = [
    all.slice(all.findIndex(isWritten), all.findLastIndex(isWritten) + 1),
    all.filter(isWritten),
  ];
  // Where each other row has all its fields, an empty row would have its commas.
  const width = written[0]?.fields.length ?? 0;
  if (width < 2 || written.some(({ fields }) => fields.length !== width)) return rows;
  manifest.drop("a blank line, as it has no fields", rows.length - written.length);
  return written;
}

export function planOfCsv({ text, fileName }: Source, manifest: Manifest): Plan {
  if (text.length > 12 * LIMITS.cells)
    throw new Unimportable(`the grid has more than the limit of ${LIMITS.cells} cells`);
  const rows = rowsOf(text, manifest);
  const lines = rows.map(({ fields }) => fields);
  // A row's last comma, as LDtk writes one, opens no cell.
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
      if (!/^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i.test(field) || !Number.isSafeInteger(Number(field)))
        throw new Unimportable(
          `line ${rows[row]?.line}, field ${column + 1} is ${quote(field)}: a grid holds only tiles' numbers`,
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
