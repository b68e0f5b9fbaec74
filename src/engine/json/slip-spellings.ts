// Where a key or a value ends, and how JSON spells it, whatever became of its quotes.
import { quote, shorten } from "../base/quote";
import { ESCAPE, Scanner, type Token } from "./scanner";

/** Each from the innermost container outward. */
export interface Place {
  readonly closers: string;
  readonly keys: readonly string[];
}

export interface Spelling {
  /** Given if that is before the first character that shows. */
  readonly start?: number;
  readonly end: number;
  readonly json: string;
  /** Both are absent if it is sound as it is written. */
  readonly message?: string;
  readonly title?: string;
}

/** A line is not searched further than this for the end of a value. */
const LONGEST = 2000;

const QUOTES = "\"'`‘’“”„‚«»";
const [QUOTE, UNQUOTED] = [`[${QUOTES}]`, `[^${QUOTES}\\r\\n]`];
const BARE_KEY = String.raw`[\p{L}_$][\p{L}\p{N}_$-]*`;
const QUOTED_KEY = String.raw`${QUOTE}(?:${UNQUOTED}{0,200}|\\?.)${QUOTE}\s*:`;

/** The start of a field, with or without its quotes. */
export const KEY = String.raw`${QUOTE}|(?:${BARE_KEY}|\S)${QUOTE}?[ \t]*[:=]`;

const AFTER_VALUE = /[ \t]*(?:[,}\]\r\n]|\/[/*]|$)/y;

/** Other languages write these for a value that is lacking, and quotes wouldn't help. */
export const NO_VALUE = /^[-+]?(?:NaN|Infinity|undefined|None)$/;

const TEXT_FIELDS = new Set(["$schema", "name", "description", "prefab", "color", "path", "mark"]);
const isPicture = ({ keys, closers }: Place): boolean =>
  closers.startsWith("]") && (keys[0] === "rows" || keys[0] === "frames");
const takesText = (place: Place): boolean =>
  place.closers.startsWith("]")
    ? isPicture(place) || place.keys[0] === "use"
    : TEXT_FIELDS.has(place.keys[0] ?? "") || place.keys[1] === "legend";

function match(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** The token at `at`, if it is one of these and has no fault. */
function soundAt(text: string, at: number, ...tokens: Token[]): Spelling | undefined {
  const scanner = new Scanner(text, at);
  return tokens.includes(scanner.scan()) && !scanner.fault ? { end: scanner.end, json: scanner.written } : undefined;
}

function lineAt(text: string, at: number): string {
  return /^[^\r\n]*/.exec(text.slice(at, at + LONGEST))?.[0] ?? "";
}

/** A comment that starts with # or a single /. With no `place`, a field's value is due. */
export function oddCommentAt(text: string, at: number, place: Place | undefined): string | undefined {
  // It is no key of a legend.
  if (place && !(place.closers.startsWith("]") && takesText(place))) {
    return match(/[#/](?!["']?[ \t]*:)[^\r\n]*/y, text, at);
  }
  // Nor is it a colour, or a row that has lost a quote.
  return match(/[#/]+ +\p{L}{2}(?:[^"\r\n]|"[^"\r\n]*")*(?![^\r\n])/uy, text, at);
}

const LOOSE_KEYS = [
  String.raw`(${QUOTE})(${UNQUOTED}+?|.)(${QUOTE})(?=[ \t]*[:=])`,
  String.raw`(${QUOTE})([^"]${UNQUOTED}*?)()(?=[ \t]*:)`,
  String.raw`()([\p{L}\p{N}_$][^"=,:{}[\]]*?)(${QUOTE}?)(?=[ \t]*[:=])`,
  String.raw`()([^\s"])("?)(?=[ \t]*:)`,
].map((source) => new RegExp(`^${source}`, "u"));

export function keyAt(text: string, at: number): Spelling | undefined {
  const sound = soundAt(text, at, "string");
  if (sound && match(/\s*[:=]|\s+["[{\d]/y, text, sound.end)) return sound;
  const line = lineAt(text, at);
  const [, opener = "", words, closer = ""] = LOOSE_KEYS.map((pattern) => pattern.exec(line)).find(Boolean) ?? [];
  return words === undefined ? sound : requoted(at, { opener, words, closer });
}

export function spellingAt(text: string, at: number, place: Place): Spelling | undefined {
  const sound = soundAt(text, at, "string", "literal");
  const isInObject = place.closers.startsWith("}");
  const hasDecimalComma = isInObject && sound && match(/,\d+\s*[,}]/y, text, sound.end);
  if (sound && !hasDecimalComma && match(AFTER_VALUE, text, sound.end) !== undefined) return sound;

  const line = lineAt(text, at);
  const literal = takesText(place) ? undefined : literalIn(line, isInObject);
  if (literal) return { ...literal, end: at + literal.end };
  const written = textIn(line, place);
  if (!written) return sound;
  if (written.opener !== "") return requoted(at, written);
  if (isPicture(place)) {
    const start = startOfRow(text, at);
    return { ...requoted(start, { ...written, words: text.slice(start, at) + written.words }), start };
  }
  if (!takesText(place) && NO_VALUE.test(written.words)) return undefined;
  const isWord = takesText(place) ? /^[\p{L}\p{N}\p{S}#_.]/u.test(line) : isInObject && /^[\p{L}#_$]/u.test(line);
  return isWord && !(sound?.json === "null" && written.words === "null") ? requoted(at, written) : sound;
}

const NUMBER = /^(?:([-−–]) ?|\+)?(?=[.]?\d)(\d*)(?:\.(\d*))?([eE][-+]?\d+)?(?![\p{L}\p{N}._])/u;

function literalIn(line: string, allowsComma: boolean): Spelling | undefined {
  const spelt = (written: string, json: string, message: string): Spelling => ({
    end: written.length,
    json,
    ...(written !== json && { message, title: `Change to ${shorten(json)}` }),
  });
  const [word] = /^(?:true|false|null)(?![\p{L}\p{N}"-]| \p{L}+\b(?!\s*:))/iu.exec(line) ?? [];
  if (word) return spelt(word, word.toLowerCase(), `write ${word.toLowerCase()} in lower case`);

  const number = NUMBER.exec(allowsComma ? line.replace(/^(-?\d+),(?=\d+\s*([,}]|$))/, "$1.") : line);
  if (!number) return undefined;
  const [{ length }, minus, whole = "", fraction, exponent = ""] = number;
  const digits =
    whole.replace(/^0+/, "").padStart(1, "0") + (fraction === undefined ? "" : `.${fraction.padEnd(1, "0")}`);
  const [written, json] = [line.slice(0, length), (minus ? "-" : "") + digits + exponent];
  const cause = /^0\d/.test(whole) ? "a number can't start with 0" : `${quote(written)} is not a number in JSON`;
  return spelt(written, json, `${cause}: write ${shorten(json)}`);
}

interface Written {
  /** Each of the two is one quote, or empty. */
  readonly opener: string;
  readonly words: string;
  readonly closer: string;
}

/** Text ends at a quote or before the next item. Failing both, it ends where it first could. */
function textIn(line: string, place: Place): Written | undefined {
  const opener = QUOTES.includes(line.charAt(0)) ? line.charAt(0) : "";
  let open: Written | undefined;
  for (let end = opener.length; end <= line.length && end < LONGEST; end++) {
    const [words, closer] = [line.slice(opener.length, end), line.charAt(end)];
    if (closes({ opener, words, closer }, place) && sequelOf(line.slice(end + 1), place, opener, true)) {
      return hasSoundQuotes(words) ? { opener, words, closer } : open;
    }
    // A row's spaces are cells.
    if (isPicture(place) && /^ +[,\]]/.test(line.slice(end))) continue;
    const sequel = sequelOf(line.slice(end), place, opener, false);
    if (sequel && !/(?<!\\)"/.test(words) && (opener || words)) open ??= { opener, words, closer: "" };
    if (sequel === "certain" && !(words.endsWith("\\") && closer === '"')) break;
  }
  return open;
}

function closes({ opener, words, closer }: Written, place: Place): boolean {
  if (closer === "" || !QUOTES.includes(closer)) return false;
  if (words.endsWith("\\") && words.includes(`\\${closer}`)) return false;
  // After any other start, it is as likely an apostrophe.
  const isSingle = (mark: string): boolean => /['`‘’‚]/.test(mark);
  return !isSingle(closer) || isSingle(opener) || (!isPicture(place) && /^[^\s'`‘’]+$/.test(words));
}

/** Double quotes within a text are taken for part of it if they come in pairs around words, or are typed twice. */
function hasSoundQuotes(words: string): boolean {
  const inner = words.replace(/\\./g, "").replace(/(?<![\p{L}\p{N}])"[^\s",:][^"]*"(?!\s*:)/gu, "");
  return /^"?[^"]*"?$/.test(inner);
}

const NEXT_FIELD = new RegExp(String.raw`^(?:${QUOTED_KEY}|"${BARE_KEY}:|(?:${BARE_KEY}|\S)":)`, "u");
const NEXT_BARE_FIELD = new RegExp(String.raw`^(?:${BARE_KEY}|\S)\s*[:=]`, "u");
const NEXT_ITEM = /^[[\s]*(?:\{|"(?![\s,\]}]*$))/;

/** Whether `rest`, of a line, is what follows a value: for certain, or only possibly, as it could be more text. */
function sequelOf(rest: string, place: Place, opener: string, isClosed: boolean): "certain" | "possible" | undefined {
  const [gap = "", brackets = "", comma = ""] = /^((?:\s*[}\]])*)\s*([,;]?)\s*/.exec(rest) ?? [];
  const closed = brackets.replace(/\s/g, "");
  if (!place.closers.startsWith(closed)) return undefined;
  const [next, closer] = [rest.slice(gap.length), place.closers.charAt(closed.length)];
  if (next === "" || (comma && closer && next.startsWith(closer) && !isPicture(place))) return "possible";
  if (gap === "") return undefined;
  if (/^\/[/*]/.test(next)) return comma ? "certain" : "possible";
  if (/^#\s+\p{L}/u.test(next)) return "possible";
  if (closer === "}") {
    if (NEXT_FIELD.test(next)) return comma || /:\s*["[{\d-]/.test(next) ? "certain" : undefined;
    if (!comma || !NEXT_BARE_FIELD.test(next)) return undefined;
    // Prose has colons too, but no JSON after them.
    return opener === "" || /^[^:=]*.\s*(?:["'‘“[{\d-]|true|false)/.test(next) ? "possible" : undefined;
  }
  if (comma && (NEXT_ITEM.test(next) || (!isPicture(place) && QUOTES.includes(next.charAt(0))))) return "certain";
  if (/^"[^,\]]/.test(next)) return "possible";
  // In a row, commas and single quotes are cells, unless they part it from the next just as usual.
  const isParted = !isPicture(place) || closed !== "" || (isClosed && gap.length <= 2 && next.startsWith(opener));
  return comma && isParted ? "possible" : undefined;
}

/** A row that has lost its opening quote keeps its leading spaces: it starts below its neighbour's quote. */
function startOfRow(text: string, at: number): number {
  const lines = text.slice(Math.max(0, at - LONGEST), at).split("\n");
  const [above = "", own = ""] = [lines.at(-2), lines.at(-1)];
  if (own.trim() !== "") return at - (/(?:, ?|\[)( *)$/.exec(own)?.[1]?.length ?? 0);
  const below = text.slice(at, at + LONGEST).split("\n")[1] ?? "";
  const indent = [below, above]
    .map((line) => /^[ \t]*(?=".*",?\s*$)/.exec(line)?.[0])
    .find((found) => found !== undefined);
  return at - own.slice(indent?.length ?? Infinity).length;
}

const ESCAPES = new RegExp(ESCAPE.source, "g");

function requoted(start: number, written: Written): Spelling {
  const { opener, words, closer } = written;
  const isDoubled = opener === '"' && closer === '"' && /^"[^"]*"?$|^[^"]*[^"\\]"$/.test(words);
  const kept = isDoubled ? words.replace(/^"|"$/g, "") : opener === "'" ? words.replaceAll("\\'", "'") : words;
  // Beside a backslash that is no escape, as in a Windows path, \n and \t are none either.
  const isRaw = kept.replace(ESCAPES, "").includes("\\") || opener + closer === "";
  const pieces = isRaw ? /\\["\\]|[^]/g : new RegExp(`${ESCAPE.source}|[^]`, "g");
  const json = `"${kept.replace(pieces, (piece) => (piece.length > 1 || piece > "~" ? piece : JSON.stringify(piece).slice(1, -1)))}"`;
  const title = opener === '"' && closer === "" ? "Add the closing quote" : `Change to ${shorten(json)}`;
  const end = start + opener.length + words.length + closer.length;
  return { end, json, title, message: isDoubled ? "this text has a quote twice: remove one" : faultOf(written) };
}

function faultOf({ opener, words, closer }: Written): string {
  if (/[^"]/.test(opener + closer)) return 'JSON takes only straight double quotes: write "';
  if (opener + closer === "") return `${shorten(words)} needs double quotes around it`;
  if (opener === "") return 'this text is never opened: add a " before it';
  if (closer === "") return 'this text is never closed: add a " after it';
  const rest = words.replace(ESCAPES, "");
  if (rest.includes("\\")) return "a backslash starts an escape: write \\\\ for a backslash, and / in a path";
  if (rest.includes('"')) return 'a double quote ends a text: write \\" for one within it';
  return "this text holds a tab or another control character: write \\t, or use spaces";
}
