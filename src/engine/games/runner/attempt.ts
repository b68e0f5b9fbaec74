// One run through a level, with the state that is only drawn: the camera and the cube's spin.
import { clamp } from "../../base/geometry";
import { DOTS_DOWN, type Camera, type Size } from "../../draw/camera";
import { boxOf } from "../../physics/body";
import type { World } from "../../physics/world";
import type { Attempt, Extras, Footing, Scene } from "../shared/attempt";
import { carryOver } from "../shared/carry-over";
import { cameraAt, follow, zoomFor, type Gaze } from "./camera";
import { Pace } from "./pace";
import { startRunner, type Runner } from "./runner";
import { sceneOf } from "./scene";
import { step } from "./step";

/** Half a turn in a jump on flat ground. */
const DEGREES_PER_TICK = 180 / 48;

export class RunnerAttempt implements Attempt {
  angle = 0;
  private gaze: Gaze | undefined;
  private gazeSize: Size | undefined;
  private topSpeed: number;

  constructor(
    readonly world: World,
    readonly actor: Runner = startRunner(world.level),
  ) {
    this.topSpeed = Pace.of(world.level).topSpeed;
  }

  get footing(): Footing {
    return this.actor.grounded ? "ground" : "free";
  }

  get progress(): number {
    const { player, end, bounds } = this.world.level;
    if (this.actor.outcome === "won") return 1;
    const start = player.x + player.kind.size[0] / 2;
    return clamp((this.actor.centre - start) / ((end?.x ?? bounds.right) - start) || 0, 0, 0.999);
  }

  tick(keys: number, size: Size): void {
    const { world, actor: runner } = this;
    const wasFalling = runner.velocity * runner.gravity > 0;
    this.gaze ??= this.gazeIn(size);
    step(world, runner, keys);
    if (runner.grounded || (wasFalling && runner.velocity === 0)) this.angle = Math.round(this.angle / 90) * 90;
    else this.angle += runner.gravity * DEGREES_PER_TICK;
    this.topSpeed = Math.max(this.topSpeed, world.level.player.speed * runner.factor);
    this.gaze = follow(world, this.gaze, runner, this.heightOf(size));
    this.gazeSize = size;
  }

  cameraIn(size: Size): Camera {
    return cameraAt(this.world.level, this.actor.centre, this.gazeIn(size), this.zoomIn(size), size);
  }

  sceneIn(size: Size, extras: Extras): Scene {
    return sceneOf(this, size, extras);
  }

  private zoomIn(size: Size): number {
    return zoomFor(this.world.level, this.topSpeed, size);
  }

  /** A picture whose size has changed since the last tick is framed anew. */
  private gazeIn(size: Size): Gaze {
    const isCurrent = this.gazeSize?.rows === size.rows && this.gazeSize.columns === size.columns;
    return isCurrent && this.gaze ? this.gaze : follow(this.world, undefined, this.actor, this.heightOf(size));
  }

  copy(): RunnerAttempt {
    return this.inWorld(this.world, { ...this.actor });
  }

  carriedTo(world: World): RunnerAttempt | undefined {
    if (this.actor.tick === 0) return new RunnerAttempt(world);
    const scale = this.actor.width / this.world.level.player.kind.size[0];
    const [width, height] = world.level.player.kind.size;
    const runner = { ...carryOver(this.actor, this.world, world), width: width * scale, height: height * scale };
    return world.isInsideSolid(boxOf(runner), runner) ? undefined : this.inWorld(world, runner);
  }

  private inWorld(world: World, runner: Runner): RunnerAttempt {
    const { angle, gaze, gazeSize } = this;
    return Object.assign(new RunnerAttempt(world, runner), { angle, gaze, gazeSize });
  }

  private heightOf(size: Size): number {
    return (size.rows * DOTS_DOWN) / this.zoomIn(size);
  }
}
