// Writes a PNG of any colour type, depth, filter and interlace, as the specification lays them out.
import { png } from "./support";

export const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

// prettier-ignore
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

const every = (list, first, step) => list.filter((_, index) => index % step === first);

function pack(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, "0"), 2));
}

function predict(filter, left, above, corner) {
  const distance = (value) => Math.abs(left + above - corner - value);
  const paeth = [left, above, corner].sort((a, b) => distance(a) - distance(b))[0];
  return [0, left, above, (left + above) >> 1, paeth][filter];
}

/** `pixels` are rows of lists of samples. Each scan line takes the filter after that of the one before. */
export function pngOf(pixels, { type, depth, interlace, filter, chunks }) {
  const back = Math.ceil((CHANNELS[type] * depth) / 8);
  const lines = (interlace ? ADAM7 : [[0, 0, 1, 1]]).flatMap(([x, y, across, down]) => {
    const rows = every(pixels, y, down).map((row) => every(row, x, across).flat());
    const packed = rows.filter((row) => row.length > 0).map((row) => pack(row, depth));
    return packed.map((row, index) => {
      const [above, own] = [packed[index - 1] ?? [], filter++ % 5];
      const guess = (at) => predict(own, row[at - back] ?? 0, above[at] ?? 0, above[at - back] ?? 0);
      return [own, ...row.map((byte, at) => (byte - guess(at)) & 255)];
    });
  });
  return png({ width: pixels[0].length, height: pixels.length, type, depth, interlace, chunks, lines });
}
