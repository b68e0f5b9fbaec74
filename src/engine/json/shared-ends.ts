/** Whole pieces are compared first, which the engine does many times faster than their characters. */
const PIECES = [4096, 1];

/** How many characters two texts have in common at their start. */
export function sharedStart(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let count = 0;
  for (const piece of PIECES) {
    while (count + piece <= most && a.slice(count, count + piece) === b.slice(count, count + piece)) count += piece;
  }
  return count;
}

export function sharedEnd(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  const before = (text: string, count: number, piece: number): string =>
    text.slice(text.length - count - piece, text.length - count);
  let count = 0;
  for (const piece of PIECES) {
    while (count + piece <= most && before(a, count, piece) === before(b, count, piece)) count += piece;
  }
  return count;
}
