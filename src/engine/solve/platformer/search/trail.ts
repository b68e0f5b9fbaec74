// A run that is played through the real step, with the keys that have led to it.
import { boundsOverlap, grow, type Point } from "../../../base/geometry";
import { CARRIED, type Explorer, EXPLORER_STATE, middleOf, startExplorer } from "../../../games/platformer/explorer";
import { stepExplorer } from "../../../games/platformer/step";
import { Terrain } from "../../../games/platformer/terrain";
import { type Inputs, type Route, routeOf } from "../../../games/shared/keys";
import { copierOf } from "../../../level/mechanics/state";
import { boxOf } from "../../../physics/body";
import { World } from "../../../physics/world";
import { type Log, logged } from "../../core/log";
import { Effort, type Work } from "../../core/work";

const copyExplorer = copierOf(EXPLORER_STATE);

/** A run that has been played again from the start, by its inputs alone. */
export interface Replay {
  readonly inputs: Inputs;
  readonly end: Explorer;
  /** Of the player's middle. */
  readonly points: readonly Point[];
  /** Where it has come down, and now and then where it has run. */
  readonly landings: readonly Trail[];
}

export class Trail {
  constructor(
    readonly world: World,
    readonly effort: Effort,
    // A copy, as the step is quickest when all states that it sees were made by one literal.
    readonly state: Explorer = copyExplorer(startExplorer(world.level)),
    public log?: Log,
  ) {}

  fork(): Trail {
    return new Trail(this.world, this.effort, copyExplorer(this.state), this.log);
  }

  step(keys: number): void {
    const { world, effort } = this;
    const { looks } = world;
    stepExplorer(world, this.state, keys);
    effort.count(world.looks - looks);
    this.log = logged(this.log, keys, 1);
  }

  /** Lets time pass at no cost, if nothing can happen to the player meanwhile. */
  skip(ticks: number): boolean {
    const { state, world } = this;
    const isAtRest =
      state.grounded && state.drift === 0 && state.held === 0 && state.buffer === 0 && state.hook === CARRIED;
    const near = grow(boxOf(state), 0.1);
    const isAlone =
      world.creatures.guards.length === 0 &&
      !world.creatures.near(near).some(({ range }) => boundsOverlap(range, near));
    if (!isAtRest || !isAlone || Terrain.of(world.level).character.isCave) return false;
    // One real tick fills the grace, and gives back what landing does.
    this.step(0);
    state.tick += ticks;
    this.log = logged(this.log, 0, ticks);
    return true;
  }
}

/** "Beatable", and each way into a trap, rest on this alone. */
export function* replayOf(world: World, effort: Effort, inputs: Inputs, ticks: number): Work<Replay> {
  const [trail, route, points]: [Trail, Route, Point[]] = [new Trail(world, effort), routeOf(inputs), []];
  const { state } = trail;
  const landings: Trail[] = [];
  let wasGrounded = false;
  while (state.outcome === "running" && state.tick < ticks) {
    trail.step(route(state.tick + 1));
    if (state.grounded && (!wasGrounded || state.tick % 32 === 0)) landings.push(trail.fork());
    wasGrounded = state.grounded;
    const point = middleOf(state);
    const last = points.at(-1);
    if (point[0] !== last?.[0] || point[1] !== last[1]) points.push(point);
    if (effort.isPauseDue) yield;
  }
  return { inputs: inputs.filter(([tick]) => tick <= state.tick), end: state, points, landings };
}
