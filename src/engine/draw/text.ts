// Users' text as terminal cells. Nothing that a terminal could take for a command gets through.
import { eastAsianWidth } from "get-east-asian-width";

/** Made when first needed, as it maps megabytes of tables. */
let graphemes: Intl.Segmenter | undefined;

/** Controls, and the marks that reorder text or break a line. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Latin letters and signs, arrows and box parts, which are one cell each and need no segmenter. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u00ff\u2026\u2190-\u21ff\u2500-\u25ef]*$/;

export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

/** One string for each cell. A wide character is followed by an empty string, for the cell that it also covers. */
export function toCells(text: string): string[] {
  if (NARROW.test(text)) return text.split("");
  graphemes ??= new Intl.Segmenter();
  return Array.from(graphemes.segment(printable(text))).flatMap(({ segment }) => {
    // Alone, these take no cell of their own but join the one before.
    if (/^[\p{M}\p{Cf}]/u.test(segment)) return [];
    const isWide = eastAsianWidth(segment.codePointAt(0) ?? 0) === 2 || /\ufe0f|\p{Regional_Indicator}/u.test(segment);
    return isWide ? [segment, ""] : [segment];
  });
}

/** No grapheme of a real script is longer, so the rest of a huge text need not be looked at. */
const LONGEST_CELL = 32;

/** At most `width` cells, ending in an ellipsis if the text is cut. */
export function fit(text: string, width: number): string[] {
  const cells = toCells(text.slice(0, (Math.max(width, 0) + 1) * LONGEST_CELL));
  if (cells.length <= width) return cells;
  if (width <= 0) return [];
  return [...cells.slice(0, cells[width - 1] === "" ? width - 2 : width - 1), "…"];
}
