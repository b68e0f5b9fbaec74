// The end of a box's tick: what stops it, what it sets off, and where it goes from there.
import { does } from "../../../level/triggers";
import { SKIN } from "../../../physics/contact";
import { Creatures } from "../../../physics/creatures";
import { type Box, copyOf, DEEPEST, HAIR, holds, LEAST_HOLD, meets, movedTo, within } from "./box";
import { dodgesOf } from "./cave/assists";
import { Perils } from "./cave/perils";
import { bandAt } from "./footholds";
import { type Near, Overflow } from "./level/chart";
import type { Item } from "./level/items";
import type { Outcomes } from "./outcomes";
import { Survey } from "./survey";
import { MOST_AT_ONCE, overlapOf } from "./triggers";

/** Whether a place is in a wall: it then only grazes the seam between two. */
export function isBuried({ left, bottom, right, top }: Box, { solids }: Near): boolean {
  const slack = 2 * HAIR;
  for (const wall of solids) {
    const isAcross = wall.left - slack <= left && wall.right + slack >= right;
    if (isAcross && wall.role === "wall" && wall.bottom - slack <= bottom && wall.top + slack >= top) return true;
  }
  return false;
}

export class Arrivals {
  /** What has landed on each floor so far, with all drifts of a run. To land within that again comes to nothing new. */
  private readonly landings = new Map<Item, Box>();

  /** Only a cave has them. */
  readonly perils: Perils | undefined;
  private readonly hasGuards: boolean;

  constructor(
    private readonly survey: Survey,
    private readonly outcomes: Outcomes,
  ) {
    this.hasGuards = Creatures.of(survey.terrain.level).guards.length > 0;
    this.perils = survey.terrain.character.isCave ? new Perils(survey, outcomes) : undefined;
  }

  /** What may stop the states that pass through `sweep`. A ledge is passed too, as the player could drop through it anyway. */
  meet(sweep: Box, near: Near, isFalling: boolean, isRising: boolean): void {
    const { left, bottom, right, top } = sweep;
    // A cave's own bottom stops the player a skin before a solid would.
    const gap = this.perils ? SKIN + HAIR : HAIR;
    for (const wall of near.solids) {
      if (wall.role !== "wall" || wall.left > right || wall.right < left) continue;
      if (isFalling && bottom <= wall.top + gap && top >= wall.top - DEEPEST) this.land(sweep, wall, near);
      if (isRising && top >= wall.bottom - HAIR && bottom <= wall.bottom + 2 * SKIN) {
        const stopped = movedTo(
          sweep,
          Math.max(wall.left, left),
          wall.bottom - SKIN - DEEPEST,
          Math.min(wall.right, right),
          wall.bottom + DEEPEST,
        );
        if (!isBuried(stopped, near)) this.arrive(halt(stopped), near, undefined);
      }
    }
    if (this.perils) this.dodge(sweep, near, isFalling, isRising);
    if (!isFalling) return;
    for (const item of near.others) {
      if (item.left > right || item.right < left || bottom > item.top + HAIR) continue;
      if (item.role === "ledge" ? top >= item.top - DEEPEST : item.role === "rough" && top >= item.bottom)
        this.land(sweep, item, near);
      else if (item.role === "ladder" && top >= item.bottom)
        this.outcomes.reach(this.survey.footholds.onLadder(item, sweep), sweep);
    }
  }

  land(sweep: Box, floor: Item, near: Near): void {
    const edge = floor.role === "rough" ? 0 : LEAST_HOLD;
    const left = Math.max(floor.left + edge, sweep.left);
    const right = Math.min(floor.right - edge, sweep.right);
    if (left >= right) return;
    const speed = this.survey.footholds.topSpeed(sweep.condition);
    const isRun = sweep.leastDrift >= -speed && sweep.mostDrift <= speed;
    const known = this.landings.get(floor);
    const isAlike =
      isRun && known?.condition === sweep.condition && (known.via === undefined || sweep.via !== undefined);
    if (isAlike && known.left <= left && known.right >= right) return;
    const { bottom, top } = floor.role === "rough" ? floor : bandAt(floor.top);
    const box = halt(movedTo(sweep, left, bottom, right, top));
    if (isBuried(box, near)) return;
    box.airJumps = 0;
    box.hasDashed = false;
    box.footing = "floor";
    box.grace = this.survey.terrain.character.graceTicks;
    box.leastDrift = Math.min(box.leastDrift, -speed);
    box.mostDrift = Math.max(box.mostDrift, speed);
    if (isAlike && known.left <= right && known.right >= left) {
      known.left = Math.min(known.left, left);
      known.right = Math.max(known.right, right);
    } else if (isRun) this.landings.set(floor, copyOf(box));
    // The rest of a tall band may lie beyond what the tick has looked at.
    this.arrive(
      box,
      floor.role === "rough" ? this.survey.chartOf(box.condition).near(box, box.condition) : near,
      floor,
    );
  }

  /** The end of a tick: triggers fire. `floor` is what it has landed on. */
  arrive(box: Box, near: Near, floor: Item | undefined): void {
    if (this.survey.terrain.level.player.hook) this.outcomes.traces.noteOrigin(box);
    this.setOff(box, near, floor);
  }

  /** The same for states that can't throw the hook. */
  setOff(box: Box, near: Near, floor: Item | undefined): void {
    const { perils } = this;
    if (this.hasGuards) this.shove(box, near, floor);
    const touched = near.triggers.length === 0 ? near.triggers : near.triggers.filter((item) => meets(item, box));
    if (touched.length === 0) {
      this.judge(box, floor);
      return;
    }
    const { triggers } = this.survey;
    // Most often it is a row of spikes and nothing else.
    if (!perils && touched.every(({ feature }) => feature.isOnlyFatal)) {
      for (const part of triggers.outside(box, touched, floor?.role === "rough" ? undefined : floor?.top))
        this.judge(part, floor);
      return;
    }
    // A finish may fire before a kill does.
    const wins = touched.filter((item) => does(item.feature.thing.kind, "finish") && overlapOf(box, item));
    for (const item of wins) this.outcomes.take(item, true, box);
    perils?.touch(box, touched);
    const deadly = touched.filter((item) => triggers.kills(item));
    const alive = triggers.outside(box, deadly, perils || floor?.role === "rough" ? undefined : floor?.top);
    const changers = touched.filter((item) => triggers.mustChange(item, box.condition));
    for (const item of touched) {
      const isTaken =
        does(item.feature.thing.kind, "collect") &&
        (wins.length > 0 ? [box] : alive).some((part) => overlapOf(part, item));
      if (isTaken) this.outcomes.take(item, false, box);
    }
    for (const part of alive) {
      triggers.fireAll(part, touched, (after, launcher) => {
        if (launcher) this.outcomes.reach(this.survey.footholds.onLaunch(launcher, after), after);
        else this.judge(after, undefined);
      });
      for (const rest of triggers.outside(part, changers)) this.judge(rest, floor);
    }
  }

  /** Among fast lifts one tick has very many sweeps, and it can't pause. */
  private dodge(sweep: Box, near: Near, isFalling: boolean, isRising: boolean): void {
    const { effort, terrain } = this.survey;
    effort.countLooks(near.solids.length + near.others.length + near.uneven.length);
    if (effort.sincePause > MOST_AT_ONCE) throw new Overflow();
    for (const box of dodgesOf(sweep, near, terrain.walls, isFalling, isRising)) this.arrive(box, near, undefined);
  }

  /** What has landed can't be pushed any lower. */
  private shove(box: Box, { others }: Near, floor: Item | undefined): void {
    for (const item of others) {
      if (item.role !== "guarded" || !meets(item, box)) continue;
      if (box.condition.gravity > 0) throw new Overflow();
      if (!floor) this.outcomes.reach(this.survey.footholds.underGuard(item, within(box, item)), box);
    }
  }

  private judge(box: Box, floor: Item | undefined): void {
    const { survey, outcomes } = this;
    if (survey.leaves(box)) outcomes.take(undefined, true, box);
    if (floor) {
      const { footholds } = survey;
      const found = floor.role === "rough" ? footholds.onRough(floor, box) : footholds.onFloor(floor, box);
      outcomes.reach(found, box);
      const drift = Math.max(box.mostDrift, -box.leastDrift) - HAIR;
      // After a swing it would slide for hundreds of ticks from each landing.
      if (survey.terrain.level.player.hook && drift > 2 * footholds.topSpeed(box.condition)) {
        outcomes.reach(footholds.slidingOn(floor, found, box), box);
        return;
      }
      // A floor's states are no faster than a run, so what has landed faster than that slides on.
      if (Math.max(box.mostDrift, -box.leastDrift) <= survey.footholds.topSpeed(box.condition) + HAIR) return;
    }
    const inside = survey.insideOf(box.condition);
    if (holds(inside, box)) outcomes.add(box);
    else if (meets(inside, box)) outcomes.add(within(box, inside));
  }
}

export function halt(box: Box): Box {
  box.leastSpeed = box.mostSpeed = 0;
  box.isJumping = box.isSlowed = false;
  return box;
}
