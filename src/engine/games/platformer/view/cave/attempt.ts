import type { Point } from "../../../../base/geometry";
import type { Camera, Size } from "../../../../draw/camera";
import type { Thing } from "../../../../level/level";
import type { World } from "../../../../physics/world";
import type { Attempt, Extras, Footing, Scene } from "../../../shared/attempt";
import { type Explorer, middleOf, startExplorer } from "../../explorer";
import { stepExplorer } from "../../step";
import { Terrain } from "../../terrain";
import { carried } from "../carry";
import { touchedCheckpoint } from "../checkpoints";
import { footingOf, kickOf } from "../player";
import { cameraAt, follow } from "./camera";
import { sceneOf } from "./scene";

export class CaveAttempt implements Attempt {
  readonly angle = 0;
  kick = 0;

  constructor(
    readonly world: World,
    readonly actor: Explorer = startExplorer(world.level),
    private gaze?: Point,
    private checkpoint?: Thing,
  ) {}

  get progress(): number {
    const { outcome, collected } = this.actor;
    return outcome === "won" ? 1 : Math.min(collected / Terrain.of(this.world.level).diamonds.length || 0, 0.999);
  }

  get footing(): Footing {
    return footingOf(this.actor);
  }

  tick(keys: number, size: Size): void {
    this.gaze ??= this.gazeIn(size);
    const before = { ...this.actor };
    stepExplorer(this.world, this.actor, keys);
    this.kick = kickOf(before, this.actor);
    this.checkpoint = touchedCheckpoint(this.world, before, this.actor) ?? this.checkpoint;
    this.gaze = this.gazeIn(size);
  }

  cameraIn(size: Size): Camera {
    return cameraAt(Terrain.of(this.world.level), this.gazeIn(size), size);
  }

  sceneIn(size: Size, { afterwards }: Extras): Scene {
    const camera = this.cameraIn(size);
    return { camera, list: sceneOf(this.world.level, this.actor, this.checkpoint, camera, size, afterwards) };
  }

  copy(): CaveAttempt {
    return new CaveAttempt(this.world, { ...this.actor }, this.gaze, this.checkpoint);
  }

  carriedTo(world: World): CaveAttempt | undefined {
    if (this.actor.tick === 0) return new CaveAttempt(world);
    const explorer = carried(this.actor, this.world, world);
    return explorer && new CaveAttempt(world, explorer, this.gaze, this.checkpoint);
  }

  private gazeIn(size: Size): Point {
    return follow(Terrain.of(this.world.level), this.gaze, middleOf(this.actor), size);
  }
}
