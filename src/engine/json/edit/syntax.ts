// A syntax tree that is built only where it is visited, takes changes, and tells how it differs from its text.
import { applyEdits, differences, type TextEdit } from "./differences";
import { readGap, writeGap, type Gap } from "./gaps";
import { Source } from "./source";

/** A value, in the file's text or in new text of its own. */
export class Value {
  private opened: Container | undefined;

  constructor(
    readonly source: Source,
    readonly start: number,
    readonly end: number,
  ) {}

  static of(text: string): Value {
    return new Value(new Source(text), 0, text.length);
  }

  /** Its text before any change. */
  get written(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get container(): Container | undefined {
    if ("[{".includes(this.source.text.charAt(this.start))) this.opened ??= new Container(this);
    return this.opened;
  }

  edits(): TextEdit[] {
    return this.opened?.edits() ?? [];
  }

  render(): string {
    return applyEdits(
      this.written,
      this.edits().map((edit) => ({ ...edit, offset: edit.offset - this.start })),
    );
  }

  /** The edits that put `next`, which may be this value itself, in its place. */
  editsTo(next: Value): TextEdit[] {
    if (next === this) return this.edits();
    const [old, text] = [this.written, next.render()];
    // A tile row changes by a character, but a number or a word as a whole.
    if (old === text || /^["[{]/.test(old)) return differences(this.start, old, text);
    return [{ offset: this.start, length: old.length, text }];
  }
}

export interface Entry {
  /** The gap before it. */
  gap: string;
  /** In its quotes. Both this and `colon` are empty in a list. */
  key: string;
  readonly colon: string;
  value: Value;
}

export class Container {
  readonly isList: boolean;
  private readonly bounds: ArrayLike<number>;
  private readonly writtenCount: number;
  /** Entries go by number: their index in the text, or a higher one if they are new or have moved. */
  private readonly order: number[] = [];
  private readonly visited = new Map<number, Entry>();
  private readonly written = new Map<number, Readonly<Entry>>();
  private readonly byKey = new Map<string, number>();
  private nextNumber: number;
  private closingGap: string;

  constructor(readonly value: Value) {
    const { source, start } = value;
    this.isList = source.text[start] === "[";
    this.bounds = source.entriesOf(start);
    this.nextNumber = this.writtenCount = this.bounds.length / 2;
    this.closingGap = source.text.slice(this.endOf(this.writtenCount - 1), value.end - 1);
    for (let number = 0; number < this.writtenCount; number++) {
      this.order.push(number);
      if (!this.isList) this.byKey.set(JSON.parse(this.visit(number).key) as string, number);
    }
    if (!this.isList && this.byKey.size < this.writtenCount) source.refuse();
  }

  get size(): number {
    return this.order.length;
  }

  keys(): string[] {
    return [...this.byKey.keys()];
  }

  hasKey(key: string): boolean {
    return this.byKey.has(key);
  }

  indexOf(step: string | number): number {
    return typeof step === "number" ? step : this.order.indexOf(this.byKey.get(step) ?? -1);
  }

  entry(index: number): Entry {
    const number = this.order[index];
    if (number === undefined) throw new RangeError(`there is no entry ${index}`);
    return this.visit(number);
  }

  /** The gap before an entry, or before the closing bracket if `index` is the size. */
  gap(index: number): Gap {
    return index === this.size ? readGap(this.closingGap, index > 0) : readGap(this.entry(index).gap, false);
  }

  setGap(index: number, gap: Gap): void {
    if (index === this.size) this.closingGap = writeGap(gap);
    else this.entry(index).gap = writeGap(gap);
  }

  /** The caller then sets the gaps on both sides of it. */
  put(index: number, entry: Entry): void {
    const number = this.nextNumber++;
    this.visited.set(number, entry);
    this.order.splice(index, 0, number);
    if (!this.isList) this.byKey.set(JSON.parse(entry.key) as string, number);
  }

  /** The caller then sets the gap that is left. */
  take(index: number): Entry {
    const entry = this.entry(index);
    this.order.splice(index, 1);
    if (!this.isList) this.byKey.delete(JSON.parse(entry.key) as string);
    return entry;
  }

  rename(key: string, newKey: string): void {
    const number = this.byKey.get(key) ?? -1;
    this.visit(number).key = JSON.stringify(newKey);
    this.byKey.delete(key);
    this.byKey.set(newKey, number);
  }

  /** Entries that have stayed in place are edited within. All between two of them is compared as text. */
  edits(): TextEdit[] {
    const edits: TextEdit[][] = [];
    let previous = -1;
    let between = "";
    const compareUpTo = (end: number, gap: string): void => {
      const start = this.endOf(previous);
      edits.push(differences(start, this.value.source.text.slice(start, end), between + gap));
      between = "";
    };
    for (const number of this.order) {
      const entry = this.visited.get(number);
      const written = entry && this.written.get(number);
      if (entry && written) {
        compareUpTo(this.startOf(number), entry.gap);
        edits.push(differences(this.startOf(number), written.key, entry.key), written.value.editsTo(entry.value));
      } else if (entry) {
        between += entry.gap + entry.key + entry.colon + entry.value.render();
        continue;
      }
      previous = number;
    }
    compareUpTo(this.value.end - 1, this.closingGap);
    return edits.flat();
  }

  private startOf(number: number): number {
    return this.bounds[2 * number] ?? this.value.end - 1;
  }

  private endOf(number: number): number {
    return this.bounds[2 * number + 1] ?? this.value.start + 1;
  }

  private visit(number: number): Entry {
    const known = this.visited.get(number);
    if (known) return known;
    const { source } = this.value;
    const start = this.startOf(number);
    const keyEnd = this.isList ? start : source.skipString(start);
    const valueStart = this.isList ? start : source.skipColon(keyEnd);
    const entry = {
      gap: source.text.slice(this.endOf(number - 1), start),
      key: source.text.slice(start, keyEnd),
      colon: source.text.slice(keyEnd, valueStart),
      value: new Value(source, valueStart, this.endOf(number)),
    };
    this.written.set(number, { ...entry });
    this.visited.set(number, entry);
    return entry;
  }
}
