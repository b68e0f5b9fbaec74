import { centreOf, TOUCH, type Point } from "../geometry";
import { millisecondsOf } from "../level/time";
import { boxOf } from "../physics/body";
import { inputsOf } from "../rules/keys";
import type { Runner } from "../runner/runner";
import { placeName, problemsOf } from "./problems";
import { NOTHING_FOUND, type Band, type ProofReport, type Tightness } from "./report";
import type { Proof } from "./solver";
import { widthOf, type Window } from "./stretch";
import type { Trace } from "./trace";

/** A window of fewer ticks than these is tight, or fair. */
const [TIGHT, FAIR] = [8, 15];

/** A route with more corners than this is drawn with fewer. */
const MOST_POINTS = 30_000;

const pointOf = (runner: Runner): Point => centreOf(boxOf(runner));

export function reportOf(proof: Proof, text: string, leastWindow: number, isFinal: boolean): ProofReport {
  const { trace } = proof;
  const [last, problems] = [trace.states.at(-1), problemsOf(proof, text, leastWindow, isFinal)];
  return {
    ...NOTHING_FOUND,
    verdict: proof.verdict,
    summary: summaryOf(proof, problems.find(({ code }) => code === "impossible")?.message, isFinal),
    isFinal,
    inputs: inputsOf(proof.presses),
    path: pathOf(trace.states.map(pointOf)),
    end: last && boxOf(last),
    bands: proof.windows.flatMap((window) => bandOf(window, trace, leastWindow) ?? []),
    problems,
  };
}

function summaryOf(proof: Proof, obstacle: string | undefined, isFinal: boolean): string {
  const { verdict, furthest = 0, presses, windows, hasAllWindows } = proof;
  if (verdict === "impossible") return `Impossible: ${obstacle ?? "no run wins"}`;
  if (verdict === "undecided") return `${isFinal ? "Undecided" : "Checking"}: got to ${placeName(furthest)}`;
  if (presses.length === 0) return "Beatable with no press";
  const [tightest] = windows.toSorted((a, b) => widthOf(a) - widthOf(b));
  if (!tightest || !hasAllWindows) return "Beatable";
  return `Beatable · tightest press ${tightest.isProven ? "" : "at least "}${millisecondsOf(widthOf(tightest))} ms`;
}

function bandOf(window: Window, trace: Trace, leastWindow: number): Band | undefined {
  const { tick, first, isProven } = window;
  const ticks = widthOf(window);
  const points = trace.missing(window, ticks).map(pointOf);
  const at = points[tick - first];
  const isHarsh = isProven && ticks < leastWindow;
  const tightness: Tightness = isHarsh ? "harsh" : ticks < TIGHT ? "tight" : ticks < FAIR ? "fair" : "easy";
  return at && { points: cornersOf(points), at, ticks, isProven, tightness };
}

export function pathOf(points: readonly Point[]): Float64Array {
  const corners = cornersOf(points);
  const path = new Float64Array(2 * corners.length);
  corners.forEach((corner, index) => path.set(corner, 2 * index));
  return path;
}

/** Leaves out the points in the middle of a straight line. */
function cornersOf(points: readonly Point[]): Point[] {
  const corners = points.filter((point, index) => {
    const before = points[index - 1];
    const after = points[index + 1];
    if (!before || !after) return true;
    const inX = point[0] - before[0];
    const inY = point[1] - before[1];
    const outX = after[0] - point[0];
    const outY = after[1] - point[1];
    const isStanding = inX === 0 && inY === 0;
    return !isStanding && (Math.abs(inX * outY - outX * inY) > TOUCH || inX * outX + inY * outY <= 0);
  });
  const every = Math.ceil(corners.length / MOST_POINTS);
  return corners.filter((_, index) => index % every === 0 || index === corners.length - 1);
}
