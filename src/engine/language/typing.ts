// The key or value that is being typed, which is all that a completion may replace.
import { JsonDocument, type Location } from "../json/document";
import type { TextRange } from "../json/ranges";
import { Scanner } from "../json/scanner";

export interface Typing {
  /** Absent between tokens and in a number. */
  readonly range?: TextRange;
  /** The text with both quotes of that key or value, so that what follows it is read rightly, and the cursor in it. */
  readonly text: string;
  readonly offset: number;
  readonly location: Location;
}

const [WORD_BEFORE, WORD_AFTER] = [/[^\s"'“”‘’,:{}[\]]*$/, /^[^\s"'“”‘’,:{}[\]]*/];
const LONGEST_WORD = 1024;

/** Absent in a comment, after a closing quote, and where a quote that is lost earlier in the line leaves it open what is text. */
export function typingAt(text: string, offset: number): Typing | undefined {
  const scanner = new Scanner(text);
  const mended = (start: number, end: number, words: string, cursor: number): Typing => {
    const whole = `${text.slice(0, start)}"${words}"${text.slice(end)}`;
    const at = start + 1 + Math.min(cursor, words.length);
    return {
      range: { offset: start, length: end - start },
      text: whole,
      offset: at,
      location: new JsonDocument(whole).locationAt(at),
    };
  };
  const after = WORD_AFTER.exec(text.slice(offset, offset + LONGEST_WORD))?.[0] ?? "";
  const lineStart = text.lastIndexOf("\n", offset - 1) + 1;

  for (scanner.scan(); scanner.start < offset; scanner.scan()) {
    const { start, end } = scanner;
    if (end < lineStart) continue;
    const token = scanner.written;
    if (scanner.token === "comment" && (offset < end || (offset === end && !token.endsWith("*/")))) return undefined;
    if (scanner.token !== "string" || end === lineStart) continue;
    const isClosed = /^"(?:[^"\\]|\\.)*"$/.test(token) && !hasRunOn(token, text.slice(end, end + 3));
    if (end < offset && isClosed) continue;
    if (end < offset || (end === offset && /."$/.test(token))) return undefined;
    if (isClosed) return mended(start, end, token.slice(1, -1), offset - start - 1);
    const words = text.slice(start + 1, offset);
    return /[,:{}[\]]/.test(words) ? undefined : mended(start, offset + after.length, words + after, words.length);
  }

  const before = WORD_BEFORE.exec(text.slice(Math.max(0, offset - LONGEST_WORD), offset))?.[0] ?? "";
  if (before === "" && text.charAt(offset) === '"') return typingAt(text, offset + 1);
  const [start, end] = [offset - before.length, offset + after.length];
  const opener = /['“‘]/.test(text.charAt(start - 1)) ? 1 : 0;
  if (!opener && !/^(?:[\p{L}#$]|\.+\/)/u.test(before + after))
    return { text, offset, location: new JsonDocument(text).locationAt(offset) };
  const closer = /^["'”’](?![\p{L}$])/u.test(text.slice(end, end + 2)) ? 1 : 0;
  return mended(start - opener, end + closer, before + after, before.length);
}

/** Whether the quote that ends a string is really the one that opens the next. */
function hasRunOn(token: string, next: string): boolean {
  return /^[^\s",:}\]/]|^\/[^/*]/.test(next) || (/[,:]\s*"$/.test(token) && !/^\s*(?:[,:}\]](?!":)|$)/.test(next));
}
