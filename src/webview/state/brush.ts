import type { Point } from "../../engine/base";
import {
  cellAt,
  type Destination,
  destinationOf,
  flipBrush,
  isKnown,
  isTerrain,
  kindOfBrush,
  nameOfBrush,
  newTileSurface,
  objectEraser,
  objectSurface,
  pickContent,
  sampleAt,
  type Surface,
  tileEraser,
  tileSurface,
  turnBrush,
  withoutInherited,
} from "../../engine/edit";
import { gameOf } from "../../engine/games";
import type { Kind, Prefab } from "../../engine/level";
import type { Core } from "./core";
import type { LayerChoices, Layers } from "./layers";
import { derived, tracked } from "./signals";

/** What the paint tools paint with: a prefab, and overrides. */
export class Brush {
  @tracked accessor chosen: Prefab | undefined;
  /** The thing that it was picked from. */
  @tracked private accessor sample: Kind | undefined;

  constructor(
    private readonly core: Core,
    private readonly layers: Layers,
  ) {}

  /** The mode's plain solid, until a prefab is chosen and once that is gone. */
  @derived get fields(): Prefab {
    const { level } = this.core;
    if (this.chosen && level && isKnown(level, this.chosen)) return this.chosen;
    return { prefab: level && gameOf(level).defaults.legend["#"] };
  }

  /** Such as "spike" or "spike (flip, color)". */
  get name(): string {
    const { level } = this.core;
    const overrides = Object.keys(level ? withoutInherited(level, this.fields) : {}).filter((key) => key !== "prefab");
    return nameOfBrush(this.fields) + (overrides.length > 0 ? ` (${overrides.join(", ")})` : "");
  }

  get isLiquid(): boolean {
    const { level } = this.core;
    return level !== undefined && kindOfBrush(level, this.fields).liquid;
  }

  /** Where it paints. */
  @derived get destination(): Destination {
    const [{ level }, { byHand, choices }] = [this.core, this.layers];
    return byHand ?? (level ? destinationOf(level, this.fields, choices.active) : "objects");
  }

  /** The same, among the layers that there are. */
  get layer(): LayerChoices["active"] {
    const { destination } = this;
    return typeof destination === "object" ? "objects" : destination;
  }

  /** Goes to the layer that suits it. */
  take(fields: Prefab, sample?: Kind): void {
    [this.chosen, this.sample] = [fields, sample];
    this.layers.change({ isByHand: false });
  }

  /** What there is to pick at `point`. */
  sampleAt(point: Point): ReturnType<typeof sampleAt> {
    const [{ draft }, { shown }] = [this.core.doc, this.layers];
    return draft && shown && sampleAt(draft, shown, point);
  }

  flip(axis: "x" | "y"): void {
    const { level } = this.core;
    if (level) this.chosen = flipBrush(level, this.fields, axis);
  }

  /** Counter-clockwise. */
  turn(degrees: number): void {
    const { level } = this.core;
    if (level) this.chosen = turnBrush(level, this.fields, degrees);
  }

  /** Leaves a new object selected. Tells whether its layer can be edited. */
  placeOne(point: Point): boolean {
    const surface = this.surfaceAt(point, this.destination, false);
    if (surface) this.core.perform(surface.paint([cellAt(surface, point)]).gesture);
    return surface !== undefined;
  }

  /** Where the eraser tool works from `start`: on the layer of what is there, unless the user has chosen one. */
  erasedAt(start: Point | undefined): Destination {
    const { byHand, pickable } = this.layers;
    const target = byHand === undefined && start && pickable && pickContent(pickable, start);
    if (!target) return this.layer;
    return target.type === "tiles" ? target.layer : "objects";
  }

  /** What a gesture from `start` paints on, unless that layer can't be edited. */
  surfaceAt(start: Point, destination: Destination, erases: boolean): Surface | undefined {
    const [{ doc, grid }, { layers, fields, sample }] = [this.core, this];
    const [{ draft }, { shown }] = [doc, layers];
    if (!draft || !shown || layers.obstacleToWriting(destination)) return undefined;
    const layer = typeof destination === "number" && draft.level.layers[destination];
    if (layer) return erases ? tileEraser(shown, layer) : tileSurface(shown, layer, fields, start, sample);
    if (erases) return objectEraser(shown, grid);
    if (typeof destination === "object") return newTileSurface(draft, shown, destination, fields, sample);
    const sized: Prefab = isTerrain(shown, fields) ? { ...fields, size: [...gameOf(shown).defaults.cell] } : fields;
    return objectSurface(shown, grid, start, sized, sample);
  }
}
