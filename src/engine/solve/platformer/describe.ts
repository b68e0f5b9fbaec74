// What a platformer's proof has to say, about its text and on its canvas.
import { boundsAt, centreOf, grow } from "../../base/geometry";
import { counted } from "../../base/quote";
import { Terrain } from "../../games/platformer/terrain";
import type { Level } from "../../level/level";
import { type Problem, Report } from "../../level/problems";
import { boundsOfThing } from "../../level/things";
import { findIn, whereIs } from "../../level/where";
import { boxOf } from "../../physics/body";
import { pathOf } from "../core/path";
import { NOTHING_FOUND, type ProofReport } from "../core/report";
import { nameOf } from "./blame/blame";
import { hasNoGoal, type PlatformerProof } from "./solver";
import type { Softlock } from "./traps";

function problemsOf(
  { verdict, obstacle, unreachable, traps }: PlatformerProof,
  level: Level,
  text: string,
  isFinal: boolean,
): Problem[] {
  const report = new Report();
  if (obstacle)
    report.add("impossible", obstacle.spot.path, obstacle.message, { part: obstacle.spot.part, place: obstacle.place });
  // Behind an obstacle all is out of reach, which is no news.
  for (const thing of verdict === "impossible" && Terrain.of(level).quota === Infinity ? [] : unreachable) {
    if (!report.wants("warning")) break;
    const { spot } = whereIs(level, thing) ?? {};
    report.add("unreachable-coin", spot?.path ?? [], `no run gets this ${nameOf(level, thing)}`, {
      part: spot?.part,
      place: boundsOfThing(thing),
    });
  }
  for (const trap of traps) reportTrap(trap, level, report);
  if (verdict === "undecided" && isFinal)
    report.add("undecided", [], "the search found neither a way to win nor a proof that there is none");
  return report.problems(text);
}

export function reportTrap({ at, bounds, isByChoice }: Softlock, level: Level, report: Report): void {
  const { spot } =
    findIn(level, grow(boundsAt(...at, ...level.player.kind.size), 0, 0.05), ({ kind }) => kind.solid) ?? {};
  const cause = isByChoice
    ? "a player can get here in such a way that the level can no longer be won"
    : "a player who gets here alive can no longer win";
  report.add("softlock", spot?.path ?? [], `a trap at [${Math.round(centreOf(bounds)[0])}, ${at[1]}]: ${cause}`, {
    part: spot?.part,
    place: bounds,
  });
}

export function reportOfPlatformer(proof: PlatformerProof, level: Level, text: string, isFinal: boolean): ProofReport {
  const { run, obstacle, reached, traps, unreachable } = proof;
  const verdict = hasNoGoal(Terrain.of(level)) ? "goalless" : proof.verdict;
  const heading = {
    goalless: "Nothing to win by",
    beatable: "Beatable",
    impossible: `Impossible: ${obstacle?.message ?? ""}`,
    undecided: isFinal ? "Undecided" : "Checking",
  }[verdict];
  const notes =
    verdict === "beatable"
      ? [
          traps.length > 0 && counted(traps.length, "trap"),
          unreachable.length > 0 && `${counted(unreachable.length, "thing")} out of reach`,
        ]
      : [];
  return {
    ...NOTHING_FOUND,
    verdict,
    summary: [heading, ...notes].filter(Boolean).join(" · "),
    isFinal,
    inputs: run?.inputs ?? [],
    path: pathOf(run?.points ?? []),
    end: obstacle ? boundsAt(...obstacle.stuck, ...level.player.kind.size) : run && boxOf(run.end),
    reached,
    traps: traps.map(({ bounds, inputs, ticks }) => ({ bounds, inputs, ticks })),
    margin: proof.isMarginSettled || (isFinal && proof.margin !== 0) ? proof.margin : undefined,
    problems: problemsOf(proof, level, text, isFinal),
  };
}
