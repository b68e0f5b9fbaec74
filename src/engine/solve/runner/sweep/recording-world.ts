import { boundsOverlap, grow, overlaps, type Bounds } from "../../../base/geometry";
import { GRID } from "../../../games/shared/actor";
import { GRAZE, type Direction } from "../../../physics/contact";
import type { Moment } from "../../../physics/moment";
import type { Sensor, Solid } from "../../../physics/surroundings";
import { World, type Hit } from "../../../physics/world";

const NOTHING: readonly number[] = [];

/**
 * A world that notes what a step meets. Take two players that differ only in height, by less than their own. Their boxes
 * and paths cover all that one in the middle covers, and every shape is convex. So if nothing is in the two boxes and the
 * paths meet the same things, it meets just those too.
 */
export class RecordingWorld extends World {
  /** NaN, which equals nothing, stands for a meeting that depends on the exact height. */
  met = NOTHING;
  private casts = 0;

  constructor({ level, rapier, surroundings }: World) {
    super(level, rapier, surroundings);
  }

  /** Starts the notes of a new step. */
  startStep(): void {
    this.met = NOTHING;
    this.casts = 0;
  }

  override cast(box: Bounds, direction: Direction, length: number, moment: Moment): Hit | undefined {
    const hit = super.cast(box, direction, length, moment);
    this.casts++;
    if (hit) this.met = [...this.met, this.casts, hit.solid.bounds.bottom, hit.solid.bounds.top];
    if (!this.isPlain(box, direction, length, moment)) this.met = [NaN];
    return hit;
  }

  override sensorsIn(box: Bounds, moment: Moment): readonly Sensor[] {
    const sensors = super.sensorsIn(box, moment);
    if (sensors.length > 0) {
      this.met = [...this.met, Infinity, ...sensors.map(({ id, trigger }) => (trigger.on === "side" ? NaN : id))];
    }
    return sensors;
  }

  /** Asked only after a change of size or of flags, when the two boxes need not cover what lies between them. */
  override isInsideSolid(box: Bounds, moment: Moment): boolean {
    this.met = [NaN];
    return super.isInsideSolid(box, moment);
  }

  /** Whether the box is empty, all on its path are boxes, and its move is rounded to the grid alike at every height. */
  private isPlain(box: Bounds, { x, y }: Direction, length: number, { flags }: Moment): boolean {
    const doubt = 8 * Number.EPSILON * GRID * (1 + Math.abs(box.bottom));
    if (y !== 0 && Math.abs(((length * GRID) % 1) - 0.5) < doubt) return false;
    const core = grow(box, -GRAZE / 2);
    const swept = {
      left: box.left,
      bottom: box.bottom - (y < 0 ? length : 0),
      right: box.right + (x > 0 ? length : 0),
      top: box.top + (y > 0 ? length : 0),
    };
    const matters = ({ outline, bounds, x: atX, y: atY }: Solid): boolean =>
      outline.type === "box" ? boundsOverlap(core, bounds) : overlaps(swept, outline, atX, atY);
    return !this.surroundings.near(swept, flags).solids.some(matters);
  }
}
