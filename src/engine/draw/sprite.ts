// A picture as pixels. It is first shrunk to their size, so that each is the mean of all that it covers.
import { cached, memoized } from "../base/cache";
import { alpha, type Color, rgba } from "../base/color";
import { boundsOf, centreOf, clamp, cornersOf, turn } from "../base/geometry";
import type { Picture } from "../level/pictures";
import { isLit } from "./braille";
import { type Camera, toPixels } from "./camera";
import type { DrawItem } from "./draw-list";
import type { Pixels } from "./pixels";
import { BIAS, covered } from "./span";

interface Sprite {
  readonly width: number;
  readonly height: number;
  /** From the top row down. Each is opaque, or 0. */
  readonly colors: Uint32Array;
  /** One of those that light a dot, unless the whole picture is clear. */
  readonly litColor: Color | undefined;
}

/** Stands in for the colours of a picture that is too dark to light any dot. */
const SILHOUETTE = rgba(128, 128, 128);

const LEAST_INK = 128;

export function fillSprite(pixels: Pixels, item: DrawItem & { type: "image" }, camera: Camera): void {
  const { picture, bounds, angle, flipX, flipY, role } = item;
  const centre = centreOf(bounds);
  const area = boundsOf(turn(cornersOf(bounds), angle, centre).map((corner) => toPixels(camera, corner)));
  const [centreX, centreY] = toPixels(camera, centre);
  const width = Math.max(1, (bounds.right - bounds.left) * camera.zoom);
  const height = Math.max(1, (bounds.top - bounds.bottom) * camera.zoom);
  const sprite = spriteOf(picture, width, height, role);
  const ink = role === "tile" ? inkOf(item.inkFrom ?? picture) : undefined;
  const [across, down] = [flipX ? -width : width, flipY ? -height : height];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [firstRow, lastRow] = covered([area.bottom, area.top]);
  const [first, last] = covered([area.left, area.right]);
  let isSeen = false;
  const [from, end] = [Math.max(first, 0), Math.min(last + 1, pixels.width)];
  for (let row = Math.max(firstRow, 0); row <= lastRow && row < pixels.height && from < end; row++) {
    pixels.painted.include(row >> 2, from >> 1, (end + 1) >> 1);
    const y = row + 0.5 - centreY + BIAS;
    for (let column = from; column < end; column++) {
      const x = column + 0.5 - centreX + BIAS;
      const u = Math.floor(((x * cos - y * sin) / across + 0.5) * sprite.width);
      const v = Math.floor(((x * sin + y * cos) / down + 0.5) * sprite.height);
      if (u < 0 || v < 0 || u >= sprite.width || v >= sprite.height) continue;
      const color = sprite.colors[v * sprite.width + u] ?? 0;
      if (color === 0) continue;
      pixels.data[row * pixels.width + column] = ink ?? color;
      isSeen ||= isLit(ink ?? color);
    }
  }
  // A speck that is turned can slip between the pixels' centres.
  const isWhole = firstRow >= 0 && first >= 0 && lastRow < pixels.height && last < pixels.width;
  if (!isSeen && isWhole && sprite.litColor) {
    pixels.paint(Math.floor(centreY), Math.floor(centreX), Math.floor(centreX), ink ?? sprite.litColor);
  }
}

const sprites = new WeakMap<Picture, Map<string, Sprite>>();

function spriteOf(picture: Picture, mostAcross: number, mostDown: number, role: DrawItem["role"]): Sprite {
  const width = clamp(Math.floor(mostAcross + BIAS), 1, picture.width);
  const height = clamp(Math.floor(mostDown + BIAS), 1, picture.height);
  const bySize = cached(sprites, picture, () => new Map<string, Sprite>());
  return cached(bySize, `${width} ${height} ${role}`, () => shrink(picture, width, height, role));
}

function shrink(picture: Picture, width: number, height: number, role: DrawItem["role"]): Sprite {
  const edge = (index: number, count: number, length: number): number => Math.round((index * length) / count);
  const means = new Uint32Array(width * height).map((_, at) => {
    const [u, v] = [at % width, Math.floor(at / width)];
    const [left, right] = [edge(u, width, picture.width), edge(u + 1, width, picture.width)];
    return meanOf(picture, left, right, edge(v, height, picture.height), edge(v + 1, height, picture.height));
  });
  // A dot is on or off. Against the most solid one, so that thin lines and a faint picture still show.
  const mostSolid = means.reduce((most, mean) => Math.max(most, alpha(mean)), 1);
  const colors = means.map((mean) => (2 * alpha(mean) >= mostSolid ? mean | 0xff : 0));
  if (role === "scenery" || role === "distant") return { width, height, colors, litColor: undefined };
  if (colors.some(isLit)) return { width, height, colors, litColor: colors.find(isLit) };
  const silhouette = colors.map((color) => color && SILHOUETTE);
  return { width, height, colors: silhouette, litColor: silhouette.find(isLit) };
}

/** One colour for all dots of a tile, so that its dark parts show too: that of its lighter pixels, made bright enough. */
export const inkOf = memoized(({ rgba: bytes }: Picture): Color => {
  let [r, g, b, total] = [1, 1, 1, 1];
  for (let at = 0; at < bytes.length; at += 4) {
    const [red = 0, green = 0, blue = 0, opacity = 0] = bytes.subarray(at, at + 4);
    const weight = opacity * (red + green + blue);
    [r, g, b, total] = [r + red * weight, g + green * weight, b + blue * weight, total + weight];
  }
  const lift = Math.max(0, LEAST_INK - (r + 2 * g + b) / 4 / total);
  const lifted = (sum: number): number => Math.min(255, sum / total + lift);
  return rgba(lifted(r), lifted(g), lifted(b));
});

/** Weighted by opacity, as a clear pixel's colour means nothing. */
export function meanOf(
  { rgba: bytes, width }: Picture,
  left: number,
  right: number,
  top: number,
  bottom: number,
): Color {
  let [red, green, blue, weight] = [0, 0, 0, 0];
  for (let row = top; row < bottom; row++) {
    for (let at = (row * width + left) * 4; at < (row * width + right) * 4; at += 4) {
      const opacity = bytes[at + 3] ?? 0;
      red += (bytes[at] ?? 0) * opacity;
      green += (bytes[at + 1] ?? 0) * opacity;
      blue += (bytes[at + 2] ?? 0) * opacity;
      weight += opacity;
    }
  }
  if (weight === 0) return 0;
  return rgba(red / weight, green / weight, blue / weight, Math.ceil(weight / (right - left) / (bottom - top)));
}
