// A level as one over-approximation sees it, and how finely its states are told apart.
import { type Bounds, boundsAt, shift } from "../../../base/geometry";
import { FEEL } from "../../../games/platformer/character";
import { Terrain } from "../../../games/platformer/terrain";
import { mostRiseOver } from "../../../physics/body";
import { Effort } from "../../core/work";
import { type Box, HAIR } from "./box";
import { type Condition, Conditions, turned } from "./conditions";
import { Chart } from "./level/chart";
import { Features } from "./level/features";

export interface Precision {
  /** Boxes whose heights agree to within this are merged. */
  readonly height: number;
  /** The width of a slope's columns. */
  readonly grain: number;
  /** The height of a wall's footholds. */
  readonly wall: number;
  /** It merges more after a jump in the air, a dash or a splash, and a wall gives jumps and dashes back. */
  readonly isCoarse: boolean;
}

/** Each is sound. A finer one costs more, and is tried only while a level is undecided. */
export const PRECISIONS: readonly [Precision, ...Precision[]] = [
  { height: 2, grain: 0.5, wall: 2, isCoarse: true },
  { height: 0.5, grain: 0.25, wall: 0.5, isCoarse: false },
  { height: 0.08, grain: 1 / 16, wall: 0.125, isCoarse: false },
  { height: 0.004, grain: 1 / 32, wall: 0.125, isCoarse: false },
];

export class Setting {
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

  /** The part of `box` that is furthest out of the side that wins, and a little beyond. */
  exitOf(box: Box): Bounds {
    const { finish } = this.terrain.level;
    const { left, bottom, right, top } = box;
    if (finish === "left" || finish === "right")
      return boundsAt(finish === "left" ? left - 2 : right + 1, bottom, 1, top - bottom);
    return boundsAt(left, (finish === "top") === box.condition.gravity < 0 ? top : bottom, right - left, 0);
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
