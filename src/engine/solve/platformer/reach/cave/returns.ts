// Where a cave's player may be sent back to: the start, or any checkpoint that any run may have touched.
import type { Bounds } from "../../../../base/geometry";
import { enters, stillIn } from "../box";
import type { Condition } from "../conditions";
import { type Foothold, footholdOf } from "../foothold";
import { Overflow } from "../level/chart";
import type { Edge, Place } from "../place";
import type { Survey } from "../survey";

export class Returns {
  private readonly areas = new Map<string, Bounds>();
  private readonly deaths: { readonly place: Place; readonly edges: Edge[] }[] = [];

  constructor(
    private readonly survey: Survey,
    private readonly placeOf: (foothold: Foothold, condition: Condition) => Place,
    /** One who is sent back as it lets go of the hook sets off triggers before it has moved, as on a swing. */
    private readonly type: "point" | "swing",
  ) {}

  /** Of the player's centre and feet. */
  add(area: Bounds): void {
    const key = [area.left, area.bottom, area.right, area.top].join();
    if (this.areas.has(key)) return;
    this.areas.set(key, area);
    for (const { place, edges } of this.deaths) edges.push(this.edgeTo(area, place));
  }

  /** The list grows with each checkpoint that is added later. */
  edgesOf(place: Place): readonly Edge[] {
    const edges = [...this.areas.values()].map((area) => this.edgeTo(area, place));
    this.deaths.push({ place, edges });
    return edges;
  }

  private edgeTo(area: Bounds, { foothold, condition }: Place): Edge {
    mustBeOpen(this.survey, area, condition);
    const box = { ...stillIn(area, condition), mostSpeed: foothold.box.mostSpeed };
    return { to: this.placeOf(footholdOf(this.type, area, box), condition), area, via: undefined };
  }
}

/** One who doesn't fall keeps its footing wherever it walks, which no box does. */
export function mustBeFollowable(survey: Survey, start: Place | undefined): void {
  const { character, level } = survey.terrain;
  const clings = level.player.wallJump && level.physics.wallSlide === 0;
  if (clings || character.riseFrom(0, character.leastAfter(0, false)) === 0) throw new Overflow();
  if (start) mustBeOpen(survey, start.area, start.condition);
}

/** One who is put into a door lives on, and may walk out of it, which no box does. */
function mustBeOpen(survey: Survey, area: Bounds, condition: Condition): void {
  const { cores } = survey.chartOf(condition).near(area, condition);
  if (cores.some((core) => enters(core, area))) throw new Overflow();
}
