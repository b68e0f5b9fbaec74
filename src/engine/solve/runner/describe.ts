import { centreOf, type Point } from "../../base/geometry";
import { millisecondsOf } from "../../base/time";
import type { Runner } from "../../games/runner/runner";
import { inputsOf } from "../../games/shared/keys";
import { boxOf } from "../../physics/body";
import { pathOf, turnsOf } from "../core/path";
import { NOTHING_FOUND, type Band, type ProofReport, type Tightness } from "../core/report";
import { placeName, problemsOf } from "./problems";
import type { Proof } from "./solver";
import type { Trace } from "./trace";
import { widthOf, type Window } from "./windows";

/** A window of fewer ticks than these is tight, or fair. */
const [TIGHT, FAIR] = [8, 15];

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
    bands: proof.windows.flatMap((window) => windowBandOf(window, trace, leastWindow) ?? []),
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

function windowBandOf(window: Window, trace: Trace, leastWindow: number): Band | undefined {
  const { tick, first, isProven } = window;
  const ticks = widthOf(window);
  const points = trace.missing(window, ticks).map(pointOf);
  const at = points[tick - first];
  const isHarsh = isProven && ticks < leastWindow;
  const tightness: Tightness = isHarsh ? "harsh" : ticks < TIGHT ? "tight" : ticks < FAIR ? "fair" : "easy";
  return at && { points: turnsOf(points), at, ticks, isProven, tightness };
}
