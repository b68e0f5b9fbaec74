import { colord } from "colord";
import { alpha, isColor, parseColor, toCss, type Color } from "../base/color";
import type { TextRange } from "../json/ranges";

export interface Swatch extends TextRange {
  readonly color: Color;
}

/** More than an editor draws. */
const MOST_SWATCHES = 5000;

/** An editor asks after every edit, so this searches the text and doesn't parse it. Ranges leave out the quotes. */
export function findSwatches(text: string): Swatch[] {
  const swatches: Swatch[] = [];
  for (const { 0: field, 1: css = "", index } of text.matchAll(/"(?:color|background)"\s*:\s*"([^"\\\n]*)"/g)) {
    const offset = index + field.length - 1 - css.length;
    if (isColor(css) && swatches.push({ offset, length: css.length, color: parseColor(css) }) === MOST_SWATCHES) break;
  }
  return swatches;
}

/** The ways to write a colour, with the usual one first. */
export function spellingsOf(color: Color): string[] {
  const hex = toCss(color).slice(0, alpha(color) === 255 ? -2 : undefined);
  const parsed = colord(hex);
  return [hex, parsed.toName() ?? [], parsed.toRgbString(), parsed.toHslString()].flat();
}
