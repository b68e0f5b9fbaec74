import type { Point } from "../geometry";
import type { Prefab } from "../level/schema";
import type { Operation } from "../text/operations";
import { brushOf, kindOfBrush, signatureOf, withoutInherited } from "./brush";
import type { Draft } from "./edit";
import { legendOf, linesOf } from "./tile-text";

/** None needs an escape in JSON, and none is a digit, which JavaScript would sort to the front of the legend. */
const SPARE = "*+=%@&$oxOX!?:;abcdefghijklmnpqrstuwyzABCDEFGHIJKLMNPQRSTUVWYZ";
const FIRST_ACCENTED_LETTER = 0xc0;

/** Finds each brush's character on one layer, and gives a free one to a brush that has none. */
export class Legend {
  /** They add the entries that were missing. */
  readonly operations: Operation[] = [];
  private readonly bySignature = new Map<string, string>();
  private readonly byBrush = new Map<Prefab, string>();
  private readonly taken: Set<string>;

  constructor(
    private readonly draft: Draft,
    private readonly index: number,
    private readonly cell: Point,
  ) {
    const entries = Object.entries(legendOf(draft, index)).filter(([character]) => /^[^ ]$/su.test(character));
    this.taken = new Set(entries.map(([character]) => character));
    for (const [character, entry] of entries.reverse()) {
      this.bySignature.set(signatureOf(draft.level, brushOf(entry), cell), character);
    }
  }

  characterOf(brush: Prefab): string {
    const known = this.byBrush.get(brush);
    if (known) return known;
    const signature = signatureOf(this.draft.level, brush, this.cell);
    const character = this.bySignature.get(signature) ?? this.add(brush);
    this.bySignature.set(signature, character);
    this.byBrush.set(brush, character);
    return character;
  }

  private add(brush: Prefab): string {
    const { draft, index, cell, taken } = this;
    const lines = linesOf(draft, index);
    // A character that the rows hold by mistake must not come to mean something.
    const isFree = (character: string): boolean =>
      !taken.has(character) && !lines.some((line) => line.includes(character));
    let character = Array.from(this.likenessesOf(brush) + SPARE).find(isFree);
    for (let code = FIRST_ACCENTED_LETTER; character === undefined; code++) {
      character = [String.fromCodePoint(code)].find((letter) => /[\p{Lu}\p{Ll}\p{Lo}]/u.test(letter) && isFree(letter));
    }
    taken.add(character);
    const fields = withoutInherited(draft.level, brush, cell);
    const value = Object.keys(fields).length === 1 && fields.prefab ? fields.prefab : fields;
    this.operations.push({ type: "set", path: ["layers", index, "legend", character], value });
    return character;
  }

  /** Characters that look like it, and then the letters of its name. */
  private likenessesOf(brush: Prefab): string {
    const { outline, flipX, flipY, angle } = kindOfBrush(this.draft.level, brush, this.cell);
    const name = brush.prefab ?? "";
    const initials = (name.match(/\b[a-z]/gi) ?? []).map((letter) => letter.toLowerCase() + letter.toUpperCase());
    const letters = initials.join("") + name.replace(/[^a-z]/gi, "");
    if (outline.type === "circle") return `oO${letters}`;
    if (outline.type === "box" || angle % 90 !== 0) return letters;
    const quarters = (((angle / 90) % 4) + 4) % 4;
    const shape = brush.shape ?? this.draft.level.prefabs.get(name)?.fields.shape;
    if (shape === "triangle") return "^<v>".charAt((quarters + (flipY ? 2 : 0)) % 4) + letters;
    return shape === "ramp" && !flipX && !flipY && quarters === 0 ? `/${letters}` : letters;
  }
}
