// One level being played, attempt after attempt.
import type { Size } from "../draw/camera";
import { centreOf, type Point } from "../geometry";
import { fullScore } from "../level/effects";
import { boxOf } from "../physics/body";
import type { World } from "../physics/world";
import type { Attempt } from "../rules/attempt";
import { KEY, routeOf, type Inputs, type Route } from "../rules/keys";
import { gameOf } from "./games";
import type { Best } from "./host";
import type { Move, State } from "./states";

const DYING_TICKS = 50;

/** An attempt in a cave never ends, so after this many ticks its trail starts anew. */
const LONGEST_TRAIL = 7200;

export const NO_BEST: Best = { progress: 0, score: 0 };

export interface Start {
  /** Where attempts start, if not at the level's start. */
  readonly from?: Point;
  /** The solver's route, if it is known. */
  readonly inputs?: Inputs;
  /** The route plays itself, until the player takes over. */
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
  private route: Route | undefined;
  private readonly origin: Point | undefined;
  private lookedAt: Point | undefined;
  /** Only a run from the start, outside practice and through one version of the level, can be the best. */
  private counts: boolean;
  private startTick: number;
  private pressed = 0;
  /** False while the key that is down is one that resumed or restarted, and so isn't meant as a jump. */
  private mayHold = false;

  constructor(
    private world: World,
    public best: Best = NO_BEST,
    { from, inputs, isWatched = false }: Start = {},
  ) {
    [this.origin, this.route, this.isWatched] = [from, inputs && routeOf(inputs), isWatched];
    this.attempt = this.firstAttempt();
    this.startTick = this.attempt.actor.tick;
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
  follow(inputs: Inputs): void {
    const { isWaiting, world } = this;
    this.route = routeOf(inputs);
    if (!isWaiting || this.attempt.actor.outcome !== "running") return;
    this.attempt = gameOf(world).rejoin(this.attempt, this.route);
    this.trail = [];
  }

  /** Shows a place that is being edited, unless the player is running. */
  lookAt(point: Point): void {
    if (!this.isPaused && this.state !== "victory") return;
    this.lookedAt = point;
    this.preview = gameOf(this.world).previewOf(this.world, point);
  }

  act(move: Move): void {
    if (move !== "pause") this.preview = this.lookedAt = undefined;
    switch (move) {
      case "left":
      case "right":
      case "up":
      case "down":
      case "jump":
      case "hook":
        this.pressed |= KEY[move];
        this.mayHold ||= move === "jump";
        this.isWatched = false;
        return;
      case "pause":
        if (this.state === "playing") this.state = "paused";
        if (this.state === "dying") this.state = "paused-dying";
        this.pressed = 0;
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
        if (this.attempt.actor.outcome === "running") this.checkpoints?.push(this.attempt.copy());
        return;
      case "remove-checkpoint":
        this.checkpoints?.pop();
    }
  }

  tick(held: number, size: Size): void {
    if (this.isWaiting) return;
    if (this.state === "playing") {
      const watched = this.isWatched ? this.route?.(this.attempt.actor.tick + 1) : undefined;
      this.attempt.tick(watched ?? (this.mayHold ? held : held & ~KEY.jump), watched ?? this.pressed, size);
      this.pressed = 0;
      if (this.trail.push(centreOf(boxOf(this.attempt.actor))) > LONGEST_TRAIL) this.trail = this.trail.slice(-1);
      const { outcome } = this.attempt.actor;
      if (outcome === "running") return;
      this.state = outcome === "won" ? "victory" : "dying";
      this.noteProgress();
    } else if (this.state === "victory") this.afterwards++;
    else if (this.state === "dying" && ++this.afterwards >= DYING_TICKS) this.restart();
  }

  /** Goes on in a new version of the level. */
  reload(world: World): void {
    const isSameGame = world.level.mode === this.world.level.mode;
    this.world = world;
    if (!isSameGame) this.checkpoints = undefined;
    this.route = undefined;
    this.fullScore = fullScore(world.level);
    this.checkpoints &&= this.checkpoints.flatMap((checkpoint) => checkpoint.carriedTo(world) ?? []);
    const carried = isSameGame && this.attempt.carriedTo(world);
    this.counts &&= this.attempt.actor.tick === 0;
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
    const { progress, actor } = this.attempt;
    const score = Math.max(this.best.score, actor.outcome === "won" ? actor.score : 0);
    this.isNewBest = Math.floor(progress * 100) > Math.floor(this.best.progress * 100) || score > this.best.score;
    if (this.isNewBest) this.best = { progress: Math.max(progress, this.best.progress), score };
  }

  private firstAttempt(): Attempt {
    return gameOf(this.world).attemptAt(this.world, this.origin, this.route);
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
    } else if (this.attempt.actor.tick > this.startTick) this.attempts++;
    this.attempt = this.checkpoints?.at(-1)?.copy() ?? this.firstAttempt();
    this.trail = [];
    this.startTick = this.attempt.actor.tick;
    this.state = "playing";
    this.afterwards = 0;
    this.counts = !this.checkpoints && !this.origin && !this.isWatched;
    [this.pressed, this.isNewBest] = [0, false];
  }
}
