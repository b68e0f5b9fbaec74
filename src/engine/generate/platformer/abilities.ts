// What a character can do, in whole tiles, when it is to have a margin.
import type { Point } from "../../base/geometry";
import { jumpsOf } from "../../games/platformer/arcs";
import type { Jump } from "../../games/shared/game";
import type { Level } from "../../level/level";
import { effectsOf } from "../../level/triggers";
import { weakened } from "../../solve/platformer/margin";
import { MARGINS } from "./difficulty";

export class Abilities {
  /** The room that it needs. */
  readonly wide: number;
  readonly tall: number;
  /** The highest step that a jump gets on, and that its jumps in the air do. */
  readonly step: number;
  readonly leap: number;
  /** The most that it can rise with no margin. */
  readonly utmost: number;
  /** How high a spring throws it. */
  readonly spring: number;
  /** From 0, where floors are wide and hazards few, to 1. */
  readonly harshness: number;
  private readonly jumps: readonly Jump[];

  constructor(
    readonly level: Level,
    margin: number,
  ) {
    const { player, physics, prefabs } = level;
    [this.wide, this.tall] = [Math.ceil(player.kind.size[0]), Math.ceil(player.kind.size[1])];
    this.jumps = jumpsOf(weakened(level, margin));
    const highest = (jumps: readonly Jump[]): number => Math.max(...jumps.map(({ height }) => height));
    [this.step, this.leap] = [
      Math.floor(highest(this.jumps.slice(0, 1)) - 0.05),
      Math.floor(highest(this.jumps) - 0.5),
    ];
    this.utmost = Math.ceil(highest(jumpsOf(level)));
    const spring = prefabs.get("spring")?.kind;
    const speed = Math.max(
      0,
      ...(spring ? effectsOf(spring) : []).map((effect) => (effect.type === "launch" ? effect.speed : 0)),
    );
    this.spring = Math.floor((speed * speed) / (2 * physics.gravity) - 0.75);
    this.harshness = Math.max(0, 1 - margin / MARGINS.easy);
  }

  /** The widest gap to a floor that is `rise` higher. It is 0 for a skill that the character lacks. */
  gap(rise = 0, skill: Jump["name"] = "jump"): number {
    const [across] = this.arc(skill).findLast(([, y]) => y >= rise) ?? [-Infinity];
    return Math.max(0, Math.floor(across + this.level.player.kind.size[0]));
  }

  /** From the take-off. */
  arc(skill: Jump["name"] = "jump"): readonly Point[] {
    return this.jumps.find(({ name }) => name === skill)?.points ?? [];
  }
}
