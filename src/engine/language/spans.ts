// Where each thing that can be selected is written. One pass finds all, and then a look-up costs next to nothing.
import { memoized } from "../base/cache";
import { type ListName, type Selection, START, type Target } from "../edit/selection";
import type { JsonDocument } from "../json/document";
import type { JsonNode } from "../json/node";
import type { TextRange } from "../json/ranges";

export interface Spans extends Record<ListName, TextRange[]> {
  player?: TextRange;
  layers?: TextRange;
}

/** Broken text has none. */
export const findSpans = memoized((json: JsonDocument): Spans => {
  if (json.isBroken) return { objects: [], ground: [] };
  const itemsOf = (list?: JsonNode): JsonNode[] => (list?.type === "list" ? list.entries() : []);
  const [objects, ground, player, layers] = ["objects", "ground", "player", "layers"].map((key) => json.find([key]));
  return { objects: itemsOf(objects), ground: itemsOf(ground), player, layers };
});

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
