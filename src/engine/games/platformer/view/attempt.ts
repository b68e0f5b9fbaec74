import type { Point } from "../../../base/geometry";
import type { Camera, Size } from "../../../draw/camera";
import { does } from "../../../level/triggers";
import { boxOf } from "../../../physics/body";
import type { World } from "../../../physics/world";
import type { Attempt, Extras, Footing, Scene } from "../../shared/attempt";
import { carryOver } from "../../shared/carry-over";
import { cameraAt, follow } from "./camera";
import { Terrain } from "../terrain";
import { CARRIED, isClear, middleOf, startExplorer, type Explorer } from "../explorer";
import { sceneOf } from "./scene";
import { stepExplorer } from "../step";

export class CaveAttempt implements Attempt {
  readonly angle = 0;

  constructor(
    readonly world: World,
    readonly actor: Explorer = startExplorer(world.level),
    private gaze?: Point,
  ) {}

  get progress(): number {
    const { outcome, collected } = this.actor;
    return outcome === "won" ? 1 : Math.min(collected / Terrain.of(this.world.level).diamonds.length || 0, 0.999);
  }

  get footing(): Footing {
    const { hook, grounded, isClimbing } = this.actor;
    return hook.state === "hooked" ? "hanging" : grounded || isClimbing ? "ground" : "free";
  }

  tick(keys: number, size: Size): void {
    this.gaze ??= this.gazeIn(size);
    stepExplorer(this.world, this.actor, keys);
    this.gaze = this.gazeIn(size);
  }

  cameraIn(size: Size): Camera {
    return cameraAt(Terrain.of(this.world.level), this.gazeIn(size), size);
  }

  sceneIn(size: Size, { afterwards }: Extras): Scene {
    const camera = this.cameraIn(size);
    return { camera, list: sceneOf(this.world.level, this.actor, camera, size, afterwards) };
  }

  copy(): CaveAttempt {
    return new CaveAttempt(this.world, { ...this.actor }, this.gaze);
  }

  /** An edit may take away what the hook is in, so the player lets go. */
  carriedTo(world: World): CaveAttempt | undefined {
    const { tick, hook } = this.actor;
    if (tick === 0) return new CaveAttempt(world);
    const { width, height, guards, movingGuards } = startExplorer(world.level);
    const explorer: Explorer = {
      ...carryOver(this.actor, this.world, world),
      width,
      height,
      guards,
      movingGuards,
      hook: CARRIED,
      collected: 0,
    };
    if (hook.state === "hooked") [explorer.centre, explorer.bottom] = hook.safe;
    for (let { spent } = explorer; spent; spent = spent.earlier)
      if (does(spent.sensor.kind, "collect")) explorer.collected++;
    return isClear(world, Terrain.of(world.level), boxOf(explorer), explorer)
      ? new CaveAttempt(world, explorer, this.gaze)
      : undefined;
  }

  private gazeIn(size: Size): Point {
    return follow(Terrain.of(this.world.level), this.gaze, middleOf(this.actor), size);
  }
}
