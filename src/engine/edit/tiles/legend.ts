import type { Point } from "../../base/geometry";
import type { Operation } from "../../json/edit/perform";
import { isFields, isSameValue } from "../../json/values";
import type { Level } from "../../level/level";
import { type Prefab, prefabSchema } from "../../level/schema/schema";
import { kindOfBrush, signatureOf, withoutInherited } from "../brush";
import type { Draft } from "../edit";
import { legendOf, linesOf } from "./tile-text";

/** None needs an escape in JSON, and none is a digit, which JavaScript would sort to the front of the legend. */
const SPARE = "*+=%@&$oxOX!?:;abcdefghijklmnpqrstuwyzABCDEFGHIJKLMNPQRSTUVWYZ";
const FIRST_ACCENTED_LETTER = 0xc0;

/** All that a sound legend says of one character. Unlike a brush, it has waypoints, a description and unknown keys. */
export function entryOf(written: unknown): Prefab {
  return isFields(written) ? written : { prefab: String(written) };
}

/** The shortest way to write an entry. */
export function spellingOf(level: Level, entry: Prefab, cell: Point): Prefab | string {
  const isKept = (field: string): boolean =>
    field === "path"
      ? !isSameValue(waypointsOf(level, entry), waypointsOf(level, { prefab: entry.prefab }))
      : field === "description" || !Object.hasOwn(prefabSchema.shape, field);
  const kept = Object.entries(entry).filter(([field]) => isKept(field));
  const fields: Prefab = { ...withoutInherited(level, entry, cell), ...Object.fromEntries(kept) };
  return Object.keys(fields).length === 1 && fields.prefab ? fields.prefab : fields;
}

function waypointsOf({ prefabs }: Level, { prefab, path }: Prefab): readonly Point[] {
  return (path === undefined ? prefabs.get(prefab ?? "")?.fields.path : path) ?? [];
}

/** Finds each brush's character on one layer, and gives a free one to a brush that has none. */
export class Legend {
  /** They add the entries that were missing. */
  readonly operations: Operation[] = [];
  private readonly bySignature = new Map<string, string>();
  private readonly byBrush = new Map<Prefab, string>();
  private readonly taken: Set<string>;
  private readonly entries: readonly (readonly [character: string, entry: Prefab])[];

  constructor(
    private readonly draft: Draft,
    private readonly index: number,
    private readonly cell: Point,
  ) {
    this.entries = Object.entries(legendOf(draft, index))
      .filter(([character]) => /^[^ ]$/su.test(character))
      .map(([character, written]) => [character, entryOf(written)]);
    this.taken = new Set(this.entries.map(([character]) => character));
    for (const [character, entry] of this.entries.toReversed())
      this.bySignature.set(this.signatureOf(entry), character);
  }

  characterOf(brush: Prefab): string {
    const known = this.byBrush.get(brush);
    if (known) return known;
    const signature = this.signatureOf(brush);
    const [same] = this.entries.find(([, entry]) => isSameValue(entry, brush)) ?? [];
    const character = same ?? this.bySignature.get(signature) ?? this.add(brush);
    this.bySignature.set(signature, character);
    this.byBrush.set(brush, character);
    return character;
  }

  private signatureOf(entry: Prefab): string {
    const { level } = this.draft;
    return signatureOf(level, entry, this.cell) + JSON.stringify(waypointsOf(level, entry));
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
    const value = spellingOf(draft.level, brush, cell);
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
