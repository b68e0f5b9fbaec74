// One part of a try: a run, the one target that it is making for, and the choices that it does that by.
import { type Bounds, boundsAt, boundsOverlap, centreOf, clamp, grow } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { Character } from "../../../games/platformer/character";
import type { Explorer } from "../../../games/platformer/explorer";
import { Terrain } from "../../../games/platformer/terrain";
import { KEY } from "../../../games/shared/keys";
import type { Level } from "../../../level/level";
import { boxAt, type Creature } from "../../../physics/creature";
import { holds, meets } from "../reach/box";
import type { Foothold } from "../reach/foothold";
import type { Choices } from "./plan";
import { Trail } from "./trail";

/** Where to go, as the player's centre and the bottom of its box. */
export interface Target {
  readonly area: Bounds;
  /** A trigger is only to be touched. */
  readonly type: Foothold["type"] | "trigger";
}

/** It is told of each tick, and ends the try by giving true. */
export type Watcher = (trail: Trail) => boolean;

export const keyOf = (side: number): number => (side > 0 ? KEY.right : side < 0 ? KEY.left : 0);

export class Leg {
  /** How near it has come to its target. */
  miss = Infinity;
  isOver = false;
  hasTouched = false;
  readonly state: Explorer;
  readonly level: Level;
  readonly character: Character;
  /** What the target moves with. */
  readonly mover: Creature | undefined;

  constructor(
    readonly trail: Trail,
    private readonly watch: Watcher,
    readonly target: Target,
    readonly choice: Choices,
    readonly isLast = true,
  ) {
    this.state = trail.state;
    this.level = trail.world.level;
    this.character = Terrain.of(this.level).character;
    this.mover = this.moverIn(target);
  }

  get place(): Bounds {
    return boundsAt(this.state.centre, this.state.bottom, 0, 0);
  }

  get speed(): number {
    return this.level.player.speed * this.state.factor;
  }

  /** The ticks for which a full jump rises. */
  get riseTicks(): number {
    const { jump, gravity } = this.level.physics;
    return Math.min(300, (jump / gravity) * TICKS_PER_SECOND || 0);
  }

  /** For how long the key is held. */
  get holdTicks(): number {
    const { hold } = this.choice;
    return hold > 0.4 ? Infinity : 1 + Math.floor((hold / 0.4) ** 1.5 * this.riseTicks * 0.7);
  }

  /** How far the target is above the feet, as gravity has it. */
  get rise(): number {
    const { area } = this.target;
    return (clamp(this.state.bottom, area.bottom, area.top) - this.state.bottom) * -this.state.gravity;
  }

  /** The x that it steers to. */
  get aim(): number {
    const { state, mover, choice } = this;
    if (mover) return centreOf(boxAt(mover, { tick: state.tick + 8, guards: state.guards }))[0];
    const { left, right } = this.target.area;
    if (choice.aim > 0.75) return left + (right - left) * (choice.aim - 0.75) * 4;
    const inset = Math.min((right - left) / 2, 0.1 + 1.5 * choice.aim);
    return clamp(state.centre, left + inset, right - inset);
  }

  /** Grabs the target, if that is a ladder within reach. */
  get ladderKey(): number {
    const { state, target } = this;
    if (target.type !== "ladder" || !meets(grow(target.area, 0, 1), this.place)) return 0;
    return centreOf(target.area)[1] >= state.bottom ? KEY.up : KEY.down;
  }

  /** The key that gets the player to `x`, and stops it there. */
  toward(x: number): number {
    const { centre, drift, grounded } = this.state;
    const { acceleration, airControl } = this.level.physics;
    const way = x - centre;
    const braking = (drift * drift) / (2 * acceleration * (grounded ? 1 : airControl));
    if (way * drift > 0 && braking >= Math.abs(way)) return 0;
    // A cave's player comes to rest only on a whole cell.
    const enough = grounded && this.character.isCave ? 0.51 : 0.03;
    return Math.abs(way) <= Math.max(enough, this.speed / 150) ? 0 : keyOf(way);
  }

  /** One tick. False once the leg has ended. */
  press(keys: number): boolean {
    if (this.isOver || this.hasTouched) return false;
    const { state, target, trail } = this;
    const { spent } = state;
    trail.step(keys);
    this.isOver = this.watch(trail) || state.outcome !== "running";
    const { left, bottom, right, top } = target.area;
    const distance =
      Math.max(0, left - state.centre, state.centre - right) + Math.max(0, bottom - state.bottom, state.bottom - top);
    this.miss = Math.min(this.miss, distance);
    const hasFired = state.latched.length > 0 || state.spent !== spent;
    this.hasTouched = target.type === "trigger" && hasFired && distance <= (this.mover ? 3 : 0.05);
    return !this.isOver && !this.hasTouched;
  }

  /** The lift, or for a trigger the creature, on whose way a place lies. */
  moverIn({ area, type }: Target): Creature | undefined {
    if (type !== "rough" && type !== "trigger") return undefined;
    const { width, height } = this.state;
    const near = grow({ ...area, top: area.top + height }, 0.1);
    const fits = ({ thing: { kind }, range }: Creature): boolean =>
      type === "rough" ? kind.solid : kind.trigger !== undefined && holds(grow(range, width + 0.2, height + 0.2), area);
    return this.trail.world.creatures
      .near(near)
      .find((creature) => creature.flight && fits(creature) && boundsOverlap(creature.range, near));
  }
}
