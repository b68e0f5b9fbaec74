import { sharedEnd, sharedStart } from "../shared-ends";

export interface TextEdit {
  readonly offset: number;
  readonly length: number;
  readonly text: string;
}

/** `edits` are sorted, don't overlap, and all refer to `text` as it is. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits) {
    if (edit.offset < done || edit.offset + edit.length > text.length) {
      throw new Error(`the edit at offset ${edit.offset} is out of order, or outside the text`);
    }
    result += text.slice(done, edit.offset) + edit.text;
    done = edit.offset + edit.length;
  }
  return result + text.slice(done);
}

/** The edits that turn `old`, which lies at `offset`, into `text`, leaving alone what they share at each end. */
export function differences(offset: number, old: string, text: string): TextEdit[] {
  if (old === text) return [];
  const [oldComma, newComma] = [Number(old.startsWith(",")), Number(text.startsWith(","))];
  const [oldRest, newRest] = [old.slice(oldComma), text.slice(newComma)];
  // A comma that comes or goes before a comment is an edit of its own, so that the comment isn't typed again.
  if (oldComma !== newComma && oldRest.slice(0, keptStart(oldRest, newRest)).includes("/")) {
    const comma = { offset, length: oldComma, text: text.slice(0, newComma) };
    return [comma, ...differences(offset + oldComma, oldRest, newRest)];
  }
  const start = keptStart(old, text);
  const end = keptEnd(old.slice(start), text.slice(start));
  return [{ offset: offset + start, length: old.length - start - end, text: text.slice(start, text.length - end) }];
}

function keptStart(a: string, b: string): number {
  const count = sharedStart(a, b);
  return splitsPair(a, count) || splitsPair(b, count) ? count - 1 : count;
}

function keptEnd(a: string, b: string): number {
  const count = sharedEnd(a, b);
  return splitsPair(a, a.length - count) || splitsPair(b, b.length - count) ? count - 1 : count;
}

/** An editor has no position inside CRLF or inside a surrogate pair. */
function splitsPair(text: string, offset: number): boolean {
  return offset > 0 && (text.startsWith("\r\n", offset - 1) || (text.codePointAt(offset - 1) ?? 0) > 0xffff);
}
