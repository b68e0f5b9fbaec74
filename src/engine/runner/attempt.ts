// One run through a level, with all that is only drawn: the camera and the cube's spin.
import { DOTS_ACROSS, DOTS_DOWN, viewOf, type Camera, type Size } from "../draw/camera";
import { scaled, type DrawList } from "../draw/draw-list";
import { drawScene, drawThing } from "../draw/scene";
import { clamp } from "../geometry";
import type { Thing } from "../level/level";
import type { World } from "../physics/world";
import { cameraAt, follow, zoomFor, type Gaze } from "./camera";
import { paceOf } from "./pace";
import { startRunner, TICKS_PER_SECOND, type Runner } from "./runner";
import { step, type Button } from "./step";

export interface Picture {
  readonly camera: Camera;
  readonly list: DrawList;
}

export class Attempt {
  private gaze: Gaze | undefined;
  private topSpeed: number;

  constructor(
    readonly world: World,
    readonly runner: Runner = startRunner(world.level),
  ) {
    this.topSpeed = paceOf(world.level).reduce((fastest, { speed }) => Math.max(fastest, speed), 0);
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
    this.gaze ??= this.look(size);
    step(world, runner, button);
    this.topSpeed = Math.max(this.topSpeed, world.level.player.speed * runner.factor);
    this.gaze = this.look(size);
  }

  picture(size: Size): Picture {
    const { runner } = this;
    const { level } = this.world;
    const zoom = zoomFor(level, this.topSpeed, size);
    const camera = cameraAt(level, runner.centre, this.look(size, true), zoom, size);
    const view = viewOf(camera, size);
    const seconds = runner.tick / TICKS_PER_SECOND;
    const taken: Thing[] = [];
    for (let spent = runner.spent; spent && spent.reach >= view.left; spent = spent.earlier) {
      if (spent.sensor.trigger.do.some(({ type }) => type === "collect")) taken.push(spent.sensor);
    }
    const hides = ({ kind, x, y }: Thing): boolean => taken.some((it) => it.kind === kind && it.x === x && it.y === y);
    // The player moves by whole cells, as the camera does, or it would shake.
    const cell = DOTS_ACROSS / zoom;
    const corner = Math.round(runner.centre / cell) * cell - Math.ceil(runner.width / 2 / cell - 1e-6) * cell;
    const { kind } = level.player;
    const full = drawThing({ kind, x: corner, y: runner.bottom }, seconds);
    const player = scaled(full, runner.width / kind.size[0], [corner, runner.bottom]);
    return { camera, list: [...drawScene(level, view, { seconds, hides }), ...player] };
  }

  private look(size: Size, still = false): Gaze {
    const height = (size.rows * DOTS_DOWN) / zoomFor(this.world.level, this.topSpeed, size);
    return still && this.gaze ? this.gaze : follow(this.gaze, this.runner, height);
  }
}
