import type { TextEdit } from "../../json/edit/differences";

/** A text in pieces. A new version has new pieces only where it was changed, and shares the others. */
export type SharedText = readonly string[];

const PIECE_LENGTH = 4096;

export function share(text: string): SharedText {
  const count = Math.ceil(text.length / PIECE_LENGTH);
  // Pieces of even length, or typing would chip off one character after another.
  const length = Math.ceil(text.length / count);
  return Array.from({ length: count }, (_, index) => text.slice(index * length, (index + 1) * length));
}

export function wholeText(pieces: SharedText): string {
  return pieces.join("");
}

/** Pieces that the two share are not looked into. */
export function isSameText(a: SharedText, b: SharedText): boolean {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return wholeText(a.slice(head, a.length - tail)) === wholeText(b.slice(head, b.length - tail));
}

/** Each change applies to the result of the one before, as in a change event of VS Code. */
export function changeText(text: SharedText, changes: readonly TextEdit[]): SharedText {
  const pieces = [...text];
  // The search for a change's piece goes on from the last one's, as a thousand changes come in order.
  let [first, start] = [0, 0];
  for (const { offset, length, text: inserted } of changes) {
    while (first > 0 && (start > offset || first >= pieces.length)) start -= lengthAt(pieces, --first);
    while (first < pieces.length - 1 && start + lengthAt(pieces, first) <= offset) start += lengthAt(pieces, first++);
    let [last, end] = [first, start + lengthAt(pieces, first)];
    while (last < pieces.length - 1 && end < offset + length) end += lengthAt(pieces, ++last);
    const head = (pieces[first] ?? "").slice(0, offset - start);
    const tail = (pieces[last] ?? "").slice(lengthAt(pieces, last) - (end - offset - length));
    pieces.splice(first, last - first + 1, ...share(head + inserted + tail));
  }
  return pieces;
}

export function applyChanges(text: string, changes: readonly TextEdit[]): string {
  return wholeText(changeText(share(text), changes));
}

function lengthAt(pieces: SharedText, index: number): number {
  return pieces[index]?.length ?? 0;
}
