// The way of a text that has no fault. JSON.parse is several times faster than a parser that can say what is wrong.
import { LIMITS } from "../base/limits";

const [SPACE, QUOTE, STAR, COMMA, SLASH, COLON] = [32, 34, 42, 44, 47, 58];
const [OPEN_BRACKET, BACKSLASH, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [91, 92, 93, 123, 125];

const LINE_COMMENT = /\/\/[^\r\n]*/y;
const BLOCK_COMMENT = /\/\*[^]*?\*\//y;

/** The value of JSON with comments and trailing commas, unless it is empty, faulty, too deep or repeats a key. */
export function quickParse(text: string): { value: unknown } | undefined {
  const plain = toPlainJson(text);
  try {
    const value: unknown = plain && JSON.parse(plain.json);
    return plain?.keys === countKeys(value) ? { value } : undefined;
  } catch {
    return undefined;
  }
}

function toPlainJson(text: string): { json: string; keys: number } | undefined {
  const pieces: string[] = [];
  let [from, keys, depth, previous] = [Number(text.startsWith("\uFEFF")), 0, 0, OPEN_BRACKET];
  // The last comma that followed a value, and the piece that will hold it.
  let [comma, commaPiece, commaPieceStart] = [-1, 0, 0];
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) continue;
    if (code === QUOTE) {
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++) if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (code === COLON) keys++;
    else if (code === COMMA) {
      if (previous === OPEN_BRACKET || previous === OPEN_BRACE) return undefined;
      comma = at;
      commaPiece = pieces.length;
      commaPieceStart = from;
    } else if (code === OPEN_BRACKET || code === OPEN_BRACE) {
      if (++depth > LIMITS.nesting) return undefined;
    } else if (code === CLOSE_BRACKET || code === CLOSE_BRACE) {
      depth--;
      if (previous === COMMA) {
        pieces.push(text.slice(from, (from = at)));
        const [piece = "", offset] = [pieces[commaPiece], comma - commaPieceStart];
        pieces[commaPiece] = piece.slice(0, offset) + piece.slice(offset + 1);
      }
    } else if (code === SLASH) {
      const comment = text.charCodeAt(at + 1) === STAR ? BLOCK_COMMENT : LINE_COMMENT;
      comment.lastIndex = at;
      if (!comment.test(text)) return undefined;
      pieces.push(text.slice(from, at), " ");
      at = (from = comment.lastIndex) - 1;
      continue;
    }
    previous = code;
  }
  return { json: pieces.join("") + text.slice(from), keys };
}

function countKeys(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else for (const key in value) count += 1 + countKeys((value as Record<string, unknown>)[key]);
  return count;
}
