import { flipBrush, isKnown, nameOfBrush, sampleAt, turnBrush, withoutInherited } from "../engine/edit/brush";
import { objectEraser, objectSurface } from "../engine/edit/object-surface";
import { cellAt, type Surface } from "../engine/edit/surface";
import { tileSurface } from "../engine/edit/tile-surface";
import { isFaulty } from "../engine/edit/tile-text";
import type { Point } from "../engine/geometry";
import type { Kind } from "../engine/level/level";
import { DEFAULTS, MODE_DEFAULTS, type Prefab } from "../engine/level/schema";
import type { Editor } from "./editor";
import { PaintTool } from "./tools/paint";

const FIRST_BRUSHES = {
  runner: { prefab: MODE_DEFAULTS.runner.legend["#"] },
  explorer: { prefab: MODE_DEFAULTS.explorer.legend["#"] },
};

/** What the paint tools paint with: a prefab, and overrides. */
export class Brush {
  private chosen: Prefab | undefined;
  /** The thing that it was picked from. */
  private sample: Kind | undefined;

  constructor(private readonly editor: Editor) {
    this.chosen = editor.keep("brush", () => this.chosen);
  }

  /** The mode's plain solid, until a prefab is chosen and once that is gone. */
  get fields(): Prefab {
    const { level } = this.editor;
    if (this.chosen && level && isKnown(level, this.chosen)) return this.chosen;
    return FIRST_BRUSHES[level?.mode ?? DEFAULTS.level.mode];
  }

  /** Such as "spike" or "spike (flip, color)". */
  get name(): string {
    const { level } = this.editor;
    const overrides = Object.keys(level ? withoutInherited(level, this.fields) : {}).filter((key) => key !== "prefab");
    return nameOfBrush(this.fields) + (overrides.length > 0 ? ` (${overrides.join(", ")})` : "");
  }

  /** Whether the chosen tool paints with it. */
  get isInHand(): boolean {
    const { tool } = this.editor;
    return tool instanceof PaintTool && tool.usesBrush;
  }

  /** Why the layer in use can't be painted on, if it can't. */
  get obstacle(): string | undefined {
    const { mirror, layers } = this.editor;
    const { active } = layers;
    const hasFault = active !== "objects" && mirror.draft && isFaulty(mirror.draft, active);
    return hasFault ? `${layers.nameOf(active)} has a problem to mend first` : layers.obstacleOn(active);
  }

  /** Keeps the tool if that paints, and otherwise takes the brush tool. */
  take(fields: Prefab, sample?: Kind): void {
    [this.chosen, this.sample] = [fields, sample];
    if (!this.isInHand) this.editor.useTool(new PaintTool(this.editor, "brush"));
    this.editor.changed();
  }

  /** Starts a drag out of the palette. */
  carry(prefab: string): void {
    this.take({ prefab });
    if (this.editor.tool instanceof PaintTool) this.editor.tool.carry();
  }

  pickAt(point: Point): void {
    const { mirror, layers } = this.editor;
    const sample = mirror.draft && sampleAt(mirror.draft, layers.shown(mirror.draft.level), point);
    if (sample) this.take(sample.brush, sample.thing.kind);
  }

  flip(axis: "x" | "y"): void {
    const { level } = this.editor;
    if (level) this.take(flipBrush(level, this.fields, axis), this.sample);
  }

  /** Counter-clockwise. */
  turn(degrees: number): void {
    const { level } = this.editor;
    if (level) this.take(turnBrush(level, this.fields, degrees), this.sample);
  }

  /** Leaves a new object selected, and the select tool in hand. */
  placeOne(point: Point): void {
    const surface = this.surfaceAt(point, false);
    if (!surface) return;
    this.editor.perform(surface.paint([cellAt(surface, point)]).gesture);
    this.editor.useTool();
  }

  /** What a gesture from `start` paints on, unless the layer in use can't be edited. */
  surfaceAt(start: Point, erases: boolean): Surface | undefined {
    const { mirror, layers, grid } = this.editor;
    const { active } = layers;
    if (!mirror.draft || this.obstacle) return undefined;
    const shown = layers.shown(mirror.draft.level);
    const layer = active !== "objects" && mirror.draft.level.layers[active];
    if (layer) return tileSurface(shown, layer, erases ? undefined : this.fields, this.sample);
    return erases ? objectEraser(shown, grid) : objectSurface(shown, grid, start, this.fields, this.sample);
  }
}
