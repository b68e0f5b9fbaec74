// A text of JSON with comments and trailing commas: its value, and where each part of that is written.
import { escapeControls, quote } from "../base/quote";
import { LIMITS } from "../base/limits";
import { applyEdits } from "./edit/differences";
import { JsonNode, type Source } from "./node";
import { Outline, type Extents } from "./outline";
import { characterRange, type Spot, type TextRange } from "./ranges";
import { Scanner } from "./scanner";
import { findSlips } from "./slips";
import { explainSyntax } from "./syntax-messages";
import type { Path } from "./values";

export interface JsonProblem extends TextRange {
  readonly code: "syntax" | "duplicate-key" | "over-limit";
  readonly message: string;
}

/** Either the text's value, or why it has none that can be trusted. */
export type Parsed = { readonly value: unknown } | { readonly problems: readonly JsonProblem[] };

/** What a cursor is at. */
export interface Location {
  /** It ends in "" where a key is due. */
  readonly path: Path;
  readonly isAtKey: boolean;
  /** The field whose key, or else the value, that the cursor is at, or is after with no comma between. */
  readonly node?: JsonNode;
}

export const TOO_LARGE: JsonProblem = {
  code: "over-limit",
  message: `the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB: split the level`,
  offset: 0,
  length: 0,
};

export function parse(text: string): Parsed {
  return new JsonDocument(text).parsed;
}

/** All is worked out when it is first asked for. Nodes and locations are found in broken text too. */
export class JsonDocument {
  private readonly source: Source;
  private scanned: Outline | undefined;
  private top: JsonNode | undefined;
  private result: Parsed | undefined;

  /** `known` is what an earlier version tells of this one, so that it is not parsed or scanned again. */
  constructor(
    readonly text: string,
    known?: { readonly value: unknown; readonly extents: Extents },
  ) {
    this.source = { text, extents: known?.extents ?? (new Map() as Extents) };
    this.result = known && { value: known.value };
  }

  /** A text with no value at all counts as `{}`. */
  get parsed(): Parsed {
    return (this.result ??= this.parse());
  }

  /** Absent if it has problems. */
  get value(): unknown {
    const parsed = this.text.length <= LIMITS.fileBytes && !this.isBroken && this.parsed;
    return parsed && "value" in parsed ? parsed.value : undefined;
  }

  /** Whether its syntax is faulty. A key that is given twice doesn't count. */
  get isBroken(): boolean {
    return this.outline.fault !== undefined;
  }

  get root(): JsonNode | undefined {
    if (this.top) return this.top;
    const { range } = this.isBroken ? new Outline(this.text, 0, this.source.extents) : this.outline;
    return (this.top = range && new JsonNode(this.source, range.offset, range.length));
  }

  find(path: Path): JsonNode | undefined {
    return path.reduce((node, step) => node?.child(step), this.root);
  }

  /** In the order of the text. A "*" stands for any key or index. */
  findAll(pattern: readonly string[]): JsonNode[] {
    const found: JsonNode[] = [];
    const visit = (node: JsonNode, depth: number): void => {
      const wanted = pattern[depth];
      if (wanted === undefined) return void found.push(node);
      for (const entry of node.entries()) if (wanted === "*" || entry.step === wanted) visit(entry, depth + 1);
    };
    if (this.root) visit(this.root, 0);
    return found;
  }

  /** A value that isn't there gets the range of its nearest parent. */
  rangeOf({ path, part }: Spot): TextRange {
    // Underlining a whole file would hide every other problem in it.
    if (path.length === 0) return { offset: this.root?.offset ?? 0, length: this.text ? 1 : 0 };
    const node = this.find(path);
    if (!node) return this.rangeOf({ path: path.slice(0, -1), part });
    const value = { offset: node.offset, length: node.length };
    if (part === "key") return node.key ?? value;
    return part === undefined ? value : characterRange(this.text, value, part);
  }

  locationAt(offset: number): Location {
    const isPast = (mark: "," | ":", from: number): boolean => (this.markAfter(from, mark) ?? offset) < offset;
    let node = this.root;
    while (node && (node.type === "fields" || node.type === "list") && offset > node.offset && offset < node.end) {
      const entry = node.entryFrom(offset);
      if (!entry || isPast(",", entry.end)) {
        const isAtKey = node.type === "fields";
        return { path: [...node.path, isAtKey ? "" : Number(entry?.step ?? -1) + 1], isAtKey };
      }
      node = entry;
      if (node.key && !isPast(":", node.start + node.key.length)) return { path: node.path, isAtKey: true, node };
    }
    return { path: node?.path ?? [], isAtKey: false, node: node && node.offset <= offset ? node : undefined };
  }

  /** The offset of the token that follows `offset`, if it is this mark. */
  markAfter(offset: number, mark: "," | ":"): number | undefined {
    const scanner = new Scanner(this.text, offset);
    return scanner.next() === mark ? scanner.start : undefined;
  }

  /** Up to the first fault, so that a text that is no JSON is refused at once. */
  private get outline(): Outline {
    return (this.scanned ??= new Outline(this.text, 0, this.source.extents, { stopsAtFault: true }));
  }

  private parse(): Parsed {
    const { text } = this;
    if (text.length > LIMITS.fileBytes) return { problems: [TOO_LARGE] };
    const { outline } = this;
    if (outline.fault) return { problems: [explain(text, outline.fault)] };
    const { root } = this;
    if (!root) return { value: {} };
    const extras = outline.extras.splice(0).sort((a, b) => a.offset - b.offset);
    // JSON.parse is several times faster than any parser in JavaScript, but lets a later key hide an earlier one.
    const value: unknown = JSON.parse(applyEdits(text, extras).trimStart());
    return countKeys(value) === outline.keyCount ? { value } : { problems: findDuplicates(root, []) };
  }
}

function explain(text: string, { kind, offset, length }: NonNullable<Outline["fault"]>): JsonProblem {
  // A lost quote shows only further on, and as another fault.
  const [slip] = kind === "too-deep" ? [] : findSlips(text, 1).slips;
  const found = slip ?? { offset, length, message: explainSyntax(kind, text.slice(offset, offset + length)) };
  const code = kind === "too-deep" ? "over-limit" : "syntax";
  return { code, message: escapeControls(found.message), offset: found.offset, length: found.length };
}

function countKeys(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else for (const key in value) count += 1 + countKeys((value as Record<string, unknown>)[key]);
  return count;
}

function findDuplicates(node: JsonNode, found: JsonProblem[]): JsonProblem[] {
  const seen = new Set<Path[number]>();
  for (const entry of node.entries()) {
    if (entry.key && seen.has(entry.step) && found.length < LIMITS.problems) {
      const message = escapeControls(`${quote(entry.step)} is given twice: keep one`);
      found.push({ code: "duplicate-key", message, ...entry.key });
    }
    if (entry.key) seen.add(entry.step);
    if (entry.written.includes("{")) findDuplicates(entry, found);
  }
  return found;
}
