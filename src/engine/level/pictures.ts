import { convertIndexedToRgb, decode, hasPngSignature, type DecodedPng } from "fast-png";
import { LIMITS } from "./limits";
import { disarmed } from "./png-guard";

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

const HEADER = { width: 16, height: 20, depth: 24, interlace: 28 } as const;

/** Four channels of 16 bits, and a filter's byte for each row. Some programs pad the data. */
const [MOST_BYTES_IN_PIXEL, SLACK] = [9, 65_536];

/** How many pixels it would take to decode, from the header alone. */
export function pixelsOf(bytes: Uint8Array): number {
  if (bytes.length < HEADER.depth || !hasPngSignature(bytes)) return 0;
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [width, height] = [header.getUint32(HEADER.width), header.getUint32(HEADER.height)];
  return Math.max(width, height) > LIMITS.pictureSide ? 0 : width * height;
}

function decodePng(bytes: Uint8Array): Decoded {
  if (!hasPngSignature(bytes)) return "is not a PNG";
  try {
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const sides = [header.getUint32(HEADER.width), header.getUint32(HEADER.height)];
    if (sides.includes(0)) return "has no pixels";
    if (Math.max(...sides) > LIMITS.pictureSide) return `is more than ${LIMITS.pictureSide} pixels wide or high`;
    // fast-png takes each interlaced pixel for a whole byte, and scrambles these.
    if (header.getUint8(HEADER.interlace) === 1 && header.getUint8(HEADER.depth) < 8) {
      return "must be saved without interlacing, or with 8 bits a channel";
    }
    return toRgba(decode(disarmed(bytes, MOST_BYTES_IN_PIXEL * pixelsOf(bytes) + SLACK)));
  } catch {
    return "is a broken PNG";
  }
}

function toRgba(png: DecodedPng): Picture {
  const { width, height, palette, transparency } = png;
  const channels = palette && png.channels === 1 ? (palette[0]?.length ?? 3) : png.channels;
  const [samples, depth] = channels === png.channels ? [png.data, png.depth] : [convertIndexedToRgb(png), 8];
  const brightest = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (pixel: number, channel: number): number => {
    if (depth >= 8) return samples[pixel * channels + channel] ?? 0;
    // Grey pixels of fewer than eight bits stay packed, and each row starts on a new byte.
    const bit = (pixel % width) * depth;
    return ((samples[Math.floor(pixel / width) * rowBytes + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) & brightest;
  };
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      rgba[pixel * 4 + channel] = (sample(pixel, channels < 3 ? 0 : channel) * 255) / brightest;
    }
    const keyedOut = transparency?.every((key, channel) => sample(pixel, channel) === key) ?? false;
    const opacity = channels % 2 === 0 ? sample(pixel, channels - 1) / brightest : Number(!keyedOut);
    rgba[pixel * 4 + 3] = opacity * 255;
  }
  return { width, height, rgba };
}
