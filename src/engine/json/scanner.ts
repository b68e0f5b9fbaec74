// Finds where values begin and end. jsonc-parser's scanner builds a string for every token, which makes it several
// times slower than this on a large level. The two accept the same texts.
import { LIMITS } from "../base/limits";

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE, STAR, COMMA, SLASH, COLON] = [9, 10, 13, 32, 34, 42, 44, 47, 58];
const [OPEN_BRACKET, BACKSLASH, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [91, 92, 93, 123, 125];
const [ZERO, NINE] = [48, 57];

const WORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const LINE_COMMENT = /\/\/[^\r\n]*/y;

/** A container at least this long is scanned only once. */
const WORTH_KEEPING = 2000;

/** A list in a text that is known to be sound. */
export interface ScannedList {
  readonly start: number;
  readonly end: number;
  /** The start and the end of each entry, in turn. */
  readonly bounds: Int32Array;
}

/** Each method takes an offset, and throws if the text there is not JSON with comments. */
export class Scanner {
  private readonly kept = new Map<number, ArrayLike<number>>();
  /** The bounds of the entries of all containers that are being scanned, up to `pendingCount`. */
  private readonly pending: number[] = [];
  private pendingCount = 0;
  private readonly nesting: number;
  private readonly known: ScannedList | undefined;

  /** The `known` list is not scanned again. */
  constructor(
    readonly text: string,
    { nesting = LIMITS.nesting, known }: { nesting?: number; known?: ScannedList } = {},
  ) {
    this.nesting = nesting;
    this.known = known;
    if (known) this.kept.set(known.start, known.bounds);
  }

  /** The start and the end of the text's one value. Absent if it has only comments. */
  outermost(): [start: number, end: number] | undefined {
    const start = this.skipTrivia(this.text.startsWith("\uFEFF") ? 1 : 0);
    if (start === this.text.length) return undefined;
    const end = this.skipValue(start, 0);
    return this.skipTrivia(end) === this.text.length ? [start, end] : this.refuse();
  }

  /** The start and the end of each entry of a container, in turn. A field starts at its key. */
  entriesOf(start: number): ArrayLike<number> {
    if (!this.kept.has(start)) this.skipContainer(start, 0, 0);
    return this.kept.get(start) ?? [];
  }

  /** Absent if the value that begins at `start` is not sound. */
  endOfValue(start: number): number | undefined {
    try {
      return this.skipValue(start, 0);
    } catch {
      this.pendingCount = 0;
      return undefined;
    }
  }

  /** The field whose key begins at `start`. */
  fieldAt(start: number): { name: string; keyEnd: number; valueStart: number } {
    const keyEnd = this.skipString(start);
    return { name: JSON.parse(this.text.slice(start, keyEnd)) as string, keyEnd, valueStart: this.skipColon(keyEnd) };
  }

  skipString(start: number): number {
    const { text } = this;
    if (text.charCodeAt(start) !== QUOTE) this.refuse();
    for (let at = start + 1; ;) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) return at + 1;
      if (code === BACKSLASH) at = this.skipMatch(ESCAPE, at);
      else if (code >= SPACE) at++;
      else this.refuse();
    }
  }

  /** From the end of a key to the start of its value. */
  skipColon(keyEnd: number): number {
    const at = this.skipTrivia(keyEnd);
    return this.text.charCodeAt(at) === COLON ? this.skipTrivia(at + 1) : this.refuse();
  }

  refuse(): never {
    throw new Error("the text is not JSON with comments");
  }

  private skipValue(start: number, depth: number): number {
    const code = this.text.charCodeAt(start);
    if (code === QUOTE) return this.skipString(start);
    if (code === OPEN_BRACE || code === OPEN_BRACKET) return this.skipContainer(start, depth, WORTH_KEEPING);
    // Most words are plain whole numbers, which need no pattern.
    let at = start;
    let next = code;
    while (next >= ZERO && next <= NINE) next = this.text.charCodeAt(++at);
    const plain = at > start && (code !== ZERO || at === start + 1) && (next === COMMA || next === CLOSE_BRACKET);
    return plain ? at : this.skipMatch(WORD, start);
  }

  private skipContainer(start: number, depth: number, keepFrom: number): number {
    if (depth >= this.nesting) this.refuse();
    if (start === this.known?.start) return this.known.end;
    const { text, pending, pendingCount: first } = this;
    const close = text.charCodeAt(start) === OPEN_BRACE ? CLOSE_BRACE : CLOSE_BRACKET;
    let at = this.skipTrivia(start + 1);
    while (text.charCodeAt(at) !== close) {
      pending[this.pendingCount++] = at;
      at = this.skipValue(close === CLOSE_BRACE ? this.skipColon(this.skipString(at)) : at, depth + 1);
      pending[this.pendingCount++] = at;
      at = this.skipTrivia(at);
      if (text.charCodeAt(at) === COMMA) at = this.skipTrivia(at + 1);
      else if (text.charCodeAt(at) !== close) this.refuse();
    }
    if (at - start >= keepFrom) this.kept.set(start, pending.slice(first, this.pendingCount));
    this.pendingCount = first;
    return at + 1;
  }

  private skipTrivia(start: number): number {
    const { text } = this;
    let at = start;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === LINE_FEED || code === TAB || code === RETURN) at++;
      else if (code === SLASH) at = this.skipComment(at);
      else break;
    }
    return at;
  }

  private skipComment(start: number): number {
    if (this.text.charCodeAt(start + 1) !== STAR) return this.skipMatch(LINE_COMMENT, start);
    const close = this.text.indexOf("*/", start + 2);
    return close < 0 ? this.refuse() : close + 2;
  }

  private skipMatch(pattern: RegExp, start: number): number {
    pattern.lastIndex = start;
    return pattern.test(this.text) ? pattern.lastIndex : this.refuse();
  }
}
