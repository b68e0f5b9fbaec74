// One level being played, attempt after attempt.
import type { Size } from "../draw/camera";
import { centreOf, type Point } from "../geometry";
import { fullScore } from "../level/effects";
import { boxOf } from "../physics/body";
import type { World } from "../physics/world";
import { Attempt } from "../runner/attempt";
import { ghostAt } from "../runner/ghost";
import { Pace } from "../runner/pace";
import { routeAt, startAt } from "../runner/route";
import type { Button } from "../runner/step";
import type { Best } from "./host";
import type { Move, State } from "./states";

const DYING_TICKS = 50;

/** A place that is being edited is shown as it is this many seconds before the player gets there. */
const LOOK_AHEAD = 0.75;

export const NO_BEST: Best = { progress: 0, score: 0 };

export interface Start {
  /** Where attempts start, if not at the level's start. */
  readonly from?: Point;
  /** The solver's route, if it is known. */
  readonly presses?: readonly number[];
  /** The route plays itself, until the player jumps. */
  readonly isWatched?: boolean;
}

export class Play {
  state: State = "playing";
  attempts = 1;
  attempt: Attempt;
  /** Ticks since the attempt ended. */
  afterwards = 0;
  /** Absent outside practice. */
  checkpoints: Attempt[] | undefined;
  fullScore: number;
  /** Whether the attempt that has just ended got further than any before. */
  isNewBest = false;
  /** Where the player's centre has been in this attempt. */
  trail: Point[] = [];
  /** Shown in place of the attempt while that stands still. */
  preview: Attempt | undefined;
  isWatched: boolean;
  private route: ReadonlySet<number> | undefined;
  private readonly origin: Point | undefined;
  private lookedAt: Point | undefined;
  /** Only a run from the start, outside practice and through one version of the level, can be the best. */
  private counts: boolean;
  private startTick: number;
  private pressed = false;
  /** False while the key that is down is one that resumed or restarted, and so isn't meant as a jump. */
  private mayHold = false;

  constructor(
    private world: World,
    public best: Best = NO_BEST,
    { from, presses, isWatched = false }: Start = {},
  ) {
    [this.origin, this.route, this.isWatched] = [from, presses && new Set(presses), isWatched];
    this.attempt = this.firstAttempt();
    this.startTick = this.attempt.runner.tick;
    this.counts = !from && !isWatched;
    this.fullScore = fullScore(world.level);
  }

  get isPaused(): boolean {
    return this.state === "paused" || this.state === "paused-dying";
  }

  /** It is watched, and the route through this version of the level is not known yet. */
  get isWaiting(): boolean {
    return this.isWatched && !this.route;
  }

  /** Takes the route through this version of the level. One that is watched goes on from the same place on it. */
  follow(presses: readonly number[]): void {
    const { isWaiting, world } = this;
    this.route = new Set(presses);
    if (!isWaiting || this.attempt.runner.outcome !== "running") return;
    this.attempt = new Attempt(world, routeAt(world, this.route, this.attempt.runner.centre));
    this.trail = [];
  }

  /** Shows a place that is being edited, unless the player is running. */
  lookAt(point: Point): void {
    if (!this.isPaused && this.state !== "victory") return;
    const pace = Pace.of(this.world.level);
    const x = Math.max(pace.xAt(pace.secondsAt(point[0]) - LOOK_AHEAD), Math.min(point[0], this.world.level.player.x));
    const ghost = ghostAt(this.world, [x, point[1]]);
    this.lookedAt = point;
    // A floor far below would put the place itself out of view.
    const isNear = Math.abs(ghost.bottom - point[1]) < 5;
    this.preview = new Attempt(this.world, isNear ? ghost : { ...ghost, bottom: point[1] + ghost.gravity * 3 });
  }

  act(move: Move): void {
    if (move !== "pause") this.preview = this.lookedAt = undefined;
    switch (move) {
      case "jump":
        this.pressed = this.mayHold = true;
        this.isWatched = false;
        return;
      case "pause":
        if (this.state === "playing") this.state = "paused";
        if (this.state === "dying") this.state = "paused-dying";
        this.pressed = false;
        return;
      case "resume":
        if (this.isPaused) this.state = this.state === "paused" ? "playing" : "dying";
        this.mayHold = false;
        return;
      case "restart":
        this.restart();
        this.mayHold = false;
        return;
      case "practice":
        this.togglePractice();
        return;
      case "drop-checkpoint":
        if (this.attempt.runner.outcome === "running") this.checkpoints?.push(this.attempt.copy());
        return;
      case "remove-checkpoint":
        this.checkpoints?.pop();
    }
  }

  tick(isJumpHeld: boolean, size: Size): void {
    if (this.isWaiting) return;
    if (this.state === "playing") {
      this.attempt.tick(this.button(isJumpHeld), size);
      this.pressed = false;
      this.trail.push(centreOf(boxOf(this.attempt.runner)));
      const { outcome } = this.attempt.runner;
      if (outcome === "running") return;
      this.state = outcome === "won" ? "victory" : "dying";
      this.noteProgress();
    } else if (this.state === "victory") this.afterwards++;
    else if (this.state === "dying" && ++this.afterwards >= DYING_TICKS) this.restart();
  }

  /** Goes on in a new version of the level. */
  reload(world: World): void {
    this.world = world;
    this.route = undefined;
    this.fullScore = fullScore(world.level);
    this.checkpoints &&= this.checkpoints.flatMap((checkpoint) => checkpoint.carriedTo(world) ?? []);
    const carried = this.attempt.carriedTo(world);
    this.counts &&= this.attempt.runner.tick === 0;
    if (carried) this.attempt = carried;
    else {
      const { isPaused } = this;
      this.restart();
      if (isPaused) this.act("pause");
    }
    if (this.lookedAt) this.lookAt(this.lookedAt);
  }

  /** Takes how far this attempt has got into `best`. */
  noteProgress(): void {
    if (!this.counts) return;
    const { progress, runner } = this.attempt;
    const score = Math.max(this.best.score, runner.outcome === "won" ? runner.score : 0);
    this.isNewBest = Math.floor(progress * 100) > Math.floor(this.best.progress * 100) || score > this.best.score;
    if (this.isNewBest) this.best = { progress: Math.max(progress, this.best.progress), score };
  }

  private button(isJumpHeld: boolean): Button {
    if (this.isWatched) return this.route?.has(this.attempt.runner.tick + 1) ? "pressed" : "up";
    return this.pressed ? "pressed" : isJumpHeld && this.mayHold ? "held" : "up";
  }

  private firstAttempt(): Attempt {
    return new Attempt(this.world, this.origin && startAt(this.world, this.origin, this.route));
  }

  private togglePractice(): void {
    this.noteProgress();
    this.counts = false;
    this.checkpoints = this.checkpoints ? undefined : [];
    if (!this.checkpoints || this.state === "victory") this.restart();
  }

  private restart(): void {
    this.noteProgress();
    if (this.state === "victory") {
      this.attempts = 1;
      this.checkpoints &&= [];
    } else if (this.attempt.runner.tick > this.startTick) this.attempts++;
    this.attempt = this.checkpoints?.at(-1)?.copy() ?? this.firstAttempt();
    this.trail = [];
    this.startTick = this.attempt.runner.tick;
    this.state = "playing";
    this.afterwards = 0;
    this.counts = !this.checkpoints && !this.origin && !this.isWatched;
    this.pressed = this.isNewBest = false;
  }
}
