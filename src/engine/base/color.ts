import { colord, extend } from "colord";
import hwb from "colord/plugins/hwb";
import lab from "colord/plugins/lab";
import lch from "colord/plugins/lch";
import names from "colord/plugins/names";
import oklab from "colord/plugins/oklab";
import oklch from "colord/plugins/oklch";

extend([names, hwb, lab, lch, oklab, oklch]);

/** Red, green, blue and alpha in one number, as 0xRRGGBBAA. */
export type Color = number;

export const red = (color: Color): number => color >>> 24;
export const green = (color: Color): number => (color >>> 16) & 0xff;
export const blue = (color: Color): number => (color >>> 8) & 0xff;
export const alpha = (color: Color): number => color & 0xff;

export function rgba(r: number, g: number, b: number, a = 255): Color {
  return ((r << 24) | (g << 16) | (b << 8) | a) >>> 0;
}

export const [BLACK, WHITE] = [rgba(0, 0, 0), rgba(255, 255, 255)];

/** `share` of the way to `other`, and as opaque as before. */
export function mixed(color: Color, other: Color, share: number): Color {
  const mix = (channel: (of: Color) => number): number =>
    Math.round(channel(color) + (channel(other) - channel(color)) * share);
  return rgba(mix(red), mix(green), mix(blue), alpha(color));
}

/** `share` as opaque as before. */
export const withAlpha = (color: Color, share: number): Color =>
  rgba(red(color), green(color), blue(color), Math.round(alpha(color) * share));

export function isColor(css: string): boolean {
  return colord(css).isValid();
}

export function parseColor(css: string): Color {
  const { r, g, b, a } = colord(css).toRgb();
  return rgba(r, g, b, Math.round(a * 255));
}

export function toCss(color: Color): string {
  return `#${color.toString(16).padStart(8, "0")}`;
}
