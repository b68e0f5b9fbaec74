import { characterRange, type Spot, type TextRange } from "./ranges";
import { Scanner } from "./scanner";
import type { Path } from "./values";

interface Wanted {
  readonly children: Map<string | number, Wanted>;
  key?: TextRange;
  value?: TextRange;
}

/** Finds the range of each spot in a text that parses. A value that isn't there gets the range of its nearest parent. */
export function locate<Item extends Spot>(
  text: string,
  spots: readonly Item[],
  // The parser has applied the limit, and a pasted or typed value is wrapped in more brackets since.
  scanner = new Scanner(text, { nesting: Infinity }),
): [Item, TextRange][] {
  if (spots.length === 0) return [];
  const root: Wanted = { children: new Map() };
  const trails = spots.map((spot) => ({ spot, trail: want(root, spot.path) }));
  const bounds = scanner.outermost();
  if (bounds) findRanges(scanner, root, ...bounds);
  return trails.map(({ spot, trail }) => {
    const found = trail.findLast((step) => step.value);
    // Underlining a whole file would hide every other problem in it.
    if (!found?.value || found === root) return [spot, { offset: root.value?.offset ?? 0, length: text ? 1 : 0 }];
    if (spot.part === "key") return [spot, found.key ?? found.value];
    return [spot, spot.part === undefined ? found.value : characterRange(text, found.value, spot.part)];
  });
}

function want(root: Wanted, path: Path): Wanted[] {
  let node = root;
  const descend = (segment: string | number): Wanted => {
    const child = node.children.get(segment) ?? { children: new Map() };
    node.children.set(segment, child);
    return (node = child);
  };
  return [root, ...path.map(descend)];
}

function findRanges(scanner: Scanner, node: Wanted, start: number, end: number): void {
  node.value = { offset: start, length: end - start };
  const bracket = scanner.text[start];
  if (node.children.size === 0 || (bracket !== "[" && bracket !== "{")) return;
  const bounds = scanner.entriesOf(start);
  for (let index = 0; 2 * index < bounds.length; index++) {
    const from = bounds[2 * index] ?? start;
    const field = bracket === "{" ? scanner.fieldAt(from) : undefined;
    const child = node.children.get(field?.name ?? index);
    if (!child) continue;
    if (field) child.key = { offset: from, length: field.keyEnd - from };
    findRanges(scanner, child, field?.valueStart ?? from, bounds[2 * index + 1] ?? end);
  }
}
