// What a key is called in the table of actions, on any layout.

export interface Keystroke {
  readonly key: string;
  readonly code: string;
  readonly keyCode: number;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
  getModifierState(name: "AltGraph"): boolean;
}

/** What a US keyboard has at each place, without Shift and with it. */
const US_SYMBOLS: Readonly<Record<string, string>> = {
  Digit9: "9(",
  Digit0: "0)",
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backslash: "\\|",
  IntlYen: "\\|",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
};

/** Most of Europe types these with AltGr or Option. */
const THIRD_LEVEL = ["[", "]", "\\"];

/** Such as "Ctrl+Shift+z" or "?". The likeliest comes first. */
export function namesOf(stroke: Keystroke): string[] {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = stroke;
  if (isThirdLevel(stroke)) return /\p{L}/u.test(key) ? [] : [key];
  const isNamed = /^[A-Z]\w+$/.test(key);
  return (isNamed ? [key] : [key.toLowerCase(), ...standInFor(stroke)]).map((name) => {
    // Shift has already made a symbol what it is.
    const hasShift = shiftKey && /\p{L}/u.test(name);
    return [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", hasShift && "Shift", name].filter(Boolean).join("+");
  });
}

/** Whether AltGr or Option has made the character. Option comes as Alt, and on Windows AltGr may come as Ctrl+Alt. */
export function isThirdLevel(stroke: Keystroke): boolean {
  const { key, code, altKey, metaKey } = stroke;
  if (metaKey || key.length > 1) return false;
  return stroke.getModifierState("AltGraph") || (altKey && THIRD_LEVEL.includes(key) && US_SYMBOLS[code]?.[0] !== key);
}

/** For a character that a US keyboard lacks, the one that it has at that place. */
function standInFor({ key, code, keyCode, shiftKey }: Keystroke): string[] {
  if (/^[a-z]$/i.test(key)) return [];
  // VS Code knows a letter by this number, which each system gives for any alphabet.
  const letter = String.fromCharCode(keyCode);
  if (/[A-Z]/.test(letter)) return [letter.toLowerCase()];
  // A Latin layout has its own keys for the symbols, but French and Czech have letters in the place of digits.
  const isForeign = /\P{ASCII}/u.test(key) && (code.startsWith("Digit") || !/\p{Script=Latin}/u.test(key));
  const standIn = /^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? US_SYMBOLS[code]?.[Number(shiftKey)];
  return isForeign && standIn ? [standIn] : [];
}

/** What `table` has for the key. */
export function lookUpKey<Value>(table: ReadonlyMap<string, Value>, stroke: Keystroke): Value | undefined {
  return namesOf(stroke)
    .map((name) => table.get(name))
    .find((value) => value !== undefined);
}

export const HISTORY_KEYS: ReadonlyMap<string, "undo" | "redo"> = new Map([
  ["Ctrl+z", "undo"],
  ["Ctrl+Shift+z", "redo"],
  ["Ctrl+y", "redo"],
]);
