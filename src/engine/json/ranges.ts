import type { Path } from "./values";

export interface TextRange {
  readonly offset: number;
  readonly length: number;
}

export interface Spot {
  readonly path: Path;
  /** The key instead of the value, or the character at this index of a string. */
  readonly part?: "key" | number;
}

const WRITTEN_CHARACTER = /\\ud[89ab]..\\ud[c-f]..|\\u....|\\.|./gisu;

export function characterRange(text: string, literal: TextRange, index: number): TextRange {
  const start = literal.offset + 1;
  let count = 0;
  for (const match of text.slice(start, literal.offset + literal.length - 1).matchAll(WRITTEN_CHARACTER)) {
    if (count++ === index) return { offset: start + match.index, length: match[0].length };
  }
  return literal;
}

/** Where each character of a string is written, escapes included. */
export function charactersOf(text: string, literal: TextRange): TextRange[] {
  const start = literal.offset + 1;
  const matches = text.slice(start, literal.offset + literal.length - 1).matchAll(WRITTEN_CHARACTER);
  return Array.from(matches, (match) => ({ offset: start + match.index, length: match[0].length }));
}
