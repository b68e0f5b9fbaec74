// One run through a level, with the state that is only drawn: the camera and the cube's spin.
import { DOTS_DOWN, type Camera, type Size } from "../draw/camera";
import { clamp } from "../geometry";
import { boxOf } from "../physics/body";
import type { World } from "../physics/world";
import { cameraAt, follow, zoomFor, type Gaze } from "./camera";
import { carryOver } from "./carry-over";
import { Pace } from "./pace";
import { startRunner, type Runner } from "./runner";
import { step, type Button } from "./step";

/** Half a turn in a jump on flat ground. */
const DEGREES_PER_TICK = 180 / 48;

export class Attempt {
  /** Counter-clockwise. */
  angle = 0;
  private gaze: Gaze | undefined;
  private gazeSize: Size | undefined;
  private topSpeed: number;

  constructor(
    readonly world: World,
    readonly runner: Runner = startRunner(world.level),
  ) {
    this.topSpeed = Pace.of(world.level).topSpeed;
  }

  /** From 0 to 1, which only a win reaches. */
  get progress(): number {
    const { player, end, bounds } = this.world.level;
    if (this.runner.outcome === "won") return 1;
    const start = player.x + player.kind.size[0] / 2;
    return clamp((this.runner.centre - start) / ((end?.x ?? bounds.right) - start) || 0, 0, 0.999);
  }

  tick(button: Button, size: Size): void {
    const { world, runner } = this;
    const wasFalling = runner.velocity * runner.gravity > 0;
    this.gaze ??= this.gazeIn(size);
    step(world, runner, button);
    if (runner.grounded || (wasFalling && runner.velocity === 0)) this.angle = Math.round(this.angle / 90) * 90;
    else this.angle += runner.gravity * DEGREES_PER_TICK;
    this.topSpeed = Math.max(this.topSpeed, world.level.player.speed * runner.factor);
    this.gaze = follow(world, this.gaze, runner, this.heightOf(size));
    this.gazeSize = size;
  }

  cameraIn(size: Size): Camera {
    return cameraAt(this.world.level, this.runner.centre, this.gazeIn(size), this.zoomIn(size), size);
  }

  private zoomIn(size: Size): number {
    return zoomFor(this.world.level, this.topSpeed, size);
  }

  /** A picture whose size has changed since the last tick is framed anew. */
  private gazeIn(size: Size): Gaze {
    const isCurrent = this.gazeSize?.rows === size.rows && this.gazeSize.columns === size.columns;
    return isCurrent && this.gaze ? this.gaze : follow(this.world, undefined, this.runner, this.heightOf(size));
  }

  copy(): Attempt {
    return this.inWorld(this.world, { ...this.runner });
  }

  /** The same moment in a new version of the level, unless something solid now stands where the player is. */
  carriedTo(world: World): Attempt | undefined {
    if (this.runner.tick === 0) return new Attempt(world);
    const runner = carryOver(this.runner, this.world, world);
    return world.isInsideSolid(boxOf(runner)) ? undefined : this.inWorld(world, runner);
  }

  private inWorld(world: World, runner: Runner): Attempt {
    const { angle, gaze, gazeSize } = this;
    return Object.assign(new Attempt(world, runner), { angle, gaze, gazeSize });
  }

  private heightOf(size: Size): number {
    return (size.rows * DOTS_DOWN) / this.zoomIn(size);
  }
}
