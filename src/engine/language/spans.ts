// Where each thing that can be selected is written. One pass finds all, and then a look-up costs next to nothing.
import { START, type ListName, type Selection, type Target } from "../edit/selection";
import type { TextRange } from "../level/locate";
import { Source } from "../text/source";

export interface Spans extends Record<ListName, TextRange[]> {
  player?: TextRange;
  layers?: TextRange;
}

/** Broken text has none. */
export function findSpans(text: string): Spans {
  const spans: Spans = { objects: [], ground: [] };
  const source = new Source(text);
  let start: number | undefined;
  try {
    start = source.outermost()?.[0];
  } catch {
    return spans;
  }
  if (start === undefined || text[start] !== "{") return spans;
  for (const { offset, length } of entriesAt(source, start)) {
    const keyEnd = source.skipString(offset);
    const field: unknown = JSON.parse(text.slice(offset, keyEnd));
    const value = source.skipColon(keyEnd);
    if (field === "player" || field === "layers") spans[field] = { offset: value, length: offset + length - value };
    if ((field === "objects" || field === "ground") && text[value] === "[") spans[field] = entriesAt(source, value);
  }
  return spans;
}

function entriesAt(source: Source, start: number): TextRange[] {
  const bounds = source.entriesOf(start);
  return Array.from({ length: bounds.length / 2 }, (_, index) => {
    const offset = bounds[2 * index] ?? 0;
    return { offset, length: (bounds[2 * index + 1] ?? 0) - offset };
  });
}

export function spanOf(spans: Spans, target: Target): TextRange | undefined {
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
