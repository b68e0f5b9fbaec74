// The characters that a legend's new entries get.
import { GAMES } from "../../games/games";

/** None needs an escape in JSON, and none is a digit, which JavaScript would sort to the front of the legend. */
const PLAIN = "*+=%@&$oxOX!?:;abcdefghijklmnpqrstuwyzABCDEFGHIJKLMNPQRSTUVWYZ";

/**
 * Scripts and signs that run from left to right and take one column. Those that most code fonts have come first, and a
 * plane for private use last.
 */
// prettier-ignore
const RANGES = [
  [0xc0, 0x17f], [0x391, 0x3c9], [0x400, 0x45f], [0x2500, 0x25fc], [0x180, 0x2af], [0x1e00, 0x1eff], [0x460, 0x52f],
  [0x2190, 0x22ff], [0x2801, 0x28ff], [0x1f00, 0x1ffc], [0x531, 0x586], [0x10d0, 0x10fa], [0x13a0, 0x13f4],
  [0x1401, 0x1676], [0x16a0, 0x16ea], [0x2900, 0x2aff], [0x2c00, 0x2ce3], [0x2d30, 0x2d65], [0x1200, 0x135a],
  [0xf0000, 0xffffd],
] as const;

/** A level may change its mode, and a layer may be pasted into another. */
const OF_A_MODE = new Set(Object.values(GAMES).flatMap(({ defaults }) => Object.keys(defaults.legend)));

/** It stands alone, is no emoji, and stays itself when a text is normalised. */
const isSound = (character: string): boolean =>
  /^[\p{Lu}\p{Ll}\p{Lo}\p{S}\p{Co}]$/u.test(character) &&
  !/\p{Extended_Pictographic}/u.test(character) &&
  character.normalize("NFKC") === character;

/** More than the largest picture has tiles of 16×16, and always in the same order. */
export function* spareCharacters(): Generator<string, void> {
  for (const character of PLAIN) if (!OF_A_MODE.has(character)) yield character;
  for (const [first, last] of RANGES) {
    for (let code = first; code <= last; code++) {
      const character = String.fromCodePoint(code);
      if (isSound(character)) yield character;
    }
  }
}

/** Whether what the user has typed can stand in a row without shifting the cells after it. */
export function isTileCharacter(typed: string): boolean {
  if (/^[!-~]$/.test(typed)) return !'"\\'.includes(typed);
  const code = typed.codePointAt(0) ?? 0;
  return isSound(typed) && RANGES.some(([first, last]) => first <= code && code <= last);
}
