import { cached } from "../../base/cache";
import type { Point } from "../../base/geometry";
import type { Operation } from "../../json/edit/perform";
import { isFields, isSameValue, type Path, valueAt } from "../../json/values";
import type { Level } from "../../level/level";
import { type Prefab, prefabSchema } from "../../level/schema/schema";
import { isSheetLook, kindOfBrush, signatureOf, sortedText, withoutInherited } from "../brush";
import type { Draft } from "../edit";
import { rewriteValue } from "../fields";
import { isTileCharacter, spareCharacters } from "./characters";
import { legendOf, linesOf, writtenLayer } from "./tile-text";

/** All that a sound legend says of one character. Unlike a brush, it has waypoints, a description, an id and unknown keys. */
export function entryOf(written: unknown): Prefab {
  return isFields(written) ? written : { prefab: String(written) };
}

/** With the mode's own. */
export function entriesOf(draft: Draft, index: number): Map<string, Prefab> {
  const sound = Object.entries(legendOf(draft, index)).filter(([character]) => /^[^ ]$/su.test(character));
  return new Map(sound.map(([character, written]) => [character, entryOf(written)]));
}

/** The shortest way to write an entry. */
export function spellingOf(level: Level, entry: Prefab, cell: Point): Prefab | string {
  const isKept = (field: string): boolean =>
    field === "path"
      ? !isSameValue(waypointsOf(level, entry), waypointsOf(level, { prefab: entry.prefab }))
      : field === "description" || field === "id" || !Object.hasOwn(prefabSchema.shape, field);
  const kept = Object.entries(entry).filter(([field]) => isKept(field));
  const fields: Prefab = { ...withoutInherited(level, entry, cell), ...Object.fromEntries(kept) };
  return Object.keys(fields).length === 1 && fields.prefab ? fields.prefab : fields;
}

function waypointsOf({ prefabs }: Level, { prefab, path }: Prefab): readonly Point[] {
  return (path === undefined ? prefabs.get(prefab ?? "")?.fields.path : path) ?? [];
}

/** Gives a character a meaning, or another one. */
export function writeEntry(draft: Draft, index: number, character: string, value: Prefab | string): Operation[] {
  const path = ["layers", index, "legend"];
  const written = valueAt(draft.data, [...path, character]);
  if (written !== undefined) return rewriteValue([...path, character], written, value);
  return [{ type: "set", path: [...path, character], value }];
}

/** Finds each brush's character on one layer, and gives a free one to a brush that has none. */
export class Legend {
  private readonly added = new Map<string, Prefab | string>();
  private readonly entries: ReadonlyMap<string, Prefab>;
  private readonly byText = new Map<string, string>();
  private readonly byBrush = new Map<Prefab, string>();
  private readonly spare = spareCharacters();
  private signatures?: Map<string, string>;
  private elsewhere?: ReadonlyMap<string, string>;
  private inRows?: ReadonlySet<string>;

  constructor(
    private readonly draft: Draft,
    private readonly index: number,
    private readonly cell: Point,
  ) {
    this.entries = entriesOf(draft, index);
    for (const [character, entry] of [...this.entries].reverse()) this.byText.set(sortedText(entry), character);
  }

  /**
   * They add the entries that were missing. One entry changes one line, whatever the legend's layout. With `tidies`,
   * a legend that has outgrown its one line gets a line for each entry.
   */
  operations(tidies: boolean): Operation[] {
    const { draft, index, added } = this;
    if (added.size === 0) return [];
    const [path, { legend }] = [["layers", index, "legend"], writtenLayer(draft, index)];
    const objects = [...Object.values(isFields(legend) ? legend : {}), ...added.values()].filter(isFields).length;
    const isNew = objects > 0 && linesOf(draft, index).length === 0;
    const spread = (at: Path): Operation => ({ type: "spread", path: at });
    return [
      ...(isNew ? [spread(["layers", index])] : []),
      ...(legend === undefined ? [{ type: "set", path, value: {} } as const] : []),
      ...[...added].flatMap(([character, value], number) => [
        ...writeEntry(draft, index, character, value),
        ...(number === 0 && (isNew || (tidies && objects > 1)) ? [spread(path)] : []),
      ]),
    ];
  }

  /** A brush that is new here gets the character of its `wish`, if that is free or only gains a look by it. */
  characterOf(brush: Prefab, wish?: string): string {
    return cached(this.byBrush, brush, () => {
      const same = this.byText.get(sortedText(brush));
      return same ?? cached(this.bySignature, this.signatureOf(brush), () => this.add(brush, wish));
    });
  }

  private get bySignature(): Map<string, string> {
    const signed = ([character, entry]: [string, Prefab]): [string, string] => [this.signatureOf(entry), character];
    return (this.signatures ??= new Map([...this.entries].reverse().map(signed)));
  }

  private signatureOf(entry: Prefab): string {
    const { level } = this.draft;
    return signatureOf(level, entry, this.cell) + JSON.stringify(waypointsOf(level, entry));
  }

  private add(brush: Prefab, wish: string | undefined): string {
    const { level } = this.draft;
    const bare = wish === undefined || this.added.has(wish) ? undefined : this.entries.get(wish);
    const dresses = bare && !bare.look && this.signatureOf({ ...bare, look: brush.look }) === this.signatureOf(brush);
    const value = spellingOf(level, dresses ? { ...bare, ...brush } : brush, this.cell);
    const liked = isSheetLook(brush.look)
      ? [wish, this.characterElsewhere(value)]
      : Array.from(this.likenessesOf(brush));
    let character = dresses
      ? wish
      : liked.find((each) => each !== undefined && isTileCharacter(each) && this.isFree(each));
    while (character === undefined) {
      const { value: next } = this.spare.next();
      if (!next) throw new Error("the layer's legend is full: paint on another layer");
      if (this.isFree(next)) character = next;
    }
    this.added.set(character, value);
    return character;
  }

  /** A character that the rows hold by mistake must not come to mean something. */
  private isFree(character: string): boolean {
    this.inRows ??= new Set(linesOf(this.draft, this.index).join(""));
    return !this.entries.has(character) && !this.added.has(character) && !this.inRows.has(character);
  }

  /** A tile reads the same on every layer, where it can. */
  private characterElsewhere(value: Prefab | string): string | undefined {
    const { draft } = this;
    this.elsewhere ??= new Map(
      draft.level.layers.flatMap(({ index }) =>
        [...entriesOf(draft, index)].map(([character, entry]) => [sortedText(entry), character] as const),
      ),
    );
    return this.elsewhere.get(sortedText(value));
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
