// One try at getting from a place to the next, as a person would: run up, jump, steer. A plan holds its choices.
import {
  type Bounds,
  boundsAt,
  boundsOverlap,
  centreOf,
  clamp,
  grow,
  NOWHERE,
  shift,
  union,
} from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { Character, FEEL } from "../../../games/platformer/character";
import type { Explorer } from "../../../games/platformer/explorer";
import { isAtWall } from "../../../games/platformer/moves/collide";
import { Terrain } from "../../../games/platformer/terrain";
import { KEY } from "../../../games/shared/keys";
import type { Level } from "../../../level/level";
import { does } from "../../../level/triggers";
import { boxOf } from "../../../physics/body";
import { boxAt, type Creature } from "../../../physics/creature";
import { isSpent } from "../../../physics/moment";
import { holds, meets } from "../reach/box";
import type { Foothold } from "../reach/footholds";
import type { Trail } from "./trail";

/** Numbers from 0 to 1, each of which makes one choice. */
export type Plan = readonly number[];

// prettier-ignore
const CHOICES = [
  "aim", "way", "jumps", "takeOff", "atEdge", "runUp", "hold", "feint", "feintTicks", "airJump", "dash", "waits", "wait", "lead", "drops", "dodge",
] as const;

type Choices = Record<(typeof CHOICES)[number], number>;

export const PLAN_LENGTH = 2 * CHOICES.length;

/** Where to go, as the player's centre and the bottom of its box. */
export interface Target {
  readonly area: Bounds;
  /** A trigger is only to be touched. */
  readonly type: Foothold["type"] | "trigger";
}

const [LONGEST_FLIGHT, LONGEST_WAIT, LONGEST_WALK] = [20 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND, 20_000];

export class Pilot {
  /** How near it has come to the last target, where each that it has missed on the way counts for much. */
  miss = Infinity;
  private readonly state: Explorer;
  private readonly level: Level;
  private readonly character: Character;
  private target: Target = { area: NOWHERE, type: "point" };
  private choice = choicesIn([], 0);
  private lift: Creature | undefined;
  private isOver = false;
  private hasArrived = false;
  private ahead = 0;

  /** `visit` is told of each tick, and ends the try by giving true. */
  constructor(
    private readonly trail: Trail,
    private readonly visit: (trail: Trail) => boolean,
  ) {
    this.state = trail.state;
    this.level = trail.world.level;
    this.character = Terrain.of(this.level).character;
  }

  fly(from: Target, targets: readonly Target[], plan: Plan): void {
    for (const [index, target] of targets.entries()) {
      this.choice = choicesIn(plan, index);
      [this.target, this.hasArrived, this.ahead] = [target, false, targets.length - 1 - index];
      this.lift = target.type === "rough" || target.type === "trigger" ? this.moverIn(target) : undefined;
      const { grounded, isClimbing } = this.state;
      if (isClimbing) this.leaveLadder();
      else if (grounded)
        this.leaveFloor(
          meets(grow(from.area, 0.1), this.place) ? from : { type: "floor", area: grow(this.place, 4, 0) },
        );
      else if (index === 0 && from.type === "wall") this.leaveWall();
      else this.steer(0, 0);
      if (!this.hasArrived) return;
    }
    // What has been touched in mid-air counts only once the player is safe.
    [this.hasArrived, this.ahead, this.lift] = [false, 1, undefined];
    this.target =
      this.choice.way < 0.6 ? from : { type: "floor", area: shift(this.place, 20 * (this.choice.lead - 0.5), 0) };
    if (!this.state.grounded) this.steer(0, 0);
  }

  private get place(): Bounds {
    return boundsAt(this.state.centre, this.state.bottom, 0, 0);
  }

  private get speed(): number {
    return this.level.player.speed * this.state.factor;
  }

  /** The ticks for which a full jump rises. */
  private get riseTicks(): number {
    const { jump, gravity } = this.level.physics;
    return Math.min(300, (jump / gravity) * TICKS_PER_SECOND || 0);
  }

  /** How far the target is above the feet, as gravity has it. */
  private get rise(): number {
    const { area } = this.target;
    return (clamp(this.state.bottom, area.bottom, area.top) - this.state.bottom) * -this.state.gravity;
  }

  private get aim(): number {
    const { state, lift, choice } = this;
    if (lift) return centreOf(boxAt(lift, { tick: state.tick + 8, guards: state.guards }))[0];
    const { left, right } = this.target.area;
    if (choice.aim > 0.75) return left + (right - left) * (choice.aim - 0.75) * 4;
    const inset = Math.min((right - left) / 2, 0.1 + 1.5 * choice.aim);
    return clamp(state.centre, left + inset, right - inset);
  }

  /** False once this part of the try is over. */
  private press(keys: number): boolean {
    if (this.isOver || this.hasArrived) return false;
    const { state, target, lift } = this;
    const { flags, velocity, spent } = state;
    this.trail.step(keys);
    this.isOver = this.visit(this.trail) || state.outcome !== "running";
    const { left, bottom, right, top } = target.area;
    const distance =
      Math.max(0, left - state.centre, state.centre - right) + Math.max(0, bottom - state.bottom, state.bottom - top);
    this.miss = Math.min(this.miss, distance + 20 * this.ahead);
    if (target.type === "trigger") {
      const hasFired =
        state.flags !== flags ||
        state.spent !== spent ||
        state.latched.length > 0 ||
        Math.abs(state.velocity - velocity) > 8;
      this.hasArrived =
        hasFired && distance <= (lift ? 3 : 0.05) && (state.latched.length > 0 || state.spent !== spent);
    }
    return !this.isOver && !this.hasArrived;
  }

  /** The key that gets the player to `x`, and stops it there. */
  private toward(x: number): number {
    const { centre, drift, grounded } = this.state;
    const { acceleration, airControl } = this.level.physics;
    const way = x - centre;
    const braking = (drift * drift) / (2 * acceleration * (grounded ? 1 : airControl));
    if (way * drift > 0 && braking >= Math.abs(way)) return 0;
    return Math.abs(way) <= Math.max(0.03, this.speed / 150) ? 0 : keyOf(way);
  }

  private leaveFloor(from: Target): void {
    const { state, choice, target } = this;
    const { left, right } = from.area;
    const isOnLift = from.type === "rough" && this.moverIn(from) !== undefined;
    const isBeside = this.aim < left || this.aim > right;
    const side = (Math.sign(this.aim - state.centre) || 1) * (choice.way < (isBeside ? 0.05 : 0.35) ? -1 : 1);
    const isLevel =
      Math.abs(this.rise) < 0.05 &&
      (target.type === "trigger" || (target.area.left <= right + 0.1 && target.area.right >= left - 0.1));
    const isGentle = (from.type === "rough" || target.type === "rough") && !this.lift && !isOnLift;
    const jumps = choice.jumps > (isLevel ? 0.8 : this.rise < -0.3 || isGentle ? 0.45 : 0.05);
    const flight = (this.speed * this.riseTicks) / TICKS_PER_SECOND;
    const [end, near] = [side > 0 ? right : left, side > 0 ? target.area.left : target.area.right];
    let takeOff = near - side * (choice.takeOff * 2.2 - 0.1) * flight;
    if ((takeOff - end) * side > 0 || (isBeside && choice.atEdge > 0.75) || (this.rise < -0.3 && choice.atEdge > 0.4))
      takeOff =
        choice.atEdge > 0.55
          ? side * Infinity
          : end -
            side * (choice.takeOff ** 3 * 0.8 * flight + (choice.atEdge < 0.35 ? this.speed / TICKS_PER_SECOND : 0));
    else if (choice.atEdge < 0.1) takeOff = left + (right - left) * choice.takeOff;
    const runUp = choice.runUp < 0.3 ? 0 : (choice.runUp * 1.5 * this.speed ** 2) / this.level.physics.acceleration;
    const inset = Math.min(0.2, (right - left) / 2);
    const start = clamp(clamp(takeOff, left, right) - side * runUp, left + inset, right - inset);
    const mustWait = this.lift !== undefined && choice.waits > 0.1;
    const isBusy = isOnLift || this.trail.world.creatures.near(grow(union(from.area, target.area), 1)).length > 0;

    if (isOnLift && choice.waits < 0.7) this.ride(from);
    else if (!isOnLift && ((state.centre - start) * side > 0 || mustWait || choice.dodge > 0.65)) this.walkTo(start);
    if (mustWait) this.waitFor(this.lift, Math.abs(start - state.centre) / this.speed);
    else if (isBusy && !isOnLift && choice.waits > 0.6) this.wait(Math.floor(choice.wait * choice.wait * 600));

    const drops = !jumps && this.rise < -0.3 && choice.drops < 0.5;
    if (drops) {
      this.walkTo(clamp(this.aim, left + inset, right - inset));
      if (this.press(KEY.down) && this.press(KEY.down) && !state.isClimbing) this.press(KEY.down | KEY.jump);
      if (state.isClimbing) this.leaveLadder();
      else this.steer(0, 0);
      return;
    }
    if (!jumps) takeOff = side * Infinity;
    const { bottom } = state;
    const most = this.ticksTo(side > 0 ? Math.max(right, this.aim) : Math.min(left, this.aim));
    for (let ticks = 0, blocked = 0; (takeOff - state.centre) * side > 0 && ticks < most && blocked < 2; ticks++) {
      // The last tick on which a late press still jumps.
      if (!state.grounded && state.grace <= (jumps ? 2 : this.character.graceTicks - 2)) break;
      const isThere = !jumps && this.rise > -0.3 && (this.aim - state.centre) * side < 0;
      if (
        isThere ||
        (Math.abs(state.centre - end) > 2 && (state.centre - end) * side > 0 && state.bottom === bottom && !isLevel)
      )
        break;
      const { centre } = state;
      if (!this.stride(keyOf(side), isBusy)) return;
      blocked = Math.abs(state.centre - centre) < 1e-6 ? blocked + 1 : 0;
    }
    if (jumps || !state.grounded || target.type === "ladder" || target.type === "trigger")
      this.steer(side, jumps ? this.holdTicks : 0);
  }

  private get holdTicks(): number {
    const { hold } = this.choice;
    return hold > 0.4 ? Infinity : 1 + Math.floor((hold / 0.4) ** 1.5 * this.riseTicks * 0.7);
  }

  /** One tick of walking, or a whole jump over what is coming. */
  private stride(key: number, isBusy: boolean): boolean {
    const { state, trail } = this;
    const ahead =
      isBusy &&
      key !== 0 &&
      state.grounded &&
      shift(grow(boxOf(state), 0.5, 0), (key === KEY.right ? 1 : -1) * (0.3 + 3 * this.choice.dodge), 0);
    if (
      !ahead ||
      !trail.world
        .sensorsIn(ahead, state)
        .some(({ kind, id }) => kind.motion && does(kind, "kill") && !isSpent(state, id))
    )
      return this.press(key | this.ladderKey);
    for (let tick = 0; tick < LONGEST_FLIGHT && (tick < 2 || !state.grounded); tick++) {
      if (!this.press(key | (tick < (this.choice.dodge * 1000) % 12 ? KEY.jump : 0))) return false;
    }
    return true;
  }

  walkTo(x: number): void {
    const { state } = this;
    const isBusy = this.trail.world.creatures.all.length > 0;
    for (let ticks = this.ticksTo(x); ticks > 0; ticks--) {
      const [{ centre }, key] = [state, this.toward(x)];
      if ((key === 0 && state.drift === 0) || !this.stride(key, isBusy)) return;
      if ((!state.grounded && state.grace <= 1) || (state.drift === 0 && key !== 0 && state.centre === centre)) return;
    }
  }

  /** More than a walk to `x` takes, unless something is in the way. */
  private ticksTo(x: number): number {
    const seconds =
      (2 * Math.abs(x - this.state.centre) + 2) / this.speed + (4 * this.speed) / this.level.physics.acceleration;
    return Math.min(LONGEST_WALK, seconds * TICKS_PER_SECOND);
  }

  private wait(ticks: number): void {
    for (let left = ticks; left > 0 && this.press(0); left--) if (left > 8 && this.trail.skip(left - 2)) return;
  }

  /** Until `mover` will be at the target by the time that the player gets there. */
  private waitFor(mover: Creature | undefined, seconds: number): void {
    const { state, choice } = this;
    if (!mover?.flight) return;
    const lead = Math.round(seconds * TICKS_PER_SECOND + (0.3 + 2.2 * choice.lead) * this.riseTicks);
    const [x, y] = centreOf(this.target.area);
    const longest = Math.min(mover.flight.period + mover.flight.lead, LONGEST_WAIT);
    // Each of the times at which it passes is as good, and other lifts may be elsewhere then.
    const first = choice.wait > 0.7 ? Math.floor(longest * (choice.wait - 0.7) * 12) : 0;
    let [best, least] = [0, Infinity];
    for (let ticks = first; ticks < first + longest; ticks += 4) {
      const { left, right, top } = boxAt(mover, { tick: state.tick + ticks + lead, guards: state.guards });
      const distance = Math.abs((left + right) / 2 - x) + Math.abs(top - y);
      if (distance < least - 0.2) [best, least] = [ticks, distance];
    }
    this.trail.effort.countLooks(2 * longest);
    this.wait(best);
  }

  /** Stays on a lift, for a while or until that is nearest to the target. */
  private ride(from: Target): void {
    const { state, choice } = this;
    const lift = this.moverIn(from);
    if (!lift?.flight) return;
    const longest = Math.min(lift.flight.period, LONGEST_WAIT);
    const ticks = Math.floor(choice.waits < 0.35 ? choice.wait * choice.wait * 90 : choice.wait * longest);
    for (let tick = 0; tick < ticks; tick++) {
      const { left, right } = boxAt(lift, state);
      const inset = Math.min(0.4, (right - left) / 2);
      if (!this.press(this.toward(clamp(state.centre, left + inset, right - inset)))) return;
    }
  }

  private leaveLadder(): void {
    const { state, choice } = this;
    const height =
      clamp(state.bottom, this.target.area.bottom, this.target.area.top) +
      (choice.takeOff < 0.5 ? 0.1 : 8 * (choice.takeOff - 0.7));
    const key = height > state.bottom ? KEY.up : KEY.down;
    for (let last = NaN, ticks = 0; ticks < LONGEST_FLIGHT && state.isClimbing && state.bottom !== last; ticks++) {
      if ((height - state.bottom) * (key === KEY.up ? 1 : -1) <= 0) break;
      last = state.bottom;
      if (!this.press(key)) return;
    }
    const side = Math.sign(this.aim - state.centre);
    const steps = choice.jumps < 0.35 || choice.atEdge > 0.5;
    for (
      let ticks = 0;
      steps &&
      ticks < 60 &&
      side !== 0 &&
      (state.isClimbing || (choice.jumps >= 0.35 && state.grace > 2 && !state.grounded));
      ticks++
    ) {
      if (!this.press(keyOf(side))) return;
    }
    this.steer(side, choice.jumps < 0.35 ? 0 : this.holdTicks);
  }

  private leaveWall(): void {
    const { state, choice, trail } = this;
    const wall = [1, -1].find((side) => isAtWall(trail.world, state, side, FEEL.wallReach)) ?? 0;
    const held = state.held & KEY.jump;
    for (let ticks = 0; choice.atEdge > 0.4 && ticks < LONGEST_FLIGHT && state.velocity * state.gravity < 0; ticks++) {
      if (!isAtWall(trail.world, state, wall, FEEL.wallReach) || !this.press(keyOf(wall) | held)) break;
    }
    for (let ticks = 0; ticks < (choice.wait - 0.8) * 150; ticks++) this.press(keyOf(wall));
    this.steer(-wall, choice.jumps < 0.1 ? 0 : this.holdTicks);
  }

  private get ladderKey(): number {
    const { state, target } = this;
    if (target.type !== "ladder" || !meets(grow(target.area, 0, 1), this.place)) return 0;
    return centreOf(target.area)[1] >= state.bottom ? KEY.up : KEY.down;
  }

  /** Jumps, with the key held for `hold` ticks, and flies until it lands. `side` is the way that it was heading. */
  private steer(side: number, hold: number): void {
    const { state, choice, level, riseTicks, target } = this;
    const { airJumps, dash } = level.player;
    const feint =
      choice.feint < 0.5 ? undefined : choice.feint < 0.7 ? keyOf(side) : choice.feint < 0.87 ? 0 : keyOf(-side);
    const isOverhang = choice.feintTicks > 0.7;
    const feintTicks = isOverhang ? riseTicks : (choice.feintTicks / 0.7) * 2.5 * riseTicks;
    const airTicks =
      choice.airJump < 0.15
        ? Infinity
        : choice.airJump < 0.5
          ? riseTicks
          : riseTicks * (0.3 + (choice.airJump - 0.5) * 4.6);
    const dashTick = choice.dash < 0.15 ? Infinity : riseTicks * (2.3 + 2 * airJumps) * ((choice.dash - 0.15) / 0.85);
    let [wantsJump, jumpedAt, lost] = [hold > 0, 0, 0];
    let holding = hold > 0 ? hold : state.held & KEY.jump ? Infinity : 0;
    for (let tick = 0; tick < LONGEST_FLIGHT && lost < 45; tick++) {
      const isFeinting = feint !== undefined && tick < feintTicks && !(isOverhang && this.rise < 0);
      let keys = (isFeinting ? feint : this.toward(this.aim)) | this.ladderKey;
      const isAtOrb =
        target.type === "trigger" && choice.drops > 0.3 && meets(target.area, this.place) && tick - jumpedAt > 2;
      if (!wantsJump && (isAtOrb || (state.airJumps < airJumps && state.grace <= 1 && tick - jumpedAt >= airTicks)))
        [wantsJump, holding] = [true, Infinity];
      if (wantsJump) {
        // A jump needs a new press.
        if (!(state.held & KEY.jump)) [keys, wantsJump, jumpedAt] = [keys | KEY.jump, false, tick];
      } else if (tick - jumpedAt < holding && state.held & KEY.jump && state.velocity * state.gravity < 0)
        keys |= KEY.jump;
      if (
        dash > 0 &&
        !state.hasDashed &&
        tick >= dashTick &&
        Math.abs(this.aim - state.centre) > dash / 3 &&
        keys & (KEY.left | KEY.right)
      )
        keys |= KEY.dash;
      if (!this.press(keys)) return;
      if (
        (state.grounded || state.isClimbing) &&
        !wantsJump &&
        (tick > 20 || hold > 0 || target.type === "floor" || target.type === "rough")
      )
        return;
      if (this.rise > 1 && state.velocity * state.gravity > 0 && state.airJumps >= airJumps && this.ahead === 0) lost++;
    }
  }

  /** The lift, or for a trigger the creature, whose way the target lies on. */
  private moverIn({ area, type }: Target): Creature | undefined {
    const near = grow({ ...area, top: area.top + this.state.height }, 0.1);
    const isIt = ({ thing: { kind }, range, flight }: Creature): boolean =>
      flight !== undefined &&
      (type === "trigger"
        ? kind.trigger !== undefined && holds(grow(range, this.state.width + 0.2, this.state.height + 0.2), area)
        : kind.solid) &&
      boundsOverlap(range, near);
    return this.trail.world.creatures.near(near).find(isIt);
  }
}

/** Those for the target with this index. */
function choicesIn(plan: Plan, index: number): Choices {
  const first = (index % 2) * CHOICES.length;
  return Object.fromEntries(CHOICES.map((name, at) => [name, plan[first + at] ?? 0.5])) as Choices;
}

const keyOf = (side: number): number => (side > 0 ? KEY.right : side < 0 ? KEY.left : 0);
