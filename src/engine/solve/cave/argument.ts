// The platformer's proof, put to a cave: what no run can do there, and a search for the wins that whole moves lack.
import type { Explorer } from "../../games/platformer/explorer";
import { does, thingsOf } from "../../level/triggers";
import type { World } from "../../physics/world";
import type { Effort, Work } from "../core/work";
import { Decision } from "../platformer/decision";
import { Memory } from "../platformer/memory";
import { type Bound, boundOf } from "../platformer/prospects";
import { type Precision, PRECISIONS } from "../platformer/reach/setting";

export class Argument {
  /** Whether the cave has something that whole moves don't use, or that makes a place differ from one visit to the next. */
  readonly hasKit: boolean;
  readonly decision: Decision;
  /** Both can be left, and taken up again. The first only tries to deny the win, and the second looks for one too. */
  readonly denying: Work = this.deny();
  readonly deciding: Work;
  private own: Bound | undefined;
  private hasHeld = false;

  constructor(
    world: World,
    private readonly effort: Effort,
    private readonly memory = new Memory(),
  ) {
    const { level, creatures } = world;
    const { airJumps, wallJump, dash } = level.player;
    const kit = thingsOf(level, (kind) => kind.oneWay || does(kind, "set") || does(kind, "checkpoint"));
    this.hasKit =
      airJumps > 0 || wallJump || dash > 0 || level.finish !== undefined || creatures.hasLifts || kit.length > 0;
    this.decision = new Decision(world, effort, memory);
    this.deciding = this.decision.decide();
  }

  get bound(): Bound | undefined {
    return this.own?.deniesWin ? this.own : (this.decision.proven ?? this.own);
  }

  /** Whether the hook may hold, so that only `decision.swinging` can deny anything. */
  get mayHold(): boolean {
    return this.hasHeld || this.decision.bound?.graph.isOpenEnded === true;
  }

  /** A graph that denies nothing, and has no way to a goal, is no guide either. */
  get isHopeful(): boolean {
    const { graph } = this.decision.bound ?? {};
    return this.hasKit || !graph?.isOpenEnded || graph.hasGoals;
  }

  /** Whether a player who rests in this state can provably no longer win. It must have touched no checkpoint. */
  *isLost(state: Explorer): Work<boolean> {
    const bound = yield* this.closedBound(PRECISIONS[0], state);
    const [start] = bound?.graph.places ?? [];
    return (
      bound !== undefined && start !== undefined && !bound.prospects.offers(start, bound.prospects.neededBy(state))
    );
  }

  private *deny(): Work {
    for (const precision of PRECISIONS) {
      this.own = (yield* this.closedBound(precision)) ?? this.own;
      if (this.own?.deniesWin) return;
    }
  }

  /** It gives up as soon as the hook may hold, as the graph then denies nothing. */
  private *closedBound(precision: Precision, from?: Explorer): Work<Bound | undefined> {
    const { terrain, features } = this.decision;
    const graph = this.memory.graphOf(terrain, features, precision, this.effort, from);
    for (const work = boundOf(graph); !graph.isOpenEnded; yield) {
      const next = work.next();
      if (next.done) return next.value;
    }
    this.hasHeld ||= !from;
    return undefined;
  }
}
