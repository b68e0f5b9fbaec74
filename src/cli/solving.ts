// One level's verdict, as `solve` and `diff` both find and print it.
import { setFlagsFromString } from "node:v8";
import type { Finding, Level } from "../engine/level";
import { dataOfProof, type ProofReport, type ProofSearch } from "../engine/solve";
import { EXIT, Failure, type Values } from "./command";
import { findingsIn, type LevelFile, problemsOf } from "./level-files";
import { LEVEL_OPTION } from "./map-files";
import { leastWindowOf, prove, WINDOW_OPTIONS } from "./proving";

export const SOLVE_OPTIONS = {
  seconds: { value: "N", help: "Gives up on a level after this long. The default is 10." },
  ...LEVEL_OPTION,
  ...WINDOW_OPTIONS,
  "no-margin": { help: "Skips a platformer's margin, which takes many searches." },
} as const;

export interface Effort {
  readonly seconds: number;
  readonly leastWindow: number;
  readonly wantsMargin: boolean;
}

export function effortOf(values: Values<typeof SOLVE_OPTIONS>): Effort {
  const { seconds: text = "10" } = values;
  const seconds = text.trim() === "" ? NaN : Number(text);
  if (seconds >= 0) return { seconds, leastWindow: leastWindowOf(values), wantsMargin: !values["no-margin"] };
  throw new Failure(EXIT.badCall, `--seconds takes a number such as 10 or 0.5, not "${text}"`);
}

export interface Solved {
  readonly search: ProofSearch;
  readonly report: ProofReport;
  readonly findings: readonly Finding[];
  /** For `--json`. */
  readonly data: object;
}

/** `pulse` is called at each pause of the search. */
export async function solveLevel(file: LevelFile, level: Level, effort: Effort, pulse?: () => void): Promise<Solved> {
  // A long search leaves much garbage, of which V8 would keep three times as much as is in use.
  setFlagsFromString("--heap-growing-percent=100");
  let deadline: number | undefined;
  const isOver = (): boolean => {
    pulse?.();
    return performance.now() >= (deadline ??= performance.now() + 1000 * effort.seconds);
  };
  const search = await prove(level, file.text, effort.leastWindow, isOver, effort.wantsMargin);
  const report = search.report(true);
  const findings = findingsIn(file, file.map ? problemsOf(file, report) : report.problems);
  return { search, report, findings, data: { ...dataOfProof(search), problems: findings, notes: file.map?.notes } };
}
