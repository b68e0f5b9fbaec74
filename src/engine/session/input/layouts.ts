// The game's letters on keyboards that have no Latin ones. Only kitty and its like say where a key is: xterm.js doesn't.

const QWERTY = "qwertyuiopasdfghjklzxcvbnm";

/** What the keys of QWERTY type, with a space for a key that types ASCII or several characters. */
const LAYOUTS = [
  "йцукенгшщзфывапролдячсмить", // Russian, and with the next, Ukrainian and Belarusian
  "        ў  і              ",
  " ςερτυθιοπασδφγηξκλζχψωβνμ", // Greek
  "  קראטוןםפשדגכעיחלךזסבהנמצ", // Hebrew
  "ضصثقفغعهخحشسيبلاتنمئءؤر ىة", // Arabic
  "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท", // Thai
];

const LATIN = new Map(
  LAYOUTS.flatMap((row) => Array.from(row, (letter, key) => [letter, QWERTY.charAt(key)] as const)),
);

/**
 * The key that a lower-case character stands for. A Latin layout goes by its labels, and any other by the key's place,
 * which is `base` if the terminal has told it.
 */
export function latinOf(character: string, base?: string): string {
  return /[\p{ASCII}\p{Script=Latin}]/u.test(character) ? character : (base ?? LATIN.get(character) ?? character);
}
