// A press on a waypoint of the selected flier, or on a place for a new one.
import type { Point } from "../../engine/base/geometry";
import { changeWaypoint, pathWith, waypointsOf, type Waypoint } from "../../engine/edit/objects/waypoints";
import { snapShift } from "../../engine/edit/snap";
import type { Entry } from "../../engine/level/level";
import { entryAt } from "../../engine/level/things";
import type { Editor } from "../editor";
import { hasTravelled, type Pointer, type Preview } from "./tool";

const HANDLE_PIXELS = 7;

/** The one selected object, if it flies. */
export function selectedFlier({ selection, mirror }: Editor): Entry | undefined {
  const [target] = selection;
  const object =
    target?.type === "objects" &&
    selection.length === 1 &&
    mirror.draft &&
    entryAt(mirror.draft.level.objects, target.index);
  return object && object.kind.motion?.type === "fly" ? object : undefined;
}

/** A handle is drawn where the flier's middle will be. */
export function waypointAt(editor: Editor, [x, y]: Point): Waypoint | undefined {
  const flier = selectedFlier(editor);
  const [width = 0, height = 0] = flier?.kind.size ?? [];
  const isNear = ({ at }: Waypoint): boolean =>
    Math.hypot(at[0] + width / 2 - x, at[1] + height / 2 - y) * editor.view.scale <= HANDLE_PIXELS;
  return flier && waypointsOf(flier).find(isNear);
}

export class WaypointDrag {
  /** Absent if the waypoint is being taken out. */
  private to: Point | undefined;
  private isDragged = false;

  constructor(
    private readonly editor: Editor,
    private readonly flier: Entry,
    private readonly waypoint: Waypoint,
    private readonly from: Pointer,
  ) {
    const { at, isNew } = waypoint;
    const snapped: Point = [editor.grid.nearest(0, at[0]), editor.grid.nearest(1, at[1])];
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
    const { from, waypoint, editor } = this;
    this.isDragged ||= hasTravelled(from, pointer);
    if (!this.isDragged) return;
    const wish: Point = [pointer.point[0] - from.point[0], pointer.point[1] - from.point[1]];
    const [x, y] = waypoint.at;
    const by = snapShift(waypoint.at, wish, editor.grid);
    this.to = waypoint.isNew
      ? [editor.grid.nearest(0, x + wish[0]), editor.grid.nearest(1, y + wish[1])]
      : [x + by[0], y + by[1]];
  }
}
