// A syntax tree that is built only where it is visited, takes changes, and tells how it differs from its text.
import { applyEdits, differences, type TextEdit } from "./differences";
import { readGap, writeGap, type Gap } from "./gaps";
import { parse } from "../document";
import { lineFinder } from "../lines";
import { JsonNode } from "../node";

/** Throws the reader's own account of what is wrong with the text. */
export function refuse(text: string): never {
  const parsed = parse(text);
  const problem = "problems" in parsed ? parsed.problems[0] : undefined;
  const cause = problem ? `line ${lineFinder(text)(problem.offset).line}: ${problem.message}` : "it is not JSON";
  throw new Error(`can't edit the text until it is mended: ${cause}`);
}

/** A value, in the file's text or in new text of its own. */
export class Value {
  private opened: Container | undefined;

  constructor(readonly node: JsonNode) {}

  static of(text: string): Value {
    return new Value(new JsonNode({ text, extents: new Map() }, 0, text.length));
  }

  /** Its text before any change. */
  get written(): string {
    return this.node.written;
  }

  get container(): Container | undefined {
    if (this.node.type === "list" || this.node.type === "fields") this.opened ??= new Container(this.node);
    return this.opened;
  }

  edits(): TextEdit[] {
    return this.opened?.edits() ?? [];
  }

  render(): string {
    return applyEdits(
      this.written,
      this.edits().map((edit) => ({ ...edit, offset: edit.offset - this.node.offset })),
    );
  }

  /** The edits that put `next`, which may be this value itself, in its place. */
  editsTo(next: Value): TextEdit[] {
    if (next === this) return this.edits();
    const [old, text] = [this.written, next.render()];
    // A tile row changes by a character, but a number or a word as a whole.
    if (old === text || this.node.type !== "literal") return differences(this.node.offset, old, text);
    return [{ offset: this.node.offset, length: old.length, text }];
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
  /** Entries go by number: their index in the text, or a higher one if they are new or have moved. */
  private readonly order: number[] = [];
  private readonly visited = new Map<number, Entry>();
  private readonly written = new Map<number, Readonly<Entry>>();
  private readonly byKey = new Map<string, number>();
  private nextNumber: number;
  private closingGap: string;

  constructor(private readonly node: JsonNode) {
    const { size, source } = node;
    this.isList = node.type === "list";
    this.nextNumber = size;
    this.closingGap = source.text.slice(this.endOf(size - 1), node.end - 1);
    for (let number = 0; number < size; number++) this.order.push(number);
    if (this.isList) return;
    node.entries().forEach(({ step }, number) => this.byKey.set(String(step), number));
    if (this.byKey.size < size) refuse(source.text);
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
    return this.visit(this.order[index] ?? -1);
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
      edits.push(differences(start, this.node.source.text.slice(start, end), between + gap));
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
    compareUpTo(this.node.end - 1, this.closingGap);
    return edits.flat();
  }

  private startOf(number: number): number {
    return this.node.bounds[2 * number] ?? this.node.end - 1;
  }

  private endOf(number: number): number {
    return this.node.bounds[2 * number + 1] ?? this.node.offset + 1;
  }

  private visit(number: number): Entry {
    const known = this.visited.get(number);
    if (known) return known;
    const node = this.node.entry(number);
    if (!node) throw new RangeError("there is no such entry");
    const { text } = node.source;
    const keyEnd = node.start + (node.key?.length ?? 0);
    const entry = {
      gap: text.slice(this.endOf(number - 1), node.start),
      key: text.slice(node.start, keyEnd),
      colon: text.slice(keyEnd, node.offset),
      value: new Value(node),
    };
    this.written.set(number, { ...entry });
    this.visited.set(number, entry);
    return entry;
  }
}
