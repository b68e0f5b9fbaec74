import type { Point } from "../../engine/base";
import {
  cellAt,
  type Destination,
  destinationOf,
  dressedOn,
  firstOf,
  flipBrush,
  flipPiece,
  isKnown,
  isSheetLook,
  isTerrain,
  kindOfBrush,
  layerFor,
  type Laying,
  nameOfBrush,
  newTileSurface,
  objectEraser,
  objectSurface,
  type Pattern,
  patternOf,
  patternOfObjects,
  patternOnLayer,
  pickContent,
  type Piece,
  type Sample,
  sampleAt,
  sizeOfTile,
  stillTileOf,
  type Surface,
  type Swatches,
  tileEraser,
  tileSurface,
  turnBrush,
  turnPiece,
  withoutInherited,
} from "../../engine/edit";
import { gameOf } from "../../engine/games";
import { isSameValue } from "../../engine/json";
import type { Kind, Layer, Prefab } from "../../engine/level";
import type { Core } from "./core";
import type { LayerChoices, Layers } from "./layers";
import { derived, tracked } from "./signals";
import type { Tilesets } from "./tilesets";

/** What the paint tools paint with: a prefab and overrides, or a piece of a sheet. */
export class Brush {
  @tracked accessor chosen: Prefab | undefined;
  /** The thing that it was picked from. */
  @tracked private accessor sample: Kind | undefined;
  /** A tile that was picked keeps its `entry`, which may say more than the sheet does, and goes to its `layer`. */
  @tracked private accessor held:
    { readonly piece: Piece; readonly entry?: Prefab; readonly layer?: number } | undefined;

  constructor(
    private readonly core: Core,
    private readonly layers: Layers,
    private readonly tilesets: Tilesets,
  ) {}

  /** For as long as the level has its tileset. */
  get piece(): Piece | undefined {
    return this.swatches && this.held?.piece;
  }

  @derived get pattern(): Pattern | undefined {
    const [{ held, swatches }, { level }] = [this, this.core];
    if (!held || !swatches || !level) return undefined;
    const pattern = patternOf(held.piece, swatches);
    const entry = held.entry && { ...held.entry, ...held.piece.pose };
    return entry && isKnown(level, entry) ? { ...pattern, brushes: [[entry]] } : pattern;
  }

  /** The mode's plain solid, until a prefab is chosen and once that is gone. */
  @derived get fields(): Prefab {
    const [{ level }, tile] = [this.core, this.pattern && firstOf(this.pattern.brushes)];
    if (tile) return tile;
    if (this.chosen && level && isKnown(level, this.chosen)) return this.chosen;
    return { prefab: level && gameOf(level).defaults.legend["#"] };
  }

  /** Such as "spike", "spike (flip, color)" or "3 × 2 tiles". */
  get name(): string {
    const [{ level }, { piece }] = [this.core, this];
    if (piece) return nameOfPiece(piece);
    const overrides = Object.keys(level ? withoutInherited(level, this.fields) : {}).filter((key) => key !== "prefab");
    return nameOfBrush(this.fields) + (overrides.length > 0 ? ` (${overrides.join(", ")})` : "");
  }

  get isLiquid(): boolean {
    const { level } = this.core;
    return level !== undefined && kindOfBrush(level, this.fields).liquid;
  }

  /** Where it paints. */
  @derived get destination(): Destination {
    const [{ lastGood: draft }, { byHand, choices }, { pattern, swatches }] = [this.core.doc, this.layers, this];
    if (byHand !== undefined || !draft) return byHand ?? "objects";
    if (!pattern || !swatches) return destinationOf(draft.level, this.fields, choices.active);
    const brushes = pattern.brushes.flat().filter((brush) => brush !== undefined);
    return (
      draft.level.layers[this.held?.layer ?? NaN]?.index ?? layerFor(draft, swatches.tileset, brushes, pattern.wish)
    );
  }

  /** Where one that is dragged out of the palette goes. */
  get droppedOn(): Destination {
    return this.piece ? "objects" : this.destination;
  }

  /** The same, among the layers that there are. */
  get layer(): LayerChoices["active"] {
    const { destination } = this;
    return typeof destination === "object" ? "objects" : destination;
  }

  /** Goes to the layer that suits it. With nothing, it is the mode's plain solid again. */
  take(fields?: Prefab, sample?: Kind): void {
    [this.chosen, this.sample, this.held] = [fields, sample, undefined];
    this.layers.change({ isByHand: false });
  }

  /** One picks many tiles for the same layer, so a tile layer that was chosen stays so. */
  takeMarked(): void {
    const { piece } = this.tilesets;
    if (!this.piece && this.layers.byHand === "objects") this.layers.change({ isByHand: false });
    this.held = piece && { piece };
  }

  /** A tile of a sheet is marked there too. */
  pick({ brush, thing: { kind }, layer }: Sample): void {
    const { look, flip, angle } = brush;
    const inherited = look === undefined && this.core.level?.prefabs.get(kind.prefab ?? "")?.fields.look;
    if (isSheetLook(inherited) && this.tilesets.showsSheet) this.tilesets.show(inherited);
    const isOfSheet = isSheetLook(look) && this.core.level?.tilesets.has(look.tileset);
    if (isOfSheet) this.tilesets.show(look);
    if (!isOfSheet || !layer || !isSameValue(kind.size, layer.cell)) return this.take(brush, kind);
    if (this.layers.byHand === "objects") this.layers.change({ isByHand: false });
    this.held = { piece: { looks: [[look]], pose: { flip, angle } }, entry: brush, layer: layer.index };
  }

  /** For when the sheet says something new of a tile that was picked. */
  followSheet(): void {
    this.held &&= { ...this.held, entry: undefined };
  }

  /** What there is to pick at `point`. */
  sampleAt(point: Point): ReturnType<typeof sampleAt> {
    const [{ draft }, { shown }] = [this.core.doc, this.layers];
    return draft && shown && sampleAt(draft, shown, point);
  }

  flip(axis: "x" | "y"): void {
    const [{ level }, { piece }] = [this.core, this];
    if (level && piece) this.held = { ...this.held, piece: flipPiece(level, piece, axis) };
    else if (level) this.chosen = flipBrush(level, this.fields, axis);
  }

  /** Counter-clockwise. */
  turn(degrees: number): void {
    const [{ level }, { piece }] = [this.core, this];
    if (level && piece) this.held = { ...this.held, piece: turnPiece(level, piece, degrees) };
    else if (level) this.chosen = turnBrush(level, this.fields, degrees);
  }

  /** Leaves a new object selected. Tells whether its layer can be edited. */
  placeOne(point: Point): boolean {
    const surface = this.surfaceAt(point, this.droppedOn, false, "whole");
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
  surfaceAt(start: Point, destination: Destination, erases: boolean, laying: Laying): Surface | undefined {
    const [{ doc, grid }, { layers, fields, sample, pattern, swatches }] = [this.core, this];
    const [{ draft }, { shown }] = [doc, layers];
    if (!draft || !shown || layers.obstacleToWriting(destination)) return undefined;
    const surfaceOn = (layer: Layer): Surface =>
      pattern
        ? patternOnLayer(shown, layer, pattern, laying, start)
        : tileSurface(shown, layer, dressedOn(draft, layer.index, fields), start, sample);
    const layer = typeof destination === "number" && draft.level.layers[destination];
    if (layer) return erases ? tileEraser(shown, layer) : surfaceOn(layer);
    if (erases) return objectEraser(shown, grid);
    if (typeof destination === "object") return newTileSurface(draft, destination, surfaceOn);
    if (pattern && swatches)
      return patternOfObjects(shown, grid, sizeOfTile(shown, swatches.tileset), pattern, laying, start);
    const sized: Prefab = isTerrain(shown, fields) ? { ...fields, size: [...gameOf(shown).defaults.cell] } : fields;
    return objectSurface(shown, grid, start, sized, sample);
  }

  @derived private get swatches(): Swatches | undefined {
    const look = this.held && firstOf(this.held.piece.looks);
    return look && this.tilesets.swatchesOf(look.tileset);
  }
}

function nameOfPiece({ looks, pose }: Piece): string {
  const [first, width] = [firstOf(looks), looks[0]?.length ?? 0];
  const changes = [pose.flip && "flipped", pose.angle && "turned"].filter(Boolean).join(", ");
  const tile = first && stillTileOf(first);
  const single = first?.type === "auto" ? "the auto-tile" : tile === undefined ? "the animation" : `tile ${tile}`;
  return (width * looks.length > 1 ? `${width} × ${looks.length} tiles` : single) + (changes && ` (${changes})`);
}
