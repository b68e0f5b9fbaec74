// Moving a box of states against solids, one axis at a time, and what it meets where it arrives.
import { type Bounds, grow } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { FEEL } from "../../../games/platformer/character";
import { does } from "../../../level/triggers";
import { mostRiseOver } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import { type Box, DEEPEST, HAIR, holds, meets, movedTo, within, without } from "./box";
import type { Near } from "./chart";
import type { Feature } from "./features";
import { bandAt, type Foothold } from "./footholds";
import type { Item } from "./items";
import { Survey } from "./survey";
import { overlapOf } from "./triggers";

/** Where the results of a step go. */
export interface Outcomes {
  /** States in flight, which are to be stepped in their turn. */
  add(box: Box): void;
  reach(footholds: readonly Foothold[], from: Box): void;
  /** A finish, or a thing to collect. With no feature it is the side of the level that wins. */
  take(feature: Feature | undefined, wins: boolean, from: Box): void;
}

/** Whether a place is in a wall: it then only grazes the seam between two. */
export const isBuried = (area: Bounds, { solids }: Near): boolean =>
  solids.some((wall) => wall.role === "wall" && holds(grow(wall, 2 * HAIR), area));

export class BoxMover {
  constructor(
    private readonly survey: Survey,
    private readonly outcomes: Outcomes,
  ) {}

  /** `next` is `box` with its new speeds, still in its old place. It rises by `least` to `most`. */
  move(box: Box, next: Box, near: Near, least: number, most: number): void {
    const settling = this.survey.terrain.character.isCave && box.footing !== "none" ? FEEL.settling : -Infinity;
    const [back, on] = [
      Math.min(next.leastDrift, -settling) / TICKS_PER_SECOND,
      Math.max(next.mostDrift, settling) / TICKS_PER_SECOND,
    ];
    // One who stands follows a slope down.
    const drop =
      box.footing !== "none" && this.survey.terrain.hasSlopes
        ? Math.min(least, -mostRiseOver(Math.max(on, -back)))
        : least;
    this.sideways(next, near, back, on, (moved, sweep) => {
      this.brush(box, moved, sweep, near, Math.max(on, -back), drop, most);
      this.vertically(moved, near, drop, most, (fall) =>
        this.brush(box, moved, fall, near, Math.max(on, -back), drop, most),
      );
    });
  }

  dash(box: Box, next: Box, near: Near, stride: number): void {
    this.sideways(next, near, -stride, stride, (moved, sweep) => {
      this.brush(box, moved, sweep, near, stride, 0, 0);
      this.arrive(moved, near, undefined);
    });
  }

  private sideways(box: Box, near: Near, back: number, on: number, then: (moved: Box, sweep: Bounds) => void): void {
    const { walls } = this.survey.terrain;
    const half = box.condition.width / 2;
    const [first, last] = [Math.min(box.left, box.left + back), Math.max(box.right, box.right + on)];
    let [from, to] = [walls.left + half - HAIR, walls.right - half + HAIR];
    let mayStop = first < from + 2 * SKIN || last > to - 2 * SKIN;
    for (const wall of near.solids) {
      if (wall.top < box.bottom || wall.bottom > box.top || wall.right + HAIR < first || wall.left - HAIR > last)
        continue;
      mayStop = true;
      const { left, bottom, right, top } = wall.core;
      const isAhead = (left >= box.right && left < last) || (right <= box.left && right > first);
      if (!isAhead || top <= box.bottom || bottom >= box.top) continue;
      const edge = top < box.top ? top : bottom > box.bottom ? bottom : undefined;
      if (edge !== undefined) {
        this.sideways(movedTo(box, box.left, box.bottom, box.right, edge), near, back, on, then);
        this.sideways(movedTo(box, box.left, edge, box.right, box.top), near, back, on, then);
        return;
      }
      if (left >= box.right) to = Math.min(to, left);
      else from = Math.max(from, right);
    }
    // The level's sides put a player who is too near them, or has grown, a skin inside.
    const left = Math.max(from, Math.min(first, walls.right - half - SKIN - HAIR));
    const right = Math.min(to, Math.max(last, walls.left + half + SKIN + HAIR));
    const sweep = { left, bottom: box.bottom, right, top: box.top };
    const moved = movedTo(box, mayStop ? left : box.left + back, box.bottom, mayStop ? right : box.right + on, box.top);
    if (mayStop) [moved.leastDrift, moved.mostDrift] = [Math.min(0, box.leastDrift), Math.max(0, box.mostDrift)];
    if (moved.left <= moved.right) then(moved, sweep);
  }

  private vertically(box: Box, near: Near, least: number, most: number, passing: (sweep: Bounds) => void): void {
    let [lowest, highest] = [Math.min(box.bottom, box.bottom + least), Math.max(box.top, box.top + most)];
    for (const { left, bottom, right, top } of near.cores) {
      const isAhead = (top <= box.bottom && top > lowest) || (bottom >= box.top && bottom < highest);
      if (!isAhead || right <= box.left || left >= box.right) continue;
      const edge = right < box.right ? right : left > box.left ? left : undefined;
      if (edge !== undefined) {
        this.vertically(movedTo(box, box.left, box.bottom, edge, box.top), near, least, most, passing);
        this.vertically(movedTo(box, edge, box.bottom, box.right, box.top), near, least, most, passing);
        return;
      }
      if (top <= box.bottom) lowest = top;
      else highest = bottom;
    }
    const sweep = movedTo(box, box.left, lowest, box.right, highest);
    passing(sweep);
    for (const wall of near.solids) if (wall.role === "wall") this.stop(sweep, wall, near, least <= 0, most > 0);
    if (least <= 0)
      for (const item of near.others) if (item.role === "ledge") this.stop(sweep, item, near, true, false);
    const [bottom, top] = [Math.max(lowest, box.bottom + least), Math.min(highest, box.top + most)];
    if (bottom < top) this.arrive(movedTo(box, box.left, bottom, box.right, top), near, undefined);
  }

  /** A ledge is passed as well as landed on, as the player could drop through it anyway. */
  private stop(sweep: Box, item: Item, near: Near, isFalling: boolean, isRising: boolean): void {
    if (item.left > sweep.right || item.right < sweep.left) return;
    const [left, right] = [Math.max(item.left, sweep.left), Math.min(item.right, sweep.right)];
    if (isFalling && sweep.bottom <= item.top + HAIR && sweep.top >= item.top - DEEPEST) {
      const { bottom, top } = bandAt(item.top);
      const landed = movedTo(sweep, left, bottom, right, top);
      [landed.leastSpeed, landed.mostSpeed, landed.footing, landed.grace] = [
        0,
        0,
        "floor",
        this.survey.terrain.character.graceTicks,
      ];
      [landed.airJumps, landed.hasDashed, landed.isJumping] = [0, false, false];
      if (!isBuried(landed, near)) this.arrive(landed, near, item);
    }
    if (isRising && sweep.top >= item.bottom - HAIR && sweep.bottom <= item.bottom + 2 * SKIN) {
      const stopped = movedTo(sweep, left, item.bottom - SKIN - DEEPEST, right, item.bottom + DEEPEST);
      [stopped.leastSpeed, stopped.mostSpeed, stopped.isJumping] = [0, 0, false];
      if (!isBuried(stopped, near)) this.arrive(stopped, near, undefined);
    }
  }

  /** What slopes, lifts and the tops of ladders may do to the states of `box` that have passed through `sweep`. */
  private brush(box: Box, next: Box, sweep: Bounds, near: Near, run: number, least: number, most: number): void {
    const { footholds } = this.survey;
    for (const item of near.others) {
      if (!meets(item, sweep)) continue;
      if (item.role === "rough") this.outcomes.reach(footholds.onRough(item, box, sweep), box);
      else if (item.role === "ladder")
        this.outcomes.reach(footholds.onLadder(item, within({ ...next, ...sweep }, item)), box);
      else if (item.role === "jostle" || item.role === "steep") {
        const { slack, creature } = item.feature;
        // The whole tick is played again, so where the rest of it would take the player is added on both sides.
        const across = run + slack + (item.role === "steep" ? -Math.min(least, 0) : 0);
        const down = Math.min(least, 0) - slack - (creature ? 0 : mostRiseOver(run));
        const up = item.role === "steep" ? Math.max(most, 0) : most;
        const reach = (area: Bounds, rise: number): Bounds => ({
          left: area.left - across,
          bottom: area.bottom + down,
          right: area.right + across,
          top: area.top + rise,
        });
        const [own, its] = [reach(box, up), reach(item, Math.max(most, 0))];
        if (!meets(own, its)) continue;
        const moved = within({ ...next, ...own }, its);
        [moved.leastDrift, moved.mostDrift] = [Math.min(0, next.leastDrift), Math.max(0, next.mostDrift)];
        for (const part of without(moved, near.cores)) {
          for (const other of near.others)
            if (other.role === "rough" && meets(other, part))
              this.outcomes.reach(footholds.onRough(other, box, part), box);
          this.arrive(part, near, undefined);
          if (most > 0) this.arrive({ ...part, leastSpeed: 0, mostSpeed: 0, isJumping: false }, near, undefined);
        }
      }
    }
  }

  /** The end of a tick: triggers fire. `floor` is what it has landed on. */
  private arrive(box: Box, near: Near, floor: Item | undefined): void {
    const touched = near.triggers.length === 0 ? near.triggers : near.triggers.filter((item) => meets(item, box));
    if (touched.length === 0) {
      this.judge(box, floor);
      return;
    }
    const { triggers } = this.survey;
    // A finish may fire before a kill does.
    const wins = touched.filter((item) => does(item.feature.thing.kind, "finish") && overlapOf(box, item));
    for (const { feature } of wins) this.outcomes.take(feature, true, box);
    const deadly = touched.filter((item) => triggers.kills(item));
    const alive = triggers.outside(box, deadly);
    if (deadly.length === touched.length && wins.length === 0) {
      for (const part of alive) this.judge(part, floor);
      return;
    }
    const changers = touched.filter((item) => triggers.mustChange(item, box.condition));
    for (const item of touched) {
      const isTaken =
        does(item.feature.thing.kind, "collect") &&
        (wins.length > 0 ? [box] : alive).some((part) => overlapOf(part, item));
      if (isTaken) this.outcomes.take(item.feature, false, box);
    }
    for (const part of alive) {
      triggers.fireAll(part, touched, (after) => this.judge(after, undefined));
      for (const rest of triggers.outside(part, changers)) this.judge(rest, floor);
    }
  }

  private judge(box: Box, floor: Item | undefined): void {
    const { survey, outcomes } = this;
    if (survey.leaves(box)) outcomes.take(undefined, true, box);
    if (floor) {
      outcomes.reach(survey.footholds.onFloor(floor, box), box);
      // A floor's states are no faster than a run, so what has landed faster than that slides on.
      if (Math.max(box.mostDrift, -box.leastDrift) <= survey.footholds.topSpeed(box.condition) + HAIR) return;
    }
    const inside = survey.insideOf(box.condition);
    if (holds(inside, box)) outcomes.add(box);
    else if (meets(inside, box)) outcomes.add(within(box, inside));
  }
}
