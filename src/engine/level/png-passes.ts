// Cuts a PNG into plain ones, which fast-png reads rightly. Given a whole file it unpacks all that is there, whatever
// the header says, scrambles interlaced pixels of under eight bits, and refuses the colour key of a small picture.
import { Unzlib, zlibSync } from "fflate";

export const HEADER = { width: 16, height: 20, depth: 24, type: 25, interlace: 28, end: 33 } as const;

const [SIGNATURE, FRAMING] = [8, 12];

/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
const INDEXED = 3;

/** Deflate unpacks a piece of this size to 4 MB at most. */
const PIECE = 4096;

/** Some programs pad the data. */
const SLACK = 65_536;

/** The first pixel of a pass, and the steps to its others. */
type Grid = readonly [x: number, y: number, across: number, down: number];

// prettier-ignore
const ADAM7: readonly Grid[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

export interface Passes {
  readonly passes: readonly { readonly grid: Grid; readonly png: Uint8Array }[];
  /** The samples of the colour that is clear. */
  readonly key: readonly number[] | undefined;
}

type Chunk = readonly [type: string, data: Uint8Array];

export const viewOf = ({ buffer, byteOffset, byteLength }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, byteLength);

/** Throws if the file is broken. */
export function passesOf(png: Uint8Array): Passes {
  const [header, chunks] = [viewOf(png), chunksOf(png)];
  const [type, depth] = [header.getUint8(HEADER.type), header.getUint8(HEADER.depth)];
  const channels = CHANNELS[type] ?? 0;
  let end = 0;
  const layout = (header.getUint8(HEADER.interlace) === 1 ? ADAM7 : [[0, 0, 1, 1] as const]).flatMap((grid) => {
    const width = Math.ceil((header.getUint32(HEADER.width) - grid[0]) / grid[2]);
    const height = Math.ceil((header.getUint32(HEADER.height) - grid[1]) / grid[3]);
    if (width <= 0 || height <= 0) return [];
    return { grid, width, height, from: end, to: (end += height * (1 + Math.ceil((width * channels * depth) / 8))) };
  });
  const lines = unpack(chunks, end);
  const palette = chunks.filter(([name]) => type === INDEXED && (name === "PLTE" || name === "tRNS"));
  if (type === INDEXED && palette.length === 0) throw new RangeError("It has no palette.");
  const passes = layout.map(({ grid, width, height, from, to }) => {
    const own = join(png, [...palette, ["IDAT", zlibSync(lines.subarray(from, to), { level: 0 })]]);
    viewOf(own).setUint32(HEADER.width, width);
    viewOf(own).setUint32(HEADER.height, height);
    viewOf(own).setUint8(HEADER.interlace, 0);
    return { grid, png: own };
  });
  const [, key] =
    chunks.find(([name, { length }]) => type < INDEXED && name === "tRNS" && length === 2 * channels) ?? [];
  return { passes, key: key && Array.from({ length: channels }, (_, index) => viewOf(key).getUint16(2 * index)) };
}

function chunksOf(png: Uint8Array): Chunk[] {
  const [view, chunks]: [DataView, Chunk[]] = [viewOf(png), []];
  for (let at = SIGNATURE; chunks.at(-1)?.[0] !== "IEND"; at += FRAMING + view.getUint32(at)) {
    const data = png.subarray(at + 8, at + 8 + view.getUint32(at));
    chunks.push([String.fromCharCode(...png.subarray(at + 4, at + 8)), data]);
  }
  return chunks;
}

function unpack(chunks: readonly Chunk[], length: number): Uint8Array {
  const lines = new Uint8Array(length + SLACK);
  let filled = 0;
  const inflater = new Unzlib((piece) => {
    // This throws if there is more than the header says.
    lines.set(piece, filled);
    filled += piece.length;
  });
  for (const [, data] of chunks.filter(([type]) => type === "IDAT")) {
    for (let from = 0; from < data.length; from += PIECE) inflater.push(data.subarray(from, from + PIECE));
  }
  inflater.push(new Uint8Array(), true);
  if (filled < length) throw new RangeError("It holds less than its header says.");
  return lines;
}

/** A file with the header of `png`. It has no checksums, which fast-png doesn't read. */
function join(png: Uint8Array, body: readonly Chunk[]): Uint8Array {
  const chunks: Chunk[] = [...body, ["IEND", new Uint8Array()]];
  const file = new Uint8Array(chunks.reduce<number>((sum, [, data]) => sum + FRAMING + data.length, HEADER.end));
  file.set(png.subarray(0, HEADER.end));
  let at: number = HEADER.end;
  for (const [type, data] of chunks) {
    viewOf(file).setUint32(at, data.length);
    file.set(
      Array.from(type, (letter) => letter.charCodeAt(0)),
      at + 4,
    );
    file.set(data, at + 8);
    at += FRAMING + data.length;
  }
  return file;
}
