import { type Bounds, boundsOf, boundsOverlap, grow, type Point, tidy } from "../../engine/base";
import {
  boundsOfStrip,
  cutGround,
  drawStrip,
  stretchedStrip,
  stretchStrip,
  type StripEnd,
  stripEndAt,
  stripsIn,
} from "../../engine/edit";
import { DEFAULTS, entriesIn, type Entry, entryAt, type Level, makeKind, type Thing } from "../../engine/level";
import type { Core } from "../state/core";
import type { Layers } from "../state/layers";
import { visibleArea } from "../view";
import { type Pointer, type Preview, Tool } from "./tool";

type Drag = { readonly from: Point; readonly to: Point } & (
  { readonly name: "drawing" | "cutting" } | { readonly name: "stretching"; readonly end: StripEnd }
);

const END_PIXELS = 7;
/** A press this share of a step above a line still means that line, as people trace the surface that they want. */
const TRACING = 0.2;
const HAIR = 1e-6;

/** Draws strips and stretches their ends. The right button cuts a pit. */
export class GroundTool extends Tool<Drag & { readonly preview: Preview }> {
  override readonly takesSecondary = true;

  constructor(
    core: Core,
    private readonly layers: Layers,
  ) {
    super(core);
  }

  get hint(): string {
    const area = this.state?.preview.outlines?.[0];
    if (area) return `From ${area.left} to ${area.right} · ${tidy(area.right - area.left)} wide · Esc cancels`;
    const help = "Drag to draw on Ground · Drag an end to stretch · Right button cuts a pit";
    return this.layers.obstacleOn("ground") ?? help;
  }

  private get level(): Level | undefined {
    return this.layers.obstacleOn("ground") ? undefined : this.core.doc.draft?.level;
  }

  preview(): Preview {
    const { state, level } = this;
    if (state) return state.preview;
    if (!level) return {};
    const handles = entriesIn(level.ground, visibleArea(this.core.view)).map(boundsOfStrip).flatMap(endsOf);
    const { point } = this.core;
    if (!point || this.endAt(level, point)) return { handles };
    const area = this.stripBetween(point, point);
    return { handles, outlines: [area], ghosts: stripsIn(level, area).length > 0 ? [] : [ghostOf(area)] };
  }

  cursor({ outlines }: Preview): string {
    if (!this.level) return "not-allowed";
    return outlines && this.state?.name !== "stretching" ? "crosshair" : "ew-resize";
  }

  press({ point, isSecondary }: Pointer): void {
    const { level } = this;
    if (!level) return;
    const [end, span] = [this.endAt(level, point), { from: point, to: point }];
    if (isSecondary) this.follow(level, { name: "cutting", ...span });
    else this.follow(level, end ? { name: "stretching", end, ...span } : { name: "drawing", ...span });
  }

  override move({ point }: Pointer): void {
    const { state, level } = this;
    if (level && state) this.follow(level, { ...state, to: point });
  }

  release(): void {
    const { state } = this;
    this.cancel();
    if (state?.preview.gesture) this.core.perform(state.preview.gesture);
  }

  private follow(level: Level, drag: Drag): void {
    this.state = { ...drag, preview: this.previewOf(level, drag) ?? this.state?.preview ?? {} };
  }

  /** Gives nothing where a stretch would leave no strip. */
  private previewOf(level: Level, drag: Drag): Preview | undefined {
    const { from, to } = drag;
    if (drag.name === "stretching") {
      const strip = entryAt(level.ground, drag.end.index);
      const x = this.core.grid.nearest(0, to[0]);
      const area = to !== from && stretchedStrip(level, drag.end, x);
      if (!strip || !area) return undefined;
      return {
        ghosts: [ghostOf(area, strip)],
        fades: (thing) => thing === strip,
        outlines: [area],
        handles: endsOf(area),
        gesture: (draft) => stretchStrip(draft, drag.end, x),
      };
    }
    const area = this.stripBetween(from, to);
    if (drag.name === "drawing") {
      return { ghosts: [ghostOf(area)], outlines: [area], gesture: (draft) => drawStrip(draft, area) };
    }
    const { bottom, top } = grow(boundsOf([from, to]), 10 * HAIR);
    const blade = { ...area, bottom, top };
    const cut = stripsIn(level, blade);
    const pits = cut.map((strip) => ({ ...boundsOfStrip(strip), left: area.left, right: area.right }));
    return {
      ghosts: cut.flatMap((strip) => remainsOf(strip, area)),
      fades: (thing) => cut.includes(thing as Entry),
      outlines: pits.length > 0 ? pits : [area],
      gesture: (draft) => cutGround(draft, blade),
    };
  }

  /** Its surface is where the drag began, and a drag downward deepens it. */
  private stripBetween(from: Point, to: Point): Bounds {
    const { grid } = this.core;
    const { left, right } = boundsOf([from, to]);
    const top = grid.nearest(1, from[1] + (0.5 - TRACING) * grid.step);
    return {
      left: grid.nearest(0, left - grid.step / 2 + HAIR),
      right: grid.nearest(0, right + grid.step / 2 + HAIR),
      top,
      bottom: Math.min(top - DEFAULTS.ground.depth, grid.nearest(1, to[1])),
    };
  }

  private endAt(level: Level, point: Point): StripEnd | undefined {
    return stripEndAt(level, point, END_PIXELS / this.core.view.scale);
  }
}

function endsOf({ left, bottom, right, top }: Bounds): Point[] {
  return [left, right].map((x) => [x, (bottom + top) / 2]);
}

function ghostOf({ left, bottom, right, top }: Bounds, like?: Thing): Thing {
  const kind = makeKind({ size: [right - left, top - bottom], color: DEFAULTS.ground.color });
  return { kind: { ...kind, color: like?.kind.color ?? kind.color }, x: left, y: bottom };
}

function remainsOf(strip: Entry, pit: Bounds): Thing[] {
  const whole = boundsOfStrip(strip);
  const halves = [
    { ...whole, right: pit.left },
    { ...whole, left: pit.right },
  ];
  return halves.filter((half) => boundsOverlap(half, whole)).map((half) => ghostOf(half, strip));
}
