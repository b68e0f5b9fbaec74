// A proof as the editor shows it. It is plain data, as it goes from the worker to the extension and on to the canvas.
import type { Bounds, Point } from "../geometry";
import type { Problem } from "../level/problems";
import type { Verdict } from "./solver";

export type Tightness = "harsh" | "tight" | "fair" | "easy";

export interface Band {
  /** The player's centre on each tick of the window, had it not pressed yet. */
  readonly points: readonly Point[];
  /** Where it is when it presses. */
  readonly at: Point;
  readonly ticks: number;
  readonly isProven: boolean;
  readonly tightness: Tightness;
}

export interface ProofReport {
  /** A level with an error is "unchecked", and so is a cave. */
  readonly verdict: Verdict | "unchecked";
  /** Such as "Beatable · tightest press 117 ms". */
  readonly summary: string;
  /** The search has ended, so the presses won't change any more. */
  readonly isFinal: boolean;
  /** Of the win, or else of the best attempt. */
  readonly presses: readonly number[];
  /** The path of the player's centre, and its box where that ends. */
  readonly points: readonly Point[];
  readonly end: Bounds | undefined;
  readonly bands: readonly Band[];
  readonly problems: readonly Problem[];
}

export function unchecked(reason: string): ProofReport {
  const summary = `Not checked: ${reason}`;
  return {
    verdict: "unchecked",
    summary,
    isFinal: true,
    presses: [],
    points: [],
    end: undefined,
    bands: [],
    problems: [],
  };
}

/** Whether the search has yet to come to a verdict. */
export const isSearching = ({ verdict, isFinal }: ProofReport): boolean => verdict === "undecided" && !isFinal;
