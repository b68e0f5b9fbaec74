import { type Extents, Outline } from "./outline";
import type { TextRange } from "./ranges";
import { Scanner } from "./scanner";
import { type Fields, type Path, setField, type Step } from "./values";

/** What all nodes of one text share. */
export interface Source {
  readonly text: string;
  readonly extents: Extents;
}

/** Where a value is written. Its entries are made only when they are asked for. One that isn't typed yet is empty. */
export class JsonNode implements TextRange {
  private found: ArrayLike<number> | undefined;
  private children: Map<Step, JsonNode | undefined> | undefined;

  constructor(
    readonly source: Source,
    readonly offset: number,
    readonly length: number,
    readonly parent?: JsonNode,
    /** Its name or its index in the parent. */
    readonly step: Step = "",
    readonly key?: TextRange,
  ) {}

  /** Of its key, if it has one. */
  get start(): number {
    return this.key?.offset ?? this.offset;
  }

  get end(): number {
    return this.offset + this.length;
  }

  get written(): string {
    return this.source.text.slice(this.offset, this.end);
  }

  get type(): "fields" | "list" | "string" | "literal" | "missing" {
    if (this.length === 0) return "missing";
    const first = this.source.text[this.offset];
    return first === "{" ? "fields" : first === "[" ? "list" : first === '"' ? "string" : "literal";
  }

  get path(): Path {
    return this.parent ? [...this.parent.path, this.step] : [];
  }

  /** As far as it can be made out. */
  get value(): unknown {
    if (this.type === "list") return this.entries().flatMap(({ value }) => (value === undefined ? [] : [value]));
    if (this.type !== "fields") return plainValue(this.written);
    const fields: Fields = {};
    for (const { step, value } of this.entries()) if (value !== undefined) setField(fields, step, value);
    return fields;
  }

  /** The start and the end of each entry, in turn. */
  get bounds(): ArrayLike<number> {
    if (this.type !== "fields" && this.type !== "list") return [];
    const { text, extents } = this.source;
    return (this.found ??= extents.get(this.offset)?.bounds ?? new Outline(text, this.offset, extents).bounds);
  }

  get size(): number {
    return this.bounds.length / 2;
  }

  entries(): JsonNode[] {
    const entries: JsonNode[] = [];
    for (let entry = this.entry(0); entry; entry = this.entry(entries.length)) entries.push(entry);
    return entries;
  }

  entry(index: number): JsonNode | undefined {
    const { bounds, source } = this;
    const [start, end] = [bounds[2 * index], bounds[2 * index + 1]];
    if (start === undefined || end === undefined) return undefined;
    if (this.type === "list") return new JsonNode(source, start, end - start, this, index);
    const scanner = new Scanner(source.text, start);
    scanner.next();
    const [key, name] = [scanner.range, String(plainValue(scanner.written))];
    if (scanner.next() === ":") scanner.next();
    const offset = Math.min(scanner.start, end);
    return new JsonNode(source, offset, end - offset, this, name, key);
  }

  /** It is kept, as a thousand problems may lie on paths through it. */
  child(step: Step): JsonNode | undefined {
    this.children ??= new Map(this.type === "fields" ? this.entries().map((entry) => [entry.step, entry]) : []);
    if (this.type === "list" && typeof step === "number" && !this.children.has(step)) {
      this.children.set(step, this.entry(step));
    }
    return this.children.get(step);
  }

  /** The last entry that starts at `offset` or before it. */
  entryFrom(offset: number): JsonNode | undefined {
    const { bounds } = this;
    let count = 0;
    while ((bounds[2 * count] ?? Infinity) <= offset) count++;
    return this.entry(count - 1);
  }
}

/** A faulty string is taken as it is written. */
function plainValue(written: string): unknown {
  if (/^"[^\\]*"$/.test(written)) return written.slice(1, -1);
  try {
    return JSON.parse(written);
  } catch {
    return written.startsWith('"') ? written.replace(/^"|"$/g, "") : undefined;
  }
}
