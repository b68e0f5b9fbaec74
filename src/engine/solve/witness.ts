import type { Bounds } from "../geometry";
import type { Direction } from "../physics/contact";
import type { Sensor } from "../physics/surroundings";
import { World, type Hit } from "../physics/world";

const NOTHING: readonly number[] = [];

/**
 * A world that notes what a step meets. Take two players that differ only in height, by less than their own. Between them
 * they cover all that one in the middle covers, and every shape is convex. So if the two meet the same things, it meets
 * just those too.
 */
export class Witness extends World {
  /** NaN, which equals nothing, stands for a meeting that depends on the exact height. */
  met = NOTHING;
  private casts = 0;

  constructor({ level, rapier, surroundings }: World) {
    super(level, rapier, surroundings);
  }

  /** Starts the notes of a new step. */
  turnPage(): void {
    this.met = NOTHING;
    this.casts = 0;
  }

  override cast(box: Bounds, direction: Direction, length: number): Hit | undefined {
    const hit = super.cast(box, direction, length);
    this.casts++;
    if (hit) {
      const { outline, bounds } = hit.solid;
      this.met = [...this.met, outline.type === "box" ? this.casts : NaN, bounds.bottom, bounds.top];
    }
    return hit;
  }

  override sensorsIn(box: Bounds): readonly Sensor[] {
    const sensors = super.sensorsIn(box);
    if (sensors.length > 0) {
      this.met = [...this.met, Infinity, ...sensors.map(({ id, trigger }) => (trigger.on === "side" ? NaN : id))];
    }
    return sensors;
  }

  override isInsideSolid(box: Bounds): boolean {
    const isInside = super.isInsideSolid(box);
    if (isInside) this.met = [...this.met, NaN];
    return isInside;
  }
}
