// One level being played, attempt after attempt.
import type { Size } from "../draw/camera";
import type { World } from "../physics/world";
import { Attempt } from "../runner/attempt";
import type { Action, State } from "./states";

const DYING_TICKS = 45;

/** A jump that came too late must not also skip the sight of what went wrong. */
const DEAF_TICKS = 8;

export class Play {
  state: State = "playing";
  attempts = 1;
  attempt: Attempt;
  /** Ticks since the attempt ended. */
  afterwards = 0;
  private pressed = false;

  constructor(private world: World) {
    this.attempt = new Attempt(world);
  }

  act(action: Exclude<Action, "quit">): void {
    switch (action) {
      case "jump":
        this.pressed = true;
        return;
      case "pause":
        if (this.state === "playing") this.state = "paused";
        if (this.state === "dying") this.state = "paused-dying";
        return;
      case "resume":
        this.state = this.state === "paused" ? "playing" : "dying";
        return;
      case "restart":
        if (this.state !== "dying" || this.afterwards >= DEAF_TICKS) this.restart();
    }
  }

  tick(isJumpHeld: boolean, size: Size): void {
    if (this.state === "playing") {
      this.attempt.tick(this.pressed ? "pressed" : isJumpHeld ? "held" : "up", size);
      this.pressed = false;
      const { outcome } = this.attempt.runner;
      if (outcome !== "running") this.state = outcome === "won" ? "victory" : "dying";
    } else if (this.state === "victory") this.afterwards++;
    else if (this.state === "dying" && ++this.afterwards >= DYING_TICKS) this.restart();
  }

  /** Starts over in a new version of the level. */
  reload(world: World): void {
    this.world = world;
    this.restart();
  }

  private restart(): void {
    if (this.attempt.runner.tick > 0) this.attempts = this.state === "victory" ? 1 : this.attempts + 1;
    this.attempt = new Attempt(this.world);
    this.state = "playing";
    this.afterwards = 0;
    this.pressed = false;
  }
}
