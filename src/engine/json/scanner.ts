// The tokens of JSON with comments. It builds no string, which makes it several times faster than jsonc-parser's.
import type { TextRange } from "./ranges";

/** A `literal` is a number, true, false or null. A `stray` is a word that JSON doesn't have. */
export type Token = "{" | "}" | "[" | "]" | "," | ":" | "string" | "literal" | "comment" | "stray" | "end";

export type TokenFault = "stray" | "open-comment" | "open-string" | "escape" | "unicode" | "control" | "short-number";

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE, COMMA, SLASH, ZERO, NINE] = [9, 10, 13, 32, 34, 44, 47, 48, 57];
const [BACKSLASH, CLOSE_BRACKET] = [92, 93];

/** The tokens of one character, by its code. */
const MARKS = Array.from({ length: 128 }, (_, code) =>
  (["{", "}", "[", "]", ",", ":"] as const).find((mark) => mark.charCodeAt(0) === code),
);

export const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const LINE_COMMENT = /\/\/[^\r\n]*/y;
/** Also one that lacks its last digit. */
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.(?!\d)|(?:\.\d+)?(?:[eE][-+]?\d*)?)/y;
const KEYWORD = /(?:true|false|null)(?![^ \t\r\n{}[\]",:/])/y;
const WORD = /[-/]|[^ \t\r\n{}[\]",:/]+/y;

const isDigit = (code: number): boolean => code >= ZERO && code <= NINE;

/** Takes any text, from any offset. */
export class Scanner {
  token: Token = "end";
  /** What is wrong with the token. */
  fault: TokenFault | undefined = undefined;
  start: number;
  end: number;

  constructor(
    readonly text: string,
    offset = 0,
  ) {
    this.start = this.end = offset === 0 && text.startsWith("\uFEFF") ? 1 : offset;
  }

  get range(): TextRange {
    return { offset: this.start, length: this.end - this.start };
  }

  get written(): string {
    return this.text.slice(this.start, this.end);
  }

  /** Goes to the next token, past white space. */
  scan(): Token {
    const { text } = this;
    this.fault = undefined;
    for (let at = this.end; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === LINE_FEED || code === TAB || code === RETURN) continue;
      this.start = at;
      this.end = at + 1;
      return (this.token = MARKS[code] ?? this.read(code));
    }
    this.start = this.end = text.length;
    return (this.token = "end");
  }

  /** Goes past comments and strays too. */
  next(): Token {
    do this.scan();
    while (this.token === "comment" || this.token === "stray");
    return this.token;
  }

  private read(first: number): Token {
    return first === QUOTE ? this.readString() : first === SLASH ? this.readComment() : this.readWord(first);
  }

  /** One that is never closed ends with its line. */
  private readString(): Token {
    const { text } = this;
    let at = this.end;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) {
        this.end = at + 1;
        return "string";
      } else if (code === BACKSLASH) {
        if (this.take(ESCAPE, at)) at = this.end - 1;
        else this.fault = text[at + 1] === "u" ? "unicode" : "escape";
      } else if (code < SPACE) {
        if (code === LINE_FEED || code === RETURN) break;
        this.fault = "control";
      }
    }
    this.end = at;
    this.fault = "open-string";
    return "string";
  }

  private readComment(): Token {
    if (this.text[this.end] !== "*") return this.take(LINE_COMMENT) ? "comment" : this.readWord(SLASH);
    const close = this.text.indexOf("*/", this.start + 2);
    this.end = close < 0 ? this.text.length : close + 2;
    if (close < 0) this.fault = "open-comment";
    return "comment";
  }

  private readWord(first: number): Token {
    // Most words are plain whole numbers, which need no pattern.
    if (isDigit(first)) {
      let next = this.text.charCodeAt(this.end);
      while (first !== ZERO && isDigit(next)) next = this.text.charCodeAt(++this.end);
      if (next === COMMA || next === CLOSE_BRACKET) return "literal";
    }
    if (this.take(NUMBER)) {
      if (!isDigit(this.text.charCodeAt(this.end - 1))) this.fault = "short-number";
    } else if (!this.take(KEYWORD)) {
      this.take(WORD);
      return (this.fault = "stray");
    }
    return "literal";
  }

  private take(pattern: RegExp, at = this.start): boolean {
    pattern.lastIndex = at;
    const isThere = pattern.test(this.text);
    if (isThere) this.end = pattern.lastIndex;
    return isThere;
  }
}

/** `text` with each token as `spell` gives it, and the white space as it was. */
export function respell(text: string, spell: (token: Token, written: string) => string): string {
  const scanner = new Scanner(text);
  let result = "";
  for (let done = 0; done < text.length; done = scanner.end) {
    const token = scanner.scan();
    result += text.slice(done, scanner.start) + spell(token, scanner.written);
  }
  return result;
}
