// Where each thing that can be selected is written. One pass finds all, and then a look-up costs next to nothing.
import { START, type ListName, type Selection, type Target } from "../edit/selection";
import type { TextRange } from "../json/ranges";
import { Scanner, type ScannedList } from "../json/scanner";

export interface Spans extends Record<ListName, TextRange[]> {
  player?: TextRange;
  layers?: TextRange;
}

/** Broken text has none. */
export function findSpans(text: string, known?: ScannedList): Spans {
  const spans: Spans = { objects: [], ground: [] };
  const scanner = new Scanner(text, { known });
  let start: number | undefined;
  try {
    start = scanner.outermost()?.[0];
  } catch {
    return spans;
  }
  if (start === undefined || text[start] !== "{") return spans;
  for (const { offset, length } of entriesAt(scanner, start)) {
    const { name: field, valueStart: value } = scanner.fieldAt(offset);
    if (field === "player" || field === "layers") spans[field] = { offset: value, length: offset + length - value };
    if ((field === "objects" || field === "ground") && text[value] === "[") spans[field] = entriesAt(scanner, value);
  }
  return spans;
}

function entriesAt(scanner: Scanner, start: number): TextRange[] {
  const bounds = scanner.entriesOf(start);
  return Array.from({ length: bounds.length / 2 }, (_, index) => {
    const offset = bounds[2 * index] ?? 0;
    return { offset, length: (bounds[2 * index + 1] ?? 0) - offset };
  });
}

export function spanOf(spans: Spans, target: Target): TextRange | undefined {
  if (target.type === "tiles") return undefined;
  return target.type === "start" ? spans.player : spans[target.type][target.index];
}

/** The things whose text meets the stretch from `start` to `end`. */
export function targetsIn(spans: Spans, start: number, end: number): Selection {
  const meets = ({ offset, length }: TextRange): boolean => offset <= end && offset + length >= start;
  const targets: Target[] = spans.player && meets(spans.player) ? [START] : [];
  for (const type of ["ground", "objects"] as const) {
    spans[type].forEach((span, index) => meets(span) && targets.push({ type, index }));
  }
  return targets;
}
