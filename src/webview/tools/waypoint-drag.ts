// A press on a waypoint of the selected flier, or on a place for a new one.
import type { Point } from "../../engine/base";
import { changeWaypoint, pathWith, snapShift, type Waypoint, waypointsOf } from "../../engine/edit";
import { type Entry, entryAt } from "../../engine/level";
import type { Core } from "../state/core";
import { tracked } from "../state/signals";
import { hasTravelled, type Pointer, type Preview, shiftBetween } from "./tool";

const HANDLE_PIXELS = 7;

/** The one selected object, if it flies. */
export function selectedFlier({ selection, doc }: Core): Entry | undefined {
  const [target] = selection;
  const object =
    target?.type === "objects" && selection.length === 1 && doc.draft && entryAt(doc.draft.level.objects, target.index);
  return object && object.kind.motion?.type === "fly" ? object : undefined;
}

/** A handle is drawn where the flier's middle will be. */
export function waypointAt(core: Core, [x, y]: Point): Waypoint | undefined {
  const flier = selectedFlier(core);
  const [width = 0, height = 0] = flier?.kind.size ?? [];
  const isNear = ({ at }: Waypoint): boolean =>
    Math.hypot(at[0] + width / 2 - x, at[1] + height / 2 - y) * core.view.scale <= HANDLE_PIXELS;
  return flier && waypointsOf(flier).find(isNear);
}

export class WaypointDrag {
  /** Absent if the waypoint is being taken out. */
  @tracked private accessor to: Point | undefined;
  private isDragged = false;

  constructor(
    private readonly core: Core,
    private readonly flier: Entry,
    private readonly waypoint: Waypoint,
    private readonly from: Pointer,
  ) {
    const { at, isNew } = waypoint;
    const snapped: Point = [core.grid.nearest(0, at[0]), core.grid.nearest(1, at[1])];
    this.to = isNew ? snapped : from.alt ? undefined : at;
  }

  get preview(): Preview {
    const { flier, waypoint, to } = this;
    const kind = { ...flier.kind, path: pathWith(flier.kind.path, waypoint, to) };
    return {
      flier: { ...flier, kind },
      ghosts: to && [{ kind, x: to[0], y: to[1] }],
      gesture: (draft) => changeWaypoint(draft, flier.index, waypoint, to),
    };
  }

  move(pointer: Pointer): void {
    const { from, waypoint, core } = this;
    this.isDragged ||= hasTravelled(from, pointer);
    if (!this.isDragged) return;
    const wish = shiftBetween(from, pointer);
    const [x, y] = waypoint.at;
    const by = snapShift(waypoint.at, wish, core.grid);
    this.to = waypoint.isNew
      ? [core.grid.nearest(0, x + wish[0]), core.grid.nearest(1, y + wish[1])]
      : [x + by[0], y + by[1]];
  }
}
