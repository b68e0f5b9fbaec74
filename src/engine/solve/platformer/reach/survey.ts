// What all parts of one over-approximation share: a level, and how finely its states are told apart.
import { type Bounds, shift } from "../../../base/geometry";
import { FEEL } from "../../../games/platformer/character";
import { Terrain } from "../../../games/platformer/terrain";
import { mostRiseOver } from "../../../physics/body";
import { Effort } from "../../core/work";
import { type Box, HAIR } from "./box";
import { Chart } from "./chart";
import { type Condition, Conditions, turned } from "./conditions";
import { Features } from "./features";
import { Footholds } from "./footholds";
import { Triggers } from "./triggers";

export interface Precision {
  /** Boxes whose heights agree to within this are merged. */
  readonly height: number;
  /** The width of a slope's columns. */
  readonly grain: number;
  /** The height of a wall's footholds. */
  readonly wall: number;
  /** Whether those remember which jumps and dashes are used up. */
  readonly countsAtWalls: boolean;
}

/** Each is sound. A finer one costs more, and is tried only while a level is undecided. */
export const PRECISIONS: readonly [Precision, ...Precision[]] = [
  { height: 2, grain: 0.5, wall: 2, countsAtWalls: false },
  { height: 0.5, grain: 0.25, wall: 0.5, countsAtWalls: true },
  { height: 0.08, grain: 1 / 16, wall: 0.125, countsAtWalls: true },
];

export class Survey {
  readonly footholds = new Footholds(this);
  readonly triggers = new Triggers(this);
  private readonly charts: Chart[] = [];
  private readonly insides: Bounds[] = [];

  constructor(
    readonly terrain: Terrain,
    readonly features: Features,
    readonly conditions: Conditions,
    readonly precision: Precision,
    readonly effort: Effort,
  ) {}

  chartOf(condition: Condition): Chart {
    return (this.charts[condition.postureId] ??= new Chart(
      this.terrain,
      this.features,
      condition,
      this.precision.grain,
      this.effort,
    ));
  }

  /** How much further than its own speed would take it a player may be moved in a tick, by slopes and lifts. */
  slackOver(run: number, drop: number): number {
    return 3 * this.features.mostSlack + FEEL.drop + (this.terrain.hasSlopes ? Math.max(mostRiseOver(run), -drop) : 0);
  }

  /** Where a player is alive, and hasn't won by leaving. */
  insideOf(condition: Condition): Bounds {
    const { bounds, level } = this.terrain;
    return (this.insides[condition.postureId] ??= {
      left: level.finish === "left" ? bounds.left - HAIR : -Infinity,
      bottom: this.chartOf(condition).abyss,
      right: level.finish === "right" ? bounds.right + HAIR : Infinity,
      top: Infinity,
    });
  }

  /** Whether some of `box` has left by the side that wins. */
  leaves(box: Box): boolean {
    const { bounds, level } = this.terrain;
    const { finish } = level;
    if (!finish) return false;
    const middle = shift(turned(box, box.condition), 0, box.condition.height / 2);
    return finish === "left" || finish === "bottom"
      ? middle[finish] <= bounds[finish] + HAIR
      : middle[finish] >= bounds[finish] - HAIR;
  }
}
