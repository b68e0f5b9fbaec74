// fast-png unpacks all that a file holds, whatever its header says, so a small file could fill the memory.
import { Unzlib } from "fflate";

const [SIGNATURE, FRAMING] = [8, 12];

/** Deflate unpacks a piece of this size to 4 MB at most. */
const PIECE = 4096;

/** A copy without its colour profile, which is packed too. Throws if the pixels take more than `mostBytes`. */
export function disarmed(png: Uint8Array, mostBytes: number): Uint8Array {
  const copy = Uint8Array.from(png);
  const view = new DataView(copy.buffer);
  let unpacked = 0;
  const pixels = new Unzlib(({ length }) => {
    if ((unpacked += length) > mostBytes) throw new RangeError("It holds more than its header says.");
  });
  for (let at = SIGNATURE, type = ""; type !== "IEND"; at += FRAMING + view.getUint32(at)) {
    const data = copy.subarray(at + 8, at + 8 + view.getUint32(at));
    type = String.fromCharCode(...copy.subarray(at + 4, at + 8));
    if (type === "iCCP") view.setUint8(at + 4, "x".charCodeAt(0));
    if (type !== "IDAT") continue;
    for (let from = 0; from < data.length; from += PIECE) pixels.push(data.subarray(from, from + PIECE));
  }
  return copy;
}
