import type { Point } from "../engine/base/geometry";
import {
  flipBrush,
  isKnown,
  kindOfBrush,
  nameOfBrush,
  sampleAt,
  turnBrush,
  withoutInherited,
} from "../engine/edit/brush";
import { objectEraser, objectSurface } from "../engine/edit/objects/object-surface";
import { pickContent } from "../engine/edit/pick";
import type { Surface } from "../engine/edit/surface";
import { cellAt } from "../engine/edit/tiles/cells";
import { isTerrain, type Destination } from "../engine/edit/tiles/layer-choice";
import { newTileSurface, tileEraser, tileSurface } from "../engine/edit/tiles/tile-surface";
import { gameOf, GAMES } from "../engine/games/games";
import type { Kind } from "../engine/level/level";
import { DEFAULTS } from "../engine/level/schema/defaults";
import type { Prefab } from "../engine/level/schema/schema";
import type { Editor } from "./editor";
import { PaintTool } from "./tools/paint";

const FIRST_BRUSHES = {
  runner: { prefab: GAMES.runner.defaults.legend["#"] },
  explorer: { prefab: GAMES.explorer.defaults.legend["#"] },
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

  get isLiquid(): boolean {
    const { level } = this.editor;
    return level !== undefined && kindOfBrush(level, this.fields).liquid;
  }

  /** Whether the chosen tool paints with it. */
  get isInHand(): boolean {
    const { tool } = this.editor;
    return tool instanceof PaintTool && tool.usesBrush;
  }

  /** Goes to the layer that suits it. Keeps the tool if that paints, and otherwise takes the brush tool. */
  take(fields: Prefab, sample?: Kind): void {
    [this.chosen, this.sample] = [fields, sample];
    this.editor.layers.followBrush();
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
    if (level) this.chosen = flipBrush(level, this.fields, axis);
  }

  /** Counter-clockwise. */
  turn(degrees: number): void {
    const { level } = this.editor;
    if (level) this.chosen = turnBrush(level, this.fields, degrees);
  }

  /** Leaves a new object selected, and the select tool in hand. */
  placeOne(point: Point): void {
    const surface = this.surfaceAt(point, this.editor.layers.destination, false);
    if (!surface) return;
    this.editor.perform(surface.paint([cellAt(surface, point)]).gesture);
    this.editor.useTool();
  }

  /** Where the eraser tool works from `start`: on the layer of what is there, unless the user has chosen one. */
  erasedAt(start: Point | undefined): Destination {
    const { layers, pickable } = this.editor;
    const target = layers.byHand === undefined && start && pickable && pickContent(pickable, start);
    if (!target) return layers.active;
    return target.type === "tiles" ? target.layer : "objects";
  }

  /** What a gesture from `start` paints on, unless that layer can't be edited. */
  surfaceAt(start: Point, destination: Destination, erases: boolean): Surface | undefined {
    const { mirror, layers, grid } = this.editor;
    const [{ draft }, { fields, sample }] = [mirror, this];
    if (!draft || layers.obstacleToWriting(destination)) return undefined;
    const shown = layers.shown(draft.level);
    const layer = typeof destination === "number" && draft.level.layers[destination];
    if (layer) return erases ? tileEraser(shown, layer) : tileSurface(shown, layer, fields, start, sample);
    if (erases) return objectEraser(shown, grid);
    if (typeof destination === "object") return newTileSurface(draft, shown, destination, fields, sample);
    const size = gameOf(shown).defaults.cell;
    return objectSurface(
      shown,
      grid,
      start,
      isTerrain(shown, fields) ? { ...fields, size: [...size] } : fields,
      sample,
    );
  }
}
