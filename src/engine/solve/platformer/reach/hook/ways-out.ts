// Where `letGo` may put a player who isn't in the open.
import { type Bounds, boundsAt, boundsOverlap, grow, type Point, union } from "../../../../base/geometry";
import { NEARBY } from "../../../../games/platformer/moves/hang";
import { isFixed, isWall } from "../../../../level/things";
import { SKIN } from "../../../../physics/contact";
import { DEEPEST, HAIR, holds } from "../box";
import type { Posture } from "../conditions";
import { Overflow } from "../level/chart";
import type { Survey } from "../survey";

/** Places are of the player's centre and feet. */
interface Ways {
  readonly spots: readonly Bounds[];
  /** Whether there may be none, so that it is put where it was last in the open. */
  readonly mayFail: boolean;
}

interface Spot extends Bounds {
  readonly isOpen: boolean | "maybe";
}

const [ROWS, MOST_SPOTS] = [2 ** 25, 20_000];

export class WaysOut {
  private readonly spots = new Map<number, Spot>();
  private readonly ways = new Map<number, Ways>();
  private readonly origin: Point;

  constructor(
    private readonly survey: Survey,
    private readonly posture: Posture,
  ) {
    const [x, y] = survey.terrain.origin;
    this.origin = [x + posture.width / 2 + SKIN, y + SKIN];
  }

  /** Where one who lets go in `area` may be. `trail` holds that, and where it was last in the open. */
  from(area: Bounds, trail: Bounds): Bounds[] {
    const [x, y] = this.origin;
    const { left, bottom, right, top } = grow(area, SKIN + HAIR);
    if ((right - left) * (top - bottom) > MOST_SPOTS) throw new Overflow();
    // Those below, above, to the left and to the right are kept apart, as there is rock between them.
    const sides = new Map<number, Bounds>();
    let mayFail = false;
    for (let column = Math.round(left - x); column <= Math.round(right - x); column++) {
      for (let row = Math.round(bottom - y); row <= Math.round(top - y); row++) {
        const ways = this.waysAt(column, row);
        mayFail ||= ways.mayFail;
        for (const spot of ways.spots) {
          if (holds(area, spot)) continue;
          const side = spot.bottom < area.bottom ? 0 : spot.top > area.top ? 1 : spot.left < area.left ? 2 : 3;
          sides.set(side, union(sides.get(side) ?? spot, spot));
        }
        this.survey.effort.countLooks(6);
      }
    }
    return [mayFail ? trail : area, ...sides.values()];
  }

  /** Whether one who has flown to `area` may not be in the open a tick later. */
  mayBeShutIn(area: Bounds): boolean {
    const { terrain, features } = this.survey;
    const isOut = !holds({ ...terrain.bounds, top: Infinity }, area);
    return isOut || features.search(this.bodyIn(area)).some(({ thing: { kind } }) => isWall(kind) && !isFixed(kind));
  }

  /** As `wayOut`, which takes the first that is open. */
  private waysAt(column: number, row: number): Ways {
    const known = this.ways.get(column * ROWS + row);
    if (known) return known;
    const spots: Spot[] = [];
    const mayFail = NEARBY.every(([across, up]) => {
      const spot = this.spotAt(column + across, row + up);
      if (spot.isOpen) spots.push(spot);
      return spot.isOpen !== true;
    });
    this.ways.set(column * ROWS + row, { spots, mayFail });
    return { spots, mayFail };
  }

  private spotAt(column: number, row: number): Spot {
    this.survey.effort.countLooks(2);
    const known = this.spots.get(column * ROWS + row);
    if (known) return known;
    const area = grow(boundsAt(this.origin[0] + column, this.origin[1] + row, 0, 0), HAIR);
    const spot = { ...area, isOpen: this.isOpen(area) };
    this.spots.set(column * ROWS + row, spot);
    return spot;
  }

  private isOpen(area: Bounds): Spot["isOpen"] {
    const { terrain, features, effort } = this.survey;
    effort.countLooks(60);
    const body = this.bodyIn(area);
    const core = grow(body, -2 * DEEPEST);
    const solids = features.search(body).filter(({ thing }) => isWall(thing.kind));
    const isBlocked = solids.some(
      ({ thing: { kind }, bounds }) => isFixed(kind) && kind.collider.type === "box" && boundsOverlap(bounds, core),
    );
    const middle = { ...area, bottom: area.bottom + this.posture.height / 2, top: area.top + this.posture.height / 2 };
    if (isBlocked || !holds(terrain.walls, core) || !terrain.space.touchesHome(middle)) return false;
    const isHome = [middle.left, middle.right].every((x) =>
      [middle.bottom, middle.top].every((y) => terrain.space.isHome([x, y])),
    );
    return (solids.length === 0 && holds(terrain.walls, body) && isHome) || "maybe";
  }

  private bodyIn({ left, bottom, right, top }: Bounds): Bounds {
    const { width, height } = this.posture;
    return { left: left - width / 2, bottom, right: right + width / 2, top: top + height };
  }
}
