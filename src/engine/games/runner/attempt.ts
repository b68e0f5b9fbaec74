// One run through a level, with the state that is only drawn: the camera and the cube's spin.
import { clamp } from "../../base/geometry";
import { DOTS_DOWN, type Camera, type Size } from "../../draw/camera";
import { boxOf } from "../../physics/body";
import type { World } from "../../physics/world";
import { actorBetween, between, viewAround } from "../pixels/between";
import {
  type Area,
  type Attempt,
  type Extras,
  type Footing,
  type Framing,
  isArea,
  isSameScreen,
  type PixelExtras,
  type PixelScene,
  type Scene,
  type Screen,
} from "../shared/attempt";
import { carryOver } from "../shared/carry-over";
import { type Happening, happeningsOf } from "../shared/happenings";
import { cameraAt, follow, framingFor, LEAD_IN, zoomFor, type Gaze } from "./camera";
import { Pace } from "./pace";
import { pixelListOf } from "./pixel-scene";
import { startRunner, type Runner } from "./runner";
import { sceneOf } from "./scene";
import { step } from "./step";

/** Half a turn in a jump on flat ground. */
const DEGREES_PER_TICK = 180 / 48;

export class RunnerAttempt implements Attempt {
  angle = 0;
  private gaze: Gaze | undefined;
  private screen: Screen | undefined;
  /** As things were before the last tick. */
  private last: { readonly actor: Runner; readonly angle: number; readonly gaze: Gaze } | undefined;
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

  get framing(): Framing {
    return framingFor(this.world.level, this.topSpeed);
  }

  tick(keys: number, screen: Screen): void {
    const { world, actor: runner } = this;
    const wasFalling = runner.velocity * runner.gravity > 0;
    this.last = { actor: { ...runner }, angle: this.angle, gaze: this.gazeIn(screen) };
    this.gaze ??= this.last.gaze;
    step(world, runner, keys);
    if (runner.grounded || (wasFalling && runner.velocity === 0)) this.angle = Math.round(this.angle / 90) * 90;
    else this.angle += runner.gravity * DEGREES_PER_TICK;
    this.topSpeed = Math.max(this.topSpeed, world.level.player.speed * runner.factor);
    this.gaze = follow(world, this.gaze, runner, this.heightOf(screen));
    this.screen = screen;
  }

  happenings(): Happening[] {
    return this.last ? happeningsOf(this.last.actor, this.actor) : [];
  }

  pixelSceneIn(area: Area, extras: PixelExtras): PixelScene {
    const [{ share }, gaze] = [extras, this.gazeIn(area)];
    const last = this.last ?? { actor: this.actor, angle: this.angle, gaze };
    const runner = actorBetween(last.actor, this.actor, share);
    const view = viewAround([runner.centre + (0.5 - LEAD_IN) * area.width, between(last.gaze.y, gaze.y, share)], area);
    return { view, list: pixelListOf(this.world.level, runner, between(last.angle, this.angle, share), view, extras) };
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
  private gazeIn(screen: Screen): Gaze {
    const isCurrent = isSameScreen(this.screen, screen);
    return isCurrent && this.gaze ? this.gaze : follow(this.world, undefined, this.actor, this.heightOf(screen));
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
    const { angle, gaze, screen } = this;
    return Object.assign(new RunnerAttempt(world, runner), { angle, gaze, screen });
  }

  private heightOf(screen: Screen): number {
    return isArea(screen) ? screen.height : (screen.rows * DOTS_DOWN) / this.zoomIn(screen);
  }
}
