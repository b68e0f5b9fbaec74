import { convertIndexedToRgb, decode, hasPngSignature, type DecodedPng } from "fast-png";
import { LIMITS } from "../base/limits";
import { HEADER, passesOf, viewOf, type Passes } from "./png-passes";

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha bytes, from the top row down. */
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
}

/** A picture, or the end of a sentence that says why there is none. */
export type Decoded = Picture | string;

const decoded = new WeakMap<Uint8Array, Decoded>();

export function decodePicture(bytes: Uint8Array): Decoded {
  const result = decoded.get(bytes) ?? decodePng(bytes);
  decoded.set(bytes, result);
  return result;
}

/** How many pixels it would take to decode, from the header alone. */
export function pixelsOf(bytes: Uint8Array): number {
  if (bytes.length < HEADER.depth || !hasPngSignature(bytes)) return 0;
  const [width, height] = sidesOf(bytes);
  return Math.max(width, height) > LIMITS.pictureSide ? 0 : width * height;
}

function sidesOf(bytes: Uint8Array): [width: number, height: number] {
  return [viewOf(bytes).getUint32(HEADER.width), viewOf(bytes).getUint32(HEADER.height)];
}

function decodePng(bytes: Uint8Array): Decoded {
  if (!hasPngSignature(bytes)) return "is not a PNG";
  try {
    const [width, height] = sidesOf(bytes);
    if (width === 0 || height === 0) return "has no pixels";
    if (Math.max(width, height) > LIMITS.pictureSide) return `is more than ${LIMITS.pictureSide} pixels wide or high`;
    const { passes, key } = passesOf(bytes);
    const rgba = new Uint8ClampedArray(width * height * 4);
    for (const { grid, png } of passes) {
      const [x, y, across, down] = grid;
      paint(decode(png), key, rgba, (column, row) => 4 * ((y + row * down) * width + x + column * across));
    }
    return { width, height, rgba };
  } catch {
    return "is a broken PNG";
  }
}

function paint(
  png: DecodedPng,
  key: Passes["key"],
  rgba: Picture["rgba"],
  placeOf: (column: number, row: number) => number,
): void {
  const { width, height, palette } = png;
  const channels = palette?.[0]?.length ?? png.channels;
  const [samples, depth] = palette ? [convertIndexedToRgb(png), 8] : [png.data, png.depth];
  const brightest = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (pixel: number, channel: number): number => {
    if (depth >= 8) return samples[pixel * channels + channel] ?? 0;
    // Grey pixels of fewer than eight bits stay packed, and each row starts on a new byte.
    const bit = (pixel % width) * depth;
    return ((samples[Math.floor(pixel / width) * rowBytes + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) & brightest;
  };
  for (let pixel = 0; pixel < width * height; pixel++) {
    const place = placeOf(pixel % width, Math.floor(pixel / width));
    for (let channel = 0; channel < 3; channel++) {
      rgba[place + channel] = (sample(pixel, channels < 3 ? 0 : channel) * 255) / brightest;
    }
    const isKeyedOut = key?.every((value, channel) => sample(pixel, channel) === (value & brightest)) ?? false;
    rgba[place + 3] = 255 * (channels % 2 === 0 ? sample(pixel, channels - 1) / brightest : Number(!isKeyedOut));
  }
}
