import type Konva from "konva";
import { paint } from "../../browser/paint";
import { type Bounds, cached, union } from "../../engine/base";
import { type DrawList, drawThing } from "../../engine/draw";
import type { Layer } from "../../engine/level";
import { type PixelBox, visibleArea } from "../view";
import { changesInFades, changesInLayers, changesInList } from "./changes";
import { type Coat, coatsOf, seeThrough } from "./coats";
import type { Frame } from "./frame";
import { paintGrid } from "./grid";
import { paintHitboxes } from "./overlays";
import { areaOf, pixelsOf, screenOf, uncovered } from "./pixel-grid";
import { rasterOf } from "./tile-raster";
import { TileSprites } from "./tile-sprites";

/** Each part is asked of the level anew, so more of them are painted as one. */
const MOST_PARTS = 48;

/** If any of these is another, nothing of the last picture is kept. */
const groundsOf = ({ shown, view, density, theme, preview, options }: Frame): unknown[] => [
  ...[shown, view.scale, view.width, view.height, density, theme],
  ...[preview.moving?.targets, options.showsHitboxes],
];

const listOf = (coats: readonly Coat[]): DrawList => coats.flatMap((coat) => (coat.type === "list" ? coat.list : []));

/** Keeps the picture of the level. A pan moves it, and only what has come into view or has changed is painted. */
export class ScenePainter {
  private last?: Frame;
  /** The whole view's, while only the time goes on. */
  private lastList?: DrawList;
  /** By the size of a cell. */
  private readonly sprites = new Map<string, TileSprites>();
  private readonly scratch = new OffscreenCanvas(1, 1);
  /** How many items the last painting took. */
  itemCount = 0;

  constructor(private readonly konva: Konva.Context) {}

  private get context(): CanvasRenderingContext2D {
    return this.konva._context;
  }

  /** Tells whether the picture is another. */
  draw(frame: Frame): boolean {
    const { last } = this;
    const before = last && groundsOf(last);
    const isKept = last && groundsOf(frame).every((ground, index) => ground === before?.[index]);
    if (!isKept) this.sprites.clear();
    const parts = (isKept ? this.reuse(last, frame) : undefined) ?? [screenOf(frame.view, frame.density)];
    if (!isKept) this.lastList = undefined;
    this.last = frame;
    if (parts.length > 0) this.itemCount = 0;
    for (const part of parts) this.paintPart(part, frame);
    return parts.length > 0;
  }

  /** Gives the parts that are left to paint, or nothing if that is all of it. */
  private reuse(last: Frame, frame: Frame): PixelBox[] | undefined {
    const { view, density, layers, tick } = frame;
    const [screen, unit] = [screenOf(view, density), view.scale * density];
    const [across, down] = [
      Math.round((last.view.left - view.left) * unit),
      Math.round((view.top - last.view.top) * unit),
    ];
    const isMoved = across !== 0 || down !== 0;
    const [written, faded] = [
      changesInLayers(last.layers, layers),
      changesInFades(last.preview.fades, frame.preview.fades),
    ];
    const edited = written && faded && [...written, ...faded];
    if (isMoved || edited?.length !== 0) this.lastList = undefined;
    if (!edited || Math.abs(across) >= screen.width || Math.abs(down) >= screen.height) return undefined;
    const animated = tick === last.tick ? [] : this.changesSince(last.tick, frame);
    if (!animated) return undefined;
    if (isMoved) this.move(across, down);
    const changes = [...edited, ...animated];
    const few = changes.length > MOST_PARTS ? inBands(changes, visibleArea(view)) : changes;
    return [...uncovered(screen, across, down), ...few.flatMap((bounds) => pixelsOf(bounds, view, density) ?? [])];
  }

  private changesSince(tick: number, frame: Frame): Bounds[] | undefined {
    const area = areaOf(screenOf(frame.view, frame.density), frame.view, frame.density);
    const before = this.lastList ?? listOf(coatsOf({ ...frame, tick }, area));
    this.lastList = listOf(coatsOf(frame, area));
    return changesInList(before, this.lastList);
  }

  private move(across: number, down: number): void {
    const { context } = this;
    context.save();
    context.resetTransform();
    context.globalCompositeOperation = "copy";
    context.drawImage(context.canvas, across, down);
    context.restore();
  }

  private paintPart(part: PixelBox, frame: Frame): void {
    const { context, konva } = this;
    const { level, view, density, theme, options } = frame;
    const [area, box] = [areaOf(part, view, density), [part.x, part.y, part.width, part.height] as const];
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(...box);
    context.clip();
    context.fillStyle = theme.background;
    if (level.background === undefined) context.clearRect(...box);
    else context.fillRect(...box);
    context.scale(density, density);
    for (const coat of coatsOf(frame, area)) {
      context.save();
      if (coat.type === "grid") paintGrid(konva, frame);
      else if (coat.type === "raster") this.paintRaster(coat.layer, part, frame);
      else {
        context.globalAlpha = coat.opacity ?? 1;
        paint(context, coat.list, view, theme);
        this.itemCount += coat.list.length;
      }
      context.restore();
    }
    if (options.showsHitboxes) paintHitboxes(konva, frame, area);
    context.restore();
  }

  private paintRaster(layer: Layer, part: PixelBox, { shown, view, density, theme, preview }: Frame): void {
    const { context, scratch } = this;
    const sprites = cached(
      this.sprites,
      String(layer.cell),
      () => new TileSprites(layer.cell, view.scale * density, theme, (tile) => seeThrough(tile) ?? drawThing(tile)),
    );
    const image = rasterOf(layer, part, { level: shown, view, density, sprites, fades: preview.fades });
    // Pixels that are put straight on the picture would not blend with it.
    if (scratch.width !== part.width || scratch.height !== part.height)
      Object.assign(scratch, { width: part.width, height: part.height });
    scratch.getContext("2d")?.putImageData(image, 0, 0);
    context.resetTransform();
    context.globalAlpha = layer.opacity;
    context.drawImage(scratch, part.x, part.y);
  }
}

/** One box for all that start in the same band across `area`. */
function inBands(all: readonly Bounds[], { bottom, top }: Bounds): Bounds[] {
  const bands = new Map<number, Bounds>();
  for (const bounds of all) {
    const band = Math.floor(((bounds.bottom - bottom) / (top - bottom)) * 8);
    bands.set(band, union(bands.get(band) ?? bounds, bounds));
  }
  return [...bands.values()];
}
