// What a terminal sends: keys, in the old encoding or the kitty protocol's, and answers to our questions.
import { latinOf } from "./layouts";

/** A lower-case character, or a name: up, down, left, right, enter, escape, space, tab, backspace, delete, ctrl+c. */
export type Key = string;

export interface KeyEvent {
  readonly type: "press" | "repeat" | "release";
  readonly key: Key;
  /** What the key types, if anything. */
  readonly text?: string;
  /** It came as text, and not as a sequence. */
  readonly isPlain?: boolean;
}

export type Input =
  | KeyEvent
  | { readonly type: "focus" | "blur" }
  /** The terminal has drawn all that came before our question. */
  | { readonly type: "drawn" }
  /** The kitty protocol's flags that the terminal has taken. */
  | { readonly type: "flags"; readonly flags: number };

/** A key that types has its repeats and its release only under `allKeys`. `alternates` adds its place on the keyboard. */
export const FLAGS = { distinct: 1, releases: 2, alternates: 4, allKeys: 8 } as const;
export const WANTED_FLAGS = FLAGS.distinct | FLAGS.releases | FLAGS.alternates | FLAGS.allKeys;

const NAMED = new Map([
  [3, "ctrl+c"],
  [8, "backspace"],
  [9, "tab"],
  [10, "enter"],
  [13, "enter"],
  [27, "escape"],
  [32, "space"],
  [127, "backspace"],
  [57414, "enter"],
  [57417, "left"],
  [57418, "right"],
  [57419, "up"],
  [57420, "down"],
  [57426, "delete"],
]);

/** What the keypad types, from this code on. */
const [FIRST_OF_KEYPAD, KEYPAD] = [57399, "0123456789./*-+"];

const ARROWS = new Map(Object.entries({ A: "up", B: "down", C: "right", D: "left" }));
const ACTIONS = new Map(Object.entries({ 2: "repeat", 3: "release" } as const));
const [SHIFT, ALT, CTRL, SUPER, CAPS_LOCK] = [1, 2, 4, 8, 64];

/* eslint-disable no-control-regex -- Escape is what these look for. */
const TOKEN = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1bO([@-~])|[^]/gu;
const CUT_SHORT = /\x1b(\[[0-?]{0,64}|O)?$/;
/* eslint-enable no-control-regex */

export class KeyReader {
  private rest = "";

  /** Whether the last text ended in what may be the start of a sequence. */
  get isWaiting(): boolean {
    return this.rest !== "";
  }

  read(text: string): Input[] {
    const all = this.rest + text;
    this.rest = CUT_SHORT.exec(all)?.[0] ?? "";
    return Array.from(all.slice(0, all.length - this.rest.length).matchAll(TOKEN)).flatMap(
      ([token, parameters = "", csi, ss3]) => {
        const final = csi ?? ss3;
        return (final ? readSequence(parameters, final) : readCharacter(token)) ?? [];
      },
    );
  }

  /** Call this when no more has come: the escape was a key of its own. */
  giveUp(): Input[] {
    const wasKey = this.rest === "\x1b";
    this.rest = "";
    return wasKey ? [{ type: "press", key: "escape" }] : [];
  }
}

function readSequence(parameters: string, final: string): Input | undefined {
  if (final === "n") return parameters === "0" ? { type: "drawn" } : undefined;
  if (final === "I" || final === "O") return { type: final === "I" ? "focus" : "blur" };
  if (parameters.startsWith("?")) {
    return final === "u" ? { type: "flags", flags: Number(parameters.slice(1)) } : undefined;
  }
  const [codes = [], [modifiers = 1, action = 1] = []] = parameters
    .split(";")
    .map((field) => field.split(":").map(Number));
  const held = Math.max(0, modifiers - 1);
  const type = ACTIONS.get(String(action)) ?? "press";
  const { key, text } =
    final === "u" ? readCodes(codes, held) : { key: final === "~" && codes[0] === 3 ? "delete" : ARROWS.get(final) };
  if (key === undefined) return undefined;
  if (type !== "release" && held & (ALT | CTRL | SUPER)) {
    return key === "c" && held & CTRL ? { type, key: "ctrl+c" } : undefined;
  }
  return { type, key, text };
}

/** The key's own code, its code with Shift, and that of the key in its place on a US keyboard. */
function readCodes([code = 0, shifted = 0, base = 0]: readonly number[], held: number): { key?: Key; text?: string } {
  const [plain, withShift] = [textOf(code), textOf(shifted)];
  // With Shift, xterm.js gives the place in the key's stead, which on AZERTY is another letter.
  const key = keyOf(withShift && /\p{L}/u.test(withShift) ? shifted : code, textOf(base));
  const text = held & SHIFT ? (withShift ?? plain?.toUpperCase()) : plain;
  if (!(held & CAPS_LOCK)) return { key, text };
  return { key, text: held & SHIFT ? text?.toLowerCase() : text?.toUpperCase() };
}

function readCharacter(character: string): Input | undefined {
  const code = character.codePointAt(0) ?? 0;
  const key = keyOf(code);
  return key === undefined ? undefined : { type: "press", key, text: textOf(code), isPlain: true };
}

function keyOf(code: number, base?: string): Key | undefined {
  const character = textOf(code)?.toLowerCase();
  return NAMED.get(code) ?? (character && latinOf(character, base));
}

/** The kitty protocol numbers keys such as Shift in a private range of Unicode. */
function textOf(code: number): string | undefined {
  const character = Number.isInteger(code) && code >= 0 && code <= 0x10ffff ? String.fromCodePoint(code) : "\0";
  return /\p{C}/u.test(character) ? KEYPAD[code - FIRST_OF_KEYPAD] : character;
}
