// What a terminal sends: keys, in the old encoding or the kitty protocol's, and answers to our questions.

/** A lower-case character, or a name: up, down, left, right, enter, escape, space, tab, backspace, delete, ctrl+c. */
export type Key = string;

export type Input =
  /** `text` is what the key types, if anything. */
  | { readonly type: "press" | "repeat" | "release"; readonly key: Key; readonly text?: string }
  | { readonly type: "blur" }
  /** The terminal has drawn all that came before our question. */
  | { readonly type: "drawn" }
  /** The terminal will report releases. */
  | { readonly type: "releases" };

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
]);

const ARROWS = new Map(Object.entries({ A: "up", B: "down", C: "right", D: "left" }));
const ACTIONS = new Map(Object.entries({ 2: "repeat", 3: "release" } as const));
const [SHIFT, ALT, CTRL, SUPER] = [1, 2, 4, 8];
const REPORTS_RELEASES = 2;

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
  if (final === "O") return { type: "blur" };
  if (parameters.startsWith("?")) {
    return final === "u" && Number(parameters.slice(1)) & REPORTS_RELEASES ? { type: "releases" } : undefined;
  }
  const [[code] = [], [modifiers, action = ""] = []] = parameters.split(";").map((field) => field.split(":"));
  const key = final === "u" ? keyOf(Number(code)) : final === "~" && code === "3" ? "delete" : ARROWS.get(final);
  const held = Math.max(0, Number(modifiers ?? 1) - 1);
  const type = ACTIONS.get(action) ?? "press";
  if (key === undefined) return undefined;
  if (type !== "release" && held & (ALT | CTRL | SUPER)) {
    return key === "c" && held & CTRL ? { type, key: "ctrl+c" } : undefined;
  }
  const text = final === "u" ? textOf(Number(code)) : undefined;
  return { type, key, text: held & SHIFT ? text?.toUpperCase() : text };
}

function readCharacter(character: string): Input | undefined {
  const code = character.codePointAt(0) ?? 0;
  const key = keyOf(code);
  return key === undefined ? undefined : { type: "press", key, text: textOf(code) };
}

function keyOf(code: number): Key | undefined {
  return NAMED.get(code) ?? textOf(code)?.toLowerCase();
}

/** The kitty protocol numbers keys such as Shift in a private range of Unicode. */
function textOf(code: number): string | undefined {
  const character = Number.isInteger(code) && code >= 0 && code <= 0x10ffff ? String.fromCodePoint(code) : "\0";
  return /\p{C}/u.test(character) ? undefined : character;
}
