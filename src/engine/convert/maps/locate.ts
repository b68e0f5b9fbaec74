// From a place in the level that a map has become, to the map's own layer, object and cell, and its text.
import { JsonDocument } from "../../json/document";
import type { TextRange } from "../../json/ranges";
import type { Problem } from "../../level/problems";
import { nameOf } from "./account";
import type { Built, Origin } from "./build";
import type { Trail } from "./plan";

/** As far as the trail leads. */
export function rangeAt(trail: Trail, text: string): TextRange {
  let range = { offset: 0, length: 0 };
  for (const step of trail) {
    const pattern = new RegExp(step, "g");
    pattern.lastIndex = range.offset;
    const match = pattern.exec(text);
    if (match) range = { offset: match.index, length: match[0].length };
  }
  return range;
}

export class Locator {
  private readonly json: JsonDocument;

  constructor(
    private readonly built: Built,
    private readonly mapText: string,
    private readonly levelText: string,
    private readonly start: Origin | undefined,
  ) {
    this.json = new JsonDocument(levelText);
  }

  /** A problem of the level, as one of the map. */
  locate(problem: Problem): Problem {
    return this.at(this.originOf(problem), problem);
  }

  at(origin: Origin | undefined, problem: Problem): Problem {
    const range = rangeAt(origin?.shape?.trail ?? origin?.layer.trail ?? this.built.context.plan.trail, this.mapText);
    const message = origin ? `${nameOf(origin)}: ${problem.message}` : problem.message;
    return { ...problem, ...range, message, suggestion: undefined };
  }

  private originOf({ path, offset, elsewhere }: Problem): Origin | undefined {
    const [field, index, part, row] = path;
    if (elsewhere) return undefined;
    if (field === "player") return this.start;
    if ((field !== "layers" && field !== "objects") || typeof index !== "number") return undefined;
    const origin = this.built.origins[field][index];
    if (!origin?.cell || part !== "rows" || typeof row !== "number") return origin && { ...origin, cell: undefined };
    const column = Array.from(this.levelText.slice(this.json.rangeOf({ path }).offset + 1, offset)).length;
    return { ...origin, cell: [origin.cell[0] + column, origin.cell[1] + row] };
  }
}
