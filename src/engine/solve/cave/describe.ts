// What a cave's proof has to say, about its text and on its canvas.
import { boundsAt, boundsOverlap } from "../../base/geometry";
import { reportTrap } from "../platformer/describe";
import { counted } from "../../base/quote";
import { type Goal, Terrain } from "../../games/platformer/terrain";
import type { Level } from "../../level/level";
import { type Problem, PROBLEM_CODES, type ProblemCode, Report } from "../../level/problems";
import { boundsOfThing, colliderBounds } from "../../level/things";
import { does } from "../../level/triggers";
import { whereIs } from "../../level/where";
import { pathOf } from "../core/path";
import { NOTHING_FOUND, type ProofReport } from "../core/report";
import type { CaveProof } from "./solver";

export function problemsOfCave(proof: CaveProof, level: Level, text: string, isFinal: boolean): Problem[] {
  const { verdict, obstacle, blame, sealed, unreachable, denied, softlocks, isComplete } = proof;
  const { finishes, space, quota } = Terrain.of(level);
  const report = new Report();
  if (obstacle === "start") {
    const goal = finishes.length > 0 ? "a finish" : sealed.length > 1 ? `${sealed.length} diamonds` : "a diamond";
    const message = `the start is in a sealed pocket: no open space connects it to ${goal}. Move it, or dig a way out`;
    report.add("impossible", ["player", "at"], message, { place: boundsOfThing(level.player) });
    return report.problems(text);
  }
  const add = (code: ProblemCode, goal: Goal, say: (name: string) => string): void => {
    if (!report.wants(PROBLEM_CODES[code][0])) return;
    const found = whereIs(level, goal);
    const name = `this ${found?.noun ?? "object"} at [${goal.x}, ${goal.y}]`;
    report.add(code, found?.spot.path ?? [], say(name), { part: found?.spot.part, place: boundsOfThing(goal) });
  };
  for (const goal of sealed) {
    const say = (name: string): string => `${name} is sealed off: no open space connects it to the start`;
    if (obstacle === "goal" && (finishes.length === 0 || does(goal.kind, "finish"))) add("impossible", goal, say);
    // One inside rock has its warning already.
    else if (goal.creature || !space.isAllRock(colliderBounds(goal))) add("unreachable-coin", goal, say);
  }
  const sealedIds = new Set(sealed.map(({ id }) => id));
  if (blame) report.add("impossible", blame.spot.path, blame.message, { part: blame.spot.part, place: blame.place });
  // Behind an obstacle all is out of reach, which is no news.
  for (const goal of blame && quota === Infinity ? [] : unreachable) {
    if (sealedIds.has(goal.id) || (blame && boundsOverlap(blame.place, colliderBounds(goal)))) continue;
    if (denied.has(goal.id)) add("unreachable-coin", goal, (name) => `no run gets ${name}`);
    else if (isComplete && !blame) add("unreached", goal, (name) => `no way was found to get ${name}`);
  }
  for (const softlock of softlocks) reportTrap(softlock, level, report);
  if (verdict === "undecided" && isFinal) {
    const cause = isComplete
      ? "no way to win this cave was found"
      : "the search ended before it had found a way to win";
    report.add("undecided", [], `${cause}, though there may be one`);
  }
  return report.problems(text);
}

export function summaryOfCave(
  { verdict, obstacle, blame, unreachable, traps, isComplete }: CaveProof,
  level: Level,
  isFinal: boolean,
): string {
  const { diamonds, finishes } = Terrain.of(level);
  const missed =
    isComplete &&
    unreachable.length > 0 &&
    `${unreachable.length} of ${counted(diamonds.length, "diamond")} not reached`;
  const notes = [missed, traps.length > 0 && `${counted(traps.length, "pit")} with no way out`].filter(Boolean);
  if (obstacle === "start") return "Impossible: the start is in a sealed pocket";
  if (blame) return `Impossible: ${blame.message}`;
  if (obstacle === "no goal") return ["Nothing to win by", ...notes].join(" · ");
  const heading = {
    beatable: "Beatable",
    impossible: `Impossible: ${finishes.length > 0 ? "the finish" : "a diamond"} is sealed off`,
    undecided: isFinal ? "Undecided" : "Checking",
  };
  return [heading[verdict], ...notes].join(" · ");
}

export function reportOfCave(proof: CaveProof, level: Level, text: string, isFinal: boolean): ProofReport {
  const { obstacle, blame, inputs, points, traps, softlocks, isComplete } = proof;
  const verdict = obstacle === "no goal" ? "goalless" : proof.verdict;
  const reached = verdict !== "undecided" || isComplete || isFinal ? proof.reached : [];
  const [summary, problems] = [summaryOfCave(proof, level, isFinal), problemsOfCave(proof, level, text, isFinal)];
  return {
    ...NOTHING_FOUND,
    verdict,
    summary,
    isFinal,
    inputs,
    path: pathOf(points),
    reached,
    end: blame && boundsAt(...blame.stuck, ...level.player.kind.size),
    traps: traps.map((bounds) => {
      const { inputs = [], ticks = 0 } = softlocks.find((softlock) => boundsOverlap(softlock.bounds, bounds)) ?? {};
      return { bounds, inputs, ticks };
    }),
    problems,
  };
}
