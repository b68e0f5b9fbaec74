// One pass over a value's tokens, which finds where its entries are and builds nothing else.
import { LIMITS } from "../base/limits";
import type { TextEdit } from "./edit/differences";
import type { TextRange } from "./ranges";
import { Scanner, type Token, type TokenFault } from "./scanner";

/** A faulty token, or what was expected in its place. */
export type SyntaxFault = TokenFault | "key" | ":" | "value" | "," | "}" | "]" | "end" | "too-deep";

/** A list or a table of fields. One that is never closed ends just past the text. */
export interface Extent {
  readonly end: number;
  /** The start and the end of each entry, in turn. A field starts at its key. */
  readonly bounds: ArrayLike<number>;
}

/** By the offset of their opening brackets. */
export type Extents = Map<number, Extent>;

/** A container at least this long is scanned only once. */
const WORTH_KEEPING = 2000;

/** The stack must not overflow. A pasted value that was within the limit may be wrapped in more brackets since. */
const DEEPEST = 2 * LIMITS.nesting;

/** After a fault it goes on from the next comma or closing bracket, so that half-typed text has an outline too. */
export class Outline {
  /** Absent if no value begins at the offset. */
  readonly range: TextRange | undefined;
  /** Those of the outermost container. */
  bounds: ArrayLike<number> = [];
  /** The first one. */
  fault: (TextRange & { readonly kind: SyntaxFault }) | undefined;
  /** Edits that take out the comments and trailing commas, in no order. */
  readonly extras: TextEdit[] = [];
  keyCount = 0;

  private readonly scanner: Scanner;
  /** The end of the token before the scanner's. */
  private done = 0;
  /** The bounds of the entries of all containers that are open, up to `pendingCount`. */
  private readonly pending: number[] = [];
  private pendingCount = 0;

  /** It skips the entries that are in `extents`, and adds the long ones. */
  constructor(
    text: string,
    offset: number,
    private readonly extents: Extents,
    private readonly options = { stopsAtFault: false },
  ) {
    this.scanner = new Scanner(text, offset);
    if (this.advance() === "end") return;
    const { start } = this.scanner;
    if (this.skipValue(0)) this.range = { offset: start, length: this.done - start };
    if (!this.isAt("end")) this.fail("end");
    this.pending.length = 0;
  }

  private skipValue(depth: number): boolean {
    const { token } = this.scanner;
    if (token === "string" || token === "literal") this.advance();
    else if (token === "{" || token === "[") this.skipContainer(token === "{" ? "}" : "]", depth);
    else return this.fail("value");
    return true;
  }

  private skipContainer(closer: "}" | "]", depth: number): void {
    const { scanner, pending, pendingCount: first } = this;
    const { start } = scanner;
    const known = depth === 1 ? this.extents.get(start) : undefined;
    if (depth >= LIMITS.nesting) this.fail("too-deep");
    if (depth >= DEEPEST) this.stop();
    if (known) scanner.end = Math.min(known.end, scanner.text.length);
    else this.skipEntries(closer, depth + 1);
    const end = known?.end ?? scanner.start + 1;
    if (depth === 0) this.bounds = pending.slice(0, this.pendingCount);
    const isCutShort = this.options.stopsAtFault && this.fault;
    if (!known && !isCutShort && end - start >= WORTH_KEEPING)
      this.extents.set(start, { end, bounds: pending.slice(first, this.pendingCount) });
    this.pendingCount = first;
    this.advance();
    this.done = end;
  }

  private skipEntries(closer: "}" | "]", depth: number): void {
    const { scanner } = this;
    this.advance();
    while (!this.isAt(closer) && !this.isAt("end")) {
      if (!(closer === "}" ? this.skipField(depth) : this.skipItem(depth))) {
        while (!this.isAt(",") && !this.isAt(closer) && !this.isAt("end")) this.advance();
      }
      if (this.isAt(",")) {
        const comma = scanner.start;
        if (this.advance() === closer) this.extras.push({ offset: comma, length: 1, text: "" });
        else if (this.isAt("end")) this.fail(closer === "}" ? "key" : "value");
      } else if (!this.isAt(closer) && !this.isAt("end")) this.fail(",");
    }
    if (this.isAt("end")) this.fail(closer);
  }

  private skipItem(depth: number): boolean {
    const { start } = this.scanner;
    const isThere = this.skipValue(depth);
    this.addEntry(start, isThere ? this.done : start);
    return isThere;
  }

  private skipField(depth: number): boolean {
    const { start } = this.scanner;
    if (!this.isAt("string")) return this.fail("key");
    this.keyCount++;
    const hasColon = this.advance() === ":" || this.fail(":");
    if (hasColon) this.advance();
    const isWhole = hasColon && this.skipValue(depth);
    this.addEntry(start, this.done);
    return isWhole;
  }

  private addEntry(start: number, end: number): void {
    this.pending[this.pendingCount++] = start;
    this.pending[this.pendingCount++] = end;
  }

  private isAt(token: Token): boolean {
    return this.scanner.token === token;
  }

  private advance(): Token {
    const { scanner } = this;
    this.done = scanner.end;
    const token = scanner.scan();
    return token === "comment" || scanner.fault !== undefined ? this.passOddTokens() : token;
  }

  private passOddTokens(): Token {
    for (const { scanner } = this; ; scanner.scan()) {
      if (this.isAt("comment")) this.extras.push({ ...scanner.range, text: "" });
      if (scanner.fault) this.fail(scanner.fault);
      if (!this.isAt("comment") && !this.isAt("stray")) return scanner.token;
    }
  }

  private fail(kind: SyntaxFault): false {
    this.fault ??= { kind, ...this.scanner.range };
    if (this.options.stopsAtFault) this.stop();
    return false;
  }

  private stop(): void {
    this.scanner.end = this.scanner.text.length;
    this.scanner.scan();
  }
}
