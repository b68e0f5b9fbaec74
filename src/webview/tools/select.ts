import { type Bounds, boundsOf, type Point, tidy } from "../../engine/base";
import {
  amongTiles,
  anchorOf,
  type Box,
  boxOf,
  draggedBox,
  duplicate,
  gripOf,
  type Handle,
  handleAt,
  handlePoint,
  HANDLES,
  includes,
  inWholeCells,
  joined,
  layersAfterMove,
  MOST_CELLS,
  move,
  pickAt,
  pickByMarquee,
  resize,
  type Selection,
  snapShift,
  type Target,
  thingOf,
  thingsOf,
  tilesOnly,
  without,
  withoutStart,
  withoutTiles,
} from "../../engine/edit";
import { isSameValue } from "../../engine/json";
import type { Level, Thing } from "../../engine/level";
import type { Core } from "../state/core";
import type { Layers } from "../state/layers";
import { resizeCursor, resizedThing } from "./resizing";
import { hasTravelled, type Pointer, type Preview, shiftBetween, shifted, Tool } from "./tool";
import { selectedFlier, waypointAt, WaypointDrag } from "./waypoint-drag";

interface Press {
  readonly from: Pointer;
  readonly selectionBefore: Selection;
}

interface Grab {
  readonly target: Target;
  readonly thing: Thing;
  readonly handle: Handle;
}

interface Moving {
  readonly anchor: Point;
  readonly by: Point;
  readonly copies: boolean;
  /** The tiles that have been taken up. */
  readonly fades: Preview["fades"];
}

type State =
  | ({ readonly name: "pressingThing"; readonly target: Target } & Press)
  | ({ readonly name: "moving" } & Moving & Press)
  | ({ readonly name: "pressingHandle" } & Grab & Press)
  | ({ readonly name: "resizing"; readonly box: Box; readonly fades: Preview["fades"] } & Grab & Press)
  | ({ readonly name: "waypoint"; readonly drag: WaypointDrag } & Press)
  /** Or a tile that is not selected, as in a cave a box has to start on rock. */
  | ({ readonly name: "pressingSpace" } & Press)
  | ({ readonly name: "marquee"; readonly area: Bounds; readonly hasTooManyTiles?: boolean } & Press);

export const TOO_MANY_TILES = `Those tiles are left out: at most ${MOST_CELLS} can be selected.`;

const PICK_PIXELS = 3;
const HANDLE_PIXELS = 5;
/** A side that is shorter has no room for a handle between its corners. */
const SIDE_PIXELS = 20;

export class SelectTool extends Tool<State> {
  constructor(
    core: Core,
    private readonly layers: Layers,
    readonly takesOnlyTiles = false,
  ) {
    super(core);
  }

  /** What it can select. */
  get pickable(): Level | undefined {
    const { pickable, byHand } = this.layers;
    if (!pickable || !this.takesOnlyTiles) return pickable;
    const open = pickable.layers.filter(({ index }) => typeof byHand !== "number" || index === byHand);
    return { ...pickable, layers: open, objects: [], ground: [], player: { ...pickable.player, x: Infinity } };
  }

  get hint(): string {
    const { state } = this;
    if (state?.name === "moving")
      return `${state.copies ? "Copy" : "Move"} by ${state.by.map(tidy).join(", ")} · Esc cancels`;
    if (state?.name === "resizing") return `${state.box.size.map(tidy).join(" × ")} · Esc cancels`;
    if (state?.name === "marquee" && state.hasTooManyTiles) return TOO_MANY_TILES;
    if (this.isBusy) return "Esc cancels";
    if (selectedFlier(this.core)) return "Drag a waypoint to move it, or a + to add one · Alt+click removes one";
    const { selection } = this.core;
    if (selection.some(({ type }) => type === "tiles")) return "Drag to move · Alt+drag copies · X and Y flip";
    if (selection.length > 0) return "Drag to move · Alt+drag copies · X and Y flip · R rotates";
    if (this.takesOnlyTiles) return "Click or drag to select only tiles · Shift adds · Esc stops";
    return "Click or drag to select · Space+drag pans · Wheel zooms";
  }

  preview(): Preview {
    const { state, gesture } = this;
    const { selection, level, doc } = this.core;
    if (state?.name === "waypoint") return state.drag.preview;
    if (state?.name === "marquee") return { marquee: state.area };
    if (state?.name === "moving") {
      const { by, copies, fades } = state;
      const layers = level && layersAfterMove(level, selection, by, copies);
      if (!copies || !level)
        return { moving: { targets: selection, by }, layers, fades: layers ? undefined : fades, gesture };
      const copied = withoutStart(level, layers ? withoutTiles(selection) : selection);
      return { ghosts: shifted(thingsOf(level, copied), by), layers, gesture };
    }
    if (state?.name === "resizing" && doc.draft) {
      const ghost = resizedThing(doc.draft, state.target, state.thing, state.box);
      return { ghosts: [ghost], fades: state.fades, outlines: [boxOf(ghost)], handles: this.handlesOf(ghost), gesture };
    }
    const { point } = this.core;
    const handles = this.resizable && this.handlesOf(this.resizable.thing);
    return {
      hovered: point && !this.grabAt(point) ? this.pick(point) : undefined,
      handles,
      flier: selectedFlier(this.core),
    };
  }

  cursor({ hovered }: Preview): string {
    const { state, core } = this;
    if (state?.name === "moving") return state.copies ? "copy" : "move";
    if (state?.name === "waypoint" || (!this.isBusy && core.point && waypointAt(core, core.point))) return "pointer";
    const grab = state && "handle" in state ? state : !this.isBusy && core.point && this.grabAt(core.point);
    if (grab) return resizeCursor(grab.handle, grab.thing.kind.angle);
    return hovered && this.isGrabbable(hovered) && core.doc.draft ? "move" : "default";
  }

  /** A right click on empty space keeps the selection, which the menu's commands may be meant for. */
  override aim({ point }: Pointer): void {
    const target = this.pick(point);
    if (target && !includes(this.core.selection, target)) this.core.selection = [target];
  }

  press(from: Pointer): void {
    const { core } = this;
    const press = { from, selectionBefore: core.selection };
    const [flier, waypoint] = [selectedFlier(core), waypointAt(core, from.point)];
    if (flier && waypoint) {
      this.state = { name: "waypoint", drag: new WaypointDrag(core, flier, waypoint, from), ...press };
      return;
    }
    const grab = !from.extends && !from.alt && this.grabAt(from.point);
    if (grab) {
      this.state = { name: "pressingHandle", ...grab, ...press };
      return;
    }
    const target = this.pick(from.point);
    const isGrabbed = target && this.isGrabbable(target);
    this.state = isGrabbed ? { name: "pressingThing", target, ...press } : { name: "pressingSpace", ...press };
    if (target && includes(core.selection, target)) return;
    core.selection = joined(from.extends ? core.selection : [], target ? [target] : []);
  }

  override move(pointer: Pointer): void {
    this.beginDrag(pointer);
    const { state, core, pickable } = this;
    if (!state || !pickable) return;
    const wish = shiftBetween(state.from, pointer);
    if (state.name === "waypoint") state.drag.move(pointer);
    else if (state.name === "moving") {
      const { selection, grid } = core;
      const by = state.fades ? inWholeCells(pickable, selection, wish) : snapShift(state.anchor, wish, grid);
      const copies = state.from.alt || pointer.alt;
      if (!isSameValue(by, state.by) || copies !== state.copies) this.state = { ...state, by, copies };
    } else if (state.name === "resizing") {
      const box = draggedBox(state.thing, state.handle, wish, core.grid);
      if (!isSameValue(box, state.box)) this.state = { ...state, box };
    } else if (state.name === "marquee") {
      const area = boundsOf([state.from.point, pointer.point]);
      const { selection, hasTooManyTiles } = pickByMarquee(
        pickable,
        area,
        state.from.extends ? state.selectionBefore : [],
      );
      this.state = { ...state, area, hasTooManyTiles };
      if (!isSameValue(selection, core.selection)) core.selection = selection;
    }
  }

  release(): void {
    const { state, core, gesture } = this;
    this.state = undefined;
    if (gesture) core.perform(gesture);
    if (state?.name === "marquee" && state.hasTooManyTiles) core.tell(TOO_MANY_TILES);
    // Only now is it clear that a press on a selected thing was a click, and not the start of a drag of them all.
    if (state?.name === "pressingThing" && includes(state.selectionBefore, state.target)) {
      core.selection = state.from.extends ? without(core.selection, [state.target]) : [state.target];
    }
  }

  override cancel(): void {
    const { state } = this;
    this.state = undefined;
    if (state?.name === "marquee") this.core.selection = state.selectionBefore;
  }

  private get gesture(): Preview["gesture"] {
    const { state } = this;
    const { selection } = this.core;
    if (state?.name === "waypoint") return state.drag.preview.gesture;
    if (state?.name === "moving") return (draft) => (state.copies ? duplicate : move)(draft, selection, state.by);
    return state?.name === "resizing"
      ? (draft): ReturnType<typeof resize> => resize(draft, state.target, state.box)
      : undefined;
  }

  /** The one selected object or strip, if it is large enough on the screen to have handles. */
  private get resizable(): Omit<Grab, "handle"> | undefined {
    const { selection, doc, view } = this.core;
    const [target] = selection;
    if (!target || selection.length > 1 || target.type === "start" || target.type === "tiles" || !doc.draft)
      return undefined;
    const thing = thingOf(doc.draft.level, target);
    return thing && Math.max(...thing.kind.size) * view.scale >= SIDE_PIXELS ? { target, thing } : undefined;
  }

  private handlesOf(thing: Thing): Point[] {
    const hasRoom = (handle: Handle): boolean =>
      thing.kind.size.every((side, axis) => handle[axis] !== 0 || side * this.core.view.scale >= SIDE_PIXELS);
    return HANDLES.filter(hasRoom).map((handle) => handlePoint(thing, handle));
  }

  private grabAt(point: Point): Grab | undefined {
    const { resizable } = this;
    const handle = resizable && handleAt(resizable.thing, point, HANDLE_PIXELS / this.core.view.scale);
    return handle && { ...resizable, handle };
  }

  private beginDrag(pointer: Pointer): void {
    const { state } = this;
    const { doc, grid, selection } = this.core;
    if (!state || !hasTravelled(state.from, pointer)) return;
    if (state.name === "pressingSpace") this.state = { ...state, name: "marquee", area: boundsOf([pointer.point]) };
    if (state.name === "pressingHandle") {
      const { thing } = state;
      const box: Box = { at: [thing.x, thing.y], size: thing.kind.size };
      this.state = { ...state, name: "resizing", box, fades: (other) => other === thing };
    }
    if (state.name !== "pressingThing" || !doc.draft) return;
    const object = state.target.type === "objects" && thingOf(doc.draft.level, state.target);
    const anchor = object ? gripOf(object, grid) : anchorOf(doc.draft.level, state.target);
    const fades = amongTiles(thingsOf(doc.draft.level, tilesOnly(selection)));
    if (anchor) this.state = { ...state, name: "moving", anchor, by: [0, 0], copies: false, fades };
  }

  private isGrabbable(target: Target): boolean {
    return target.type !== "tiles" || includes(this.core.selection, target);
  }

  private pick(point: Point): Target | undefined {
    const { pickable } = this;
    return pickable && pickAt(pickable, point, PICK_PIXELS / this.core.view.scale);
  }
}
