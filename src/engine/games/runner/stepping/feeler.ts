// What the player's box touches. Each question about its height goes to its `Motion`.
import { extentOf } from "../../../base/geometry";
import type { Vertical } from "../../../level/mechanics/player";
import { GRAZE } from "../../../physics/contact";
import { isPresent } from "../../../physics/moment";
import type { World } from "../../../physics/world";
import type { Runner } from "../runner";
import type { Motion } from "./motion";
import { levelWith } from "./storeys";
import type { Shape, Stretch } from "./track";
import { type Tuning, tuningOf } from "./tuning";

/** An overlap this thin with a trigger counts as touching. */
export const EDGE = 1e-7;

const NONE: readonly Shape[] = [];

export class Feeler {
  /** Of the last surface that was found: the player's bottom when it touches that. */
  contact = 0;
  private low = 0;
  private high = 0;
  readonly tuning: Tuning;

  constructor(
    readonly world: World,
    readonly runner: Runner,
    readonly motion: Motion,
  ) {
    this.tuning = tuningOf(world.level);
  }

  /** All that its box may touch, here or up to `ahead` further on, at any size that it can have. */
  near(ahead = 0): Stretch {
    const { world, runner } = this;
    const half = Math.max(world.level.player.kind.size[0], world.level.physics.innerBox) / 2;
    const stretch = this.tuning.track.between(runner.centre - half, runner.centre + half + ahead + this.motion.lead);
    world.surroundings.looks += 4 + stretch.size / 2;
    return stretch;
  }

  /** Those whose bounds its box may overlap, when it is grown by `margin`. Most steps find none. */
  among(shapes: readonly Shape[], margin = 0): readonly Shape[] {
    if (shapes.length === 0) return shapes;
    const { runner, motion } = this;
    const left = runner.centre - runner.width / 2 - margin;
    const right = runner.centre + runner.width / 2 + margin + motion.lead;
    const bottom = motion.lowest(runner) - margin;
    const top = motion.highest(runner) + runner.height + margin;
    let found: Shape[] | undefined;
    const near = levelWith(shapes, bottom, top);
    for (let index = 0; index < near.length; index++) {
      const shape = near[index] as Shape;
      if (shape.top > bottom && shape.bottom < top && shape.left < right && shape.right > left)
        (found ??= []).push(shape);
    }
    return found ?? NONE;
  }

  /** Whether the shape overlaps an area that is given from the middle of the player's bottom. */
  meets(shape: Shape, left: number, right: number, bottom: number, top: number): boolean {
    const { centre } = this.runner;
    const { lead } = this.motion;
    if (!this.spans(shape, centre + left, centre + right + lead) || !this.isLevelWith(bottom, top)) return false;
    if (lead === 0) return true;
    const isSure =
      (!shape.outline || left + lead <= right) &&
      this.spans(shape, centre + left + lead, centre + right) &&
      this.isLevelWith(bottom, top);
    return isSure || this.motion.either();
  }

  /** The same for its box, less `inset` all round, when that is `ahead` further on. */
  touches(shape: Shape, inset = EDGE, ahead = 0): boolean {
    const half = this.runner.width / 2 - inset;
    return this.meets(shape, ahead - half, ahead + half, inset, this.runner.height - inset);
  }

  /** The same for a square in its middle. */
  touchesCore(shape: Shape, side: number): boolean {
    const middle = this.runner.height / 2;
    return this.meets(shape, -side / 2, side / 2, middle - side / 2, middle + side / 2);
  }

  /** The first that it would meet on its way toward `side`, from `behind` its leading edge to `ahead` of it. */
  surface(shapes: readonly Shape[], side: Vertical, behind: number, ahead: number): Shape | undefined {
    const { runner, motion } = this;
    const left = runner.centre - runner.width / 2 + GRAZE;
    const right = runner.centre + runner.width / 2 - GRAZE;
    if (shapes.length === 0) return undefined;
    const bottom = motion.lowest(runner) - (side < 0 ? ahead : behind) - GRAZE;
    const top = motion.highest(runner) + runner.height + (side < 0 ? behind : ahead) + GRAZE;
    let found: Shape | undefined;
    const near = levelWith(shapes, bottom, top);
    for (let index = 0; index < near.length; index++) {
      const shape = near[index] as Shape;
      if (shape.top < bottom || shape.bottom > top) continue;
      if (!this.spans(shape, left, right + motion.lead)) continue;
      if (shape.thing.kind.oneWay && side !== runner.gravity) continue;
      const contact = side < 0 ? this.high : this.low - runner.height;
      if (found && side * (contact - this.contact) >= 0) continue;
      if (motion.isBelow(runner, contact - (side < 0 ? behind : ahead))) continue;
      if (!motion.isBelow(runner, contact + (side < 0 ? ahead : behind))) continue;
      const isSure = left + motion.lead < shape.right && right > shape.left;
      if (!isSure && !motion.either()) continue;
      found = shape;
      this.contact = contact;
    }
    return found;
  }

  /** The player's bottom when it touches the shape from above (-1) or below, with its box between two values of x. */
  contactWith(shape: Shape, side: Vertical, left: number, right: number): number {
    if (!this.spans(shape, left, right)) return side * Infinity;
    return side < 0 ? this.high : this.low - this.runner.height;
  }

  /** Notes how low and how high the shape is between two values of x. False if it isn't there. */
  private spans(shape: Shape, left: number, right: number): boolean {
    if (right <= shape.left || left >= shape.right) return false;
    const { outline, thing } = shape;
    if (shape.mayVanish && !isPresent(thing.kind, shape.id, this.runner)) return false;
    if (outline) {
      const extent = extentOf(outline, left - thing.x, right - thing.x);
      this.low = extent[0] + thing.y;
      this.high = extent[1] + thing.y;
    } else {
      this.low = shape.bottom;
      this.high = shape.top;
    }
    return true;
  }

  private isLevelWith(bottom: number, top: number): boolean {
    const { runner, motion } = this;
    return motion.isBelow(runner, this.high - bottom) && !motion.isBelow(runner, this.low - top);
  }
}
