// How one level's player moves, in the numbers of a tick. The step and the proof both ask this, so they can't disagree.
import { clamp, TOUCH } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import { SKIN } from "../../physics/contact";
import type { Movement } from "../shared/game";
import { jumpFor, riseOf } from "../shared/heights";

/** Speeds are in units a second. */
export const FEEL = {
  sinking: 7,
  /** Lost in each tick of a fall into a liquid. */
  splash: 6,
  /** The share of its top speed that it loses, in a tick, of a swing's speed above that, while it heads the same way. */
  coasting: 1 / 60,
  /** The shares of `player.speed` in a liquid and on a ladder, and of the jump under a liquid. */
  wading: 0.6,
  sidling: 0.7,
  drowning: 0.62,
  /** Feet that are this far above a ladder still hold it, so that its top can be stood on. */
  toehold: 0.05,
  /** The share of its width, on each side, with which it holds no ladder. */
  looseGrasp: 1 / 5,
  /** A wall that is this near can be jumped off, so that turning away a moment early doesn't lose the jump. */
  wallReach: 0.2,
  /** A trigger that doesn't kill needs this much overlap, so what lies flush on a wall can't be had from beside that. */
  brush: SKIN / 2,
  /** How far a drop through a ledge starts below its top. */
  drop: 0.01,
  /** How far a cave's player is moved, in units, to get on to a ledge or into a shaft. */
  stepAssist: 0.3,
  shaftAssist: 0.5,
  /** At which it comes to rest on a whole cell. */
  settling: 9,
} as const;

/** How far below `jumpHeight` the highest tick may end. */
const APEX_MISS = 0.015;

const ticksOf = (seconds: number): number => Math.max(1, Math.round(seconds * TICKS_PER_SECOND));

/** The take-off speed of a true parabola that rises by `height`. It is infinite with no gravity. */
export const parabolaFor = (height: number, gravity: number): number =>
  gravity === 0 && height > 0 ? Infinity : Math.sqrt(2 * gravity * height);

/** The same, unless gravity is so strong that no tick would end near the apex. Then the highest one ends at `height`. */
export function takeOffFor(height: number, gravity: number, fallGravity: number): number {
  const peakOf = (speed: number): number => {
    const past = ((speed / gravity) * TICKS_PER_SECOND) % 1;
    const missed = (gravity * Math.min(past * past, (1 - past) * (1 - past) * fallGravity)) / TICKS_PER_SECOND ** 2;
    return ((speed * speed) / gravity - missed) / 2;
  };
  let low = parabolaFor(height, gravity);
  if (!(peakOf(low) < height - APEX_MISS)) return low;
  let high = low + gravity / TICKS_PER_SECOND;
  while (high - low > TOUCH) {
    const middle = (low + high) / 2;
    [low, high] = peakOf(middle) < height ? [middle, high] : [low, middle];
  }
  return high;
}

/** Vertical speeds and distances are away from the floor. Each answer grows with the speed that is given, or stays. */
export class Character {
  /**
   * A cave's player rests on whole cells, is helped around corners, jumps again while the key is held, and never dies.
   * Its flight is stepped, where a platformer's follows the true parabola.
   */
  readonly isCave: boolean;
  readonly graceTicks: number;
  readonly bufferTicks: number;
  readonly dashTicks: number;
  readonly climbing: number;
  /** Letting go of the key cuts a jump down to this speed. */
  readonly hopSpeed: number;
  /** The shares of its speed that it gains or loses in a tick. */
  private readonly grip: number;
  private readonly airGrip: number;

  constructor(readonly movement: Movement) {
    const { gravity, jump, hopHeight, acceleration, airControl, grace, buffer, dashTime } = movement.physics;
    this.isCave = movement.mode === "explorer";
    [this.graceTicks, this.bufferTicks, this.dashTicks] = [ticksOf(grace), ticksOf(buffer), ticksOf(dashTime)];
    this.climbing = this.isCave ? 14 : 6;
    this.grip = Number((acceleration / TICKS_PER_SECOND / movement.player.speed).toPrecision(14));
    this.airGrip = this.grip * airControl;
    const rest = Math.max(0, hopHeight - this.jumpRise(jump));
    const speed = this.isCave ? jumpFor(rest, gravity) + gravity / TICKS_PER_SECOND : parabolaFor(rest, gravity);
    this.hopSpeed = hopHeight >= this.jumpHeight - 1e-6 ? Infinity : speed;
  }

  get jumpHeight(): number {
    const { gravity, jump } = this.movement.physics;
    return this.isCave ? jump / TICKS_PER_SECOND + riseOf(jump, gravity) : (jump * jump) / (2 * gravity);
  }

  /** The speed after a tick of flight, in which it is kept from going below `least`. */
  speedAfter(speed: number, least: number): number {
    const { gravity, fallGravity } = this.movement.physics;
    const free = speed - gravity / TICKS_PER_SECOND;
    const falling = Math.min(speed, 0);
    return Math.max(free >= 0 || fallGravity === 1 ? free : falling + (free - falling) * fallGravity, least);
  }

  /** How far it rises in that tick. */
  riseFrom(speed: number, least: number): number {
    const after = this.speedAfter(speed, -Infinity);
    if (this.isCave) return Math.max(after, least) / TICKS_PER_SECOND;
    // The share of the tick that comes before the apex.
    const rising = speed > 0 && after < 0 ? (speed * TICKS_PER_SECOND) / this.movement.physics.gravity : undefined;
    const mean = rising === undefined ? (speed + after) / 2 : (speed * rising + after * (1 - rising)) / 2;
    return Math.max(mean, least) / TICKS_PER_SECOND;
  }

  /** The `least` of a tick in the air, or in a liquid. */
  leastAfter(speed: number, isWet: boolean): number {
    const fastest = -this.movement.physics.fastestFall;
    return isWet ? Math.max(fastest, Math.min(speed + FEEL.splash, -FEEL.sinking)) : fastest;
  }

  /** The same two, for the tick in which it takes off at `speed`. */
  jumpSpeed(speed: number): number {
    return this.isCave ? speed : this.speedAfter(speed, this.leastAfter(speed, false));
  }

  jumpRise(speed: number): number {
    return this.isCave ? speed / TICKS_PER_SECOND : this.riseFrom(speed, this.leastAfter(speed, false));
  }

  /** The speed to the right after a tick of steering to `side`. `medium` is the share that a liquid or a ladder leaves. */
  steered(drift: number, side: number, factor: number, medium: number, hasFooting: boolean): number {
    const { speed: full, hook } = this.movement.player;
    const speed = full * medium;
    const isCoasting = (hook || this.isCave) && side * drift > speed * factor;
    const grip = speed * (hasFooting ? this.grip : isCoasting ? Math.min(FEEL.coasting, this.airGrip) : this.airGrip);
    return clamp(side * speed * factor, drift - grip, drift + grip);
  }
}
