// What a cave's proof has to say, about its text and on its canvas.
import { Cave, type Goal } from "../../cave/cave";
import type { Level } from "../../level/level";
import { Report, type Problem, type ProblemCode } from "../../level/problems";
import { boundsOfThing, colliderBounds } from "../../level/things";
import { whereIs } from "../../level/where";
import { pathOf } from "../describe";
import { NOTHING_FOUND, type ProofReport } from "../report";
import type { CaveProof } from "./solver";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function problemsOfCave(proof: CaveProof, level: Level, text: string, isFinal: boolean): Problem[] {
  const { verdict, sealed, unreachable, isComplete } = proof;
  const { diamonds, finishes, space } = Cave.of(level);
  const report = new Report();
  const add = (code: ProblemCode, goal: Goal, say: (name: string) => string): void => {
    const found = whereIs(level, goal);
    const name = `this ${found?.noun ?? "object"} at [${goal.x}, ${goal.y}]`;
    report.add(code, found?.spot.path ?? [], say(name), { part: found?.spot.part, place: boundsOfThing(goal) });
  };
  for (const goal of sealed) {
    const say = (name: string): string => `${name} is sealed off: no open space connects it to the start`;
    if (verdict === "impossible" && (finishes.length === 0 || finishes.includes(goal))) add("impossible", goal, say);
    // One inside rock has its warning already.
    else if (!space.isAllRock(colliderBounds(goal))) add("unreachable-coin", goal, say);
  }
  for (const goal of isComplete ? unreachable : []) {
    if (!sealed.some(({ id }) => id === goal.id)) add("unreached", goal, (name) => `no way was found to get ${name}`);
  }
  if (verdict === "undecided" && isFinal && diamonds.length + finishes.length > 0) {
    const cause = isComplete
      ? "no way to win this cave was found"
      : "the search ended before it had found a way to win";
    report.add("undecided", [], `${cause}, though there may be one`);
  }
  return report.problems(text);
}

export function summaryOfCave(
  { verdict, unreachable, traps, isComplete }: CaveProof,
  level: Level,
  isFinal: boolean,
): string {
  const { diamonds, finishes } = Cave.of(level);
  const missed =
    isComplete &&
    unreachable.length > 0 &&
    `${unreachable.length} of ${counted(diamonds.length, "diamond")} not reached`;
  const notes = [missed, traps.length > 0 && `${counted(traps.length, "pit")} with no way out`].filter(Boolean);
  if (diamonds.length + finishes.length === 0) return ["Nothing to win by", ...notes].join(" · ");
  const heading = {
    beatable: "Beatable",
    impossible: `Impossible: ${finishes.length > 0 ? "the finish" : "a diamond"} is sealed off`,
    undecided: isFinal ? "Undecided" : "Checking",
  };
  return [heading[verdict], ...notes].join(" · ");
}

export function reportOfCave(proof: CaveProof, level: Level, text: string, isFinal: boolean): ProofReport {
  const { verdict, inputs, points, reached, traps } = proof;
  const [summary, problems] = [summaryOfCave(proof, level, isFinal), problemsOfCave(proof, level, text, isFinal)];
  return { ...NOTHING_FOUND, verdict, summary, isFinal, inputs, path: pathOf(points), reached, traps, problems };
}
