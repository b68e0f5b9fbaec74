// A level as a Tiled map that has the same picture, and that we read back as the same level.
import { type Bounds, cached, LIMITS, longestOf, type Point, toCss } from "../../../engine/base";
import { Manifest, type Own } from "../../../engine/convert";
import { BACKGROUND, forEachShown, planesOf, withNeighbours } from "../../../engine/draw";
import { GenerationError } from "../../../engine/generate";
import { isFields, isSameValue } from "../../../engine/json";
import {
  type AuthoredLevel,
  fixedLayers,
  forEachCell,
  type Layer,
  type Level,
  liquidBehind,
  type Prefab,
  type Thing,
} from "../../../engine/level";
import type { ExportJob, Product } from "../job";
import { onlyLevelOf } from "../open-level";
import { areaOf, PLAIN_SCALE } from "../picture/picture";
import { resolve } from "../plain";
import { type LayerLook, type MapLayer, type MapObject, type TiledMap, toTmj, toTmx } from "./format";
import { NO_OBJECT, propertiesOf, saidOf } from "./labels";
import { type Chosen, gidOf, Sheets } from "./sheets";
import { Tiles } from "./things";

export function exportTiled(job: ExportJob): Product {
  const [source, manifest] = [onlyLevelOf(job), new Manifest()];
  const map = new Writer(source.level, resolve(source, manifest)).write(manifest);
  return { text: job.format === "tmx" ? toTmx(map) : toTmj(map), copies: [...manifest.copies], notes: source.notes };
}

/** To be called once the tiles have their global ids. */
type Later<Value> = () => Value;

const PICTURE = propertiesOf(undefined, { isPicture: true } satisfies Own<"picture">);

const SLACK = 1e-6;

const inPixels = (value: number): number => Number(value.toFixed(3)) + 0;

class Writer {
  private readonly scale: Point;
  private readonly tile: Point;
  /** The map's top-left corner, in units, and its columns and rows. */
  private readonly corner: [number, number];
  private readonly size: Point;
  private readonly area: Bounds;
  private readonly sheets: Sheets;
  private readonly tiles: Tiles;
  private readonly counts = { layers: 0, objects: 0 };

  constructor(
    private readonly level: Level,
    private readonly resolved: AuthoredLevel,
  ) {
    const { cell, layers } = level;
    const [across, up] = level.pixelsPerUnit ?? PLAIN_SCALE;
    this.tile = [Math.max(1, Math.round(across * cell[0])), Math.max(1, Math.round(up * cell[1]))];
    this.scale = [this.tile[0] / cell[0], this.tile[1] / cell[1]];
    const [area, [x, y]] = [areaOf(level, []), fixedLayers(level)[0]?.at ?? [0, 0]];
    const [left, top] = [
      x + Math.floor((area.left - x) / cell[0] + SLACK) * cell[0],
      y + Math.ceil((area.top - y) / cell[1] - SLACK) * cell[1],
    ];
    [this.corner, this.area] = [[left, top], area];
    this.size = [
      layers.reduce(
        (most, { rows }) => Math.max(most, longestOf(rows)),
        Math.max(1, Math.ceil((area.right - left) / cell[0] - SLACK)),
      ),
      layers.reduce(
        (most, { rows }) => Math.max(most, rows.length),
        Math.max(1, Math.ceil((top - area.bottom) / cell[1] - SLACK)),
      ),
    ];
    if (this.size[0] * this.size[1] * layers.length > LIMITS.cells)
      throw new GenerationError(
        `each layer of a map is as large as the level, which makes more than the limit of ${LIMITS.cells} cells`,
      );
    this.sheets = new Sheets(level, this.scale);
    this.tiles = new Tiles(this.sheets, this.scale, this.tile);
  }

  write(manifest: Manifest): TiledMap {
    const { level, resolved } = this;
    const { ground = [], objects = [], ...settings } = resolved;
    const { backdrop, middle, front } = planesOf(level);
    const strips = level.ground.map((strip) => this.objectOf(strip, { ...ground[strip.index] }, "ground", "strip"));
    const later = [
      ...backdrop.flatMap((layer) => this.layersOf(layer)),
      ...(strips.length > 0 ? [this.objectLayer({ name: "Ground" }, strips)] : []),
      ...middle.flatMap((layer) => this.layersOf(layer)),
      this.objectLayer({ name: "Objects" }, [
        ...level.objects.flatMap((object) => this.withPath(object, objects[object.index] ?? {})),
        this.objectOf(level.player, { id: "Start" }, "start", "start"),
      ]),
      ...front.flatMap((layer) => this.layersOf(layer)),
    ];
    const tilesets = this.sheets.finish(resolved, manifest);
    const own: Own<"map"> = {
      level: { ...settings, layers: undefined },
      corner: this.corner,
      cell: [level.cell[0], level.cell[1]],
    };
    const background = toCss(level.background ?? BACKGROUND)
      .replace(/^#(.{6})(..)$/, "#$2$1")
      .replace(/^#ff(?=.{6})/, "#");
    return {
      ...{ type: "map", version: "1.8", orientation: "orthogonal", renderorder: "right-down", infinite: false },
      ...{
        width: this.size[0],
        height: this.size[1],
        tilewidth: this.tile[0],
        tileheight: this.tile[1],
        backgroundcolor: background,
      },
      ...{ nextlayerid: this.counts.layers + 1, nextobjectid: this.counts.objects + 1 },
      properties: propertiesOf(resolved.properties, own),
      tilesets,
      layers: later.map((make) => make()),
    };
  }

  private pixelOf(x: number, y: number): Point {
    return [inPixels((x - this.corner[0]) * this.scale[0]), inPixels((this.corner[1] - y) * this.scale[1])];
  }

  private lookOf(fields: Partial<LayerLook>): LayerLook {
    return { id: ++this.counts.layers, name: "", x: 0, y: 0, visible: true, opacity: 1, ...fields };
  }

  private objectLayer(fields: Partial<LayerLook>, objects: readonly Later<MapObject>[]): Later<MapLayer> {
    const look = this.lookOf(fields);
    return () => ({ ...look, type: "objectgroup", draworder: "index", objects: objects.map((make) => make()) });
  }

  /** With no `fields` it is only a picture. */
  private objectOf(
    { kind, x, y }: Thing,
    fields?: Prefab,
    type = kind.prefab ?? "",
    is?: Own<"thing">["is"],
    path?: number,
  ): Later<MapObject> {
    const shown = this.tiles.ofObject(kind);
    const { left, bottom, right, top } = shown.frame;
    const pixels: Own<"thing">["pixels"] = [
      ...this.pixelOf(x + left, y + bottom),
      inPixels((right - left) * this.scale[0]),
      inPixels((top - bottom) * this.scale[1]),
    ];
    const own =
      fields && ({ fields: { ...fields, at: [x, y], size: [...kind.size] }, pixels, is } satisfies Own<"thing">);
    const link = path === undefined ? [] : [{ name: "path", type: "object", value: path } as const];
    const properties = own && [
      ...link,
      ...propertiesOf(fields.properties, own, saidOf(kind)).filter(({ name }) => !link.some((it) => it.name === name)),
    ];
    const object = {
      ...NO_OBJECT,
      id: ++this.counts.objects,
      name: String(fields?.id ?? ""),
      type,
      x: pixels[0],
      y: pixels[1],
      width: pixels[2],
      height: pixels[3],
    };
    return () => ({ ...object, gid: gidOf(shown), ...(properties && { properties }) });
  }

  /** Its path is a polygon, through which its bottom-left corner goes. */
  private withPath(thing: Thing, fields: Prefab): Later<MapObject>[] {
    const { path } = thing.kind;
    if (path.length === 0) return [this.objectOf(thing, fields)];
    const [x, y] = this.pixelOf(thing.x, thing.y);
    const polygon = path
      .map((point) => this.pixelOf(...point))
      .map(([u, v]) => ({ x: inPixels(u - x), y: inPixels(v - y) }));
    const line: MapObject = { ...NO_OBJECT, id: ++this.counts.objects, type: "path", x, y, polygon, visible: false };
    return [() => line, this.objectOf(thing, fields, undefined, undefined, line.id)];
  }

  /** All of a map's layers have one size of cell, and none repeats. Such a layer is hidden, and objects show its picture. */
  private layersOf(layer: Layer): Later<MapLayer>[] {
    const { level, size, tile } = this;
    const { index, at, cell, rows, parallax, opacity } = layer;
    const { legend = {}, ...fields } = this.resolved.layers?.[index] ?? {};
    const [columns, isShown] = [longestOf(rows), isSameValue(cell, level.cell) && !layer.repeats];
    const [x, y] = isShown ? this.pixelOf(at[0], at[1] + rows.length * cell[1]) : [0, 0];
    const firstOf = (pixel: number, axis: 0 | 1, count: number): number =>
      Math.max(0, Math.min(size[axis] - count, Math.floor(pixel / tile[axis] + SLACK)));
    const first: [number, number] = [firstOf(x, 0, columns), firstOf(y, 1, rows.length)];
    const name = layer.name ?? `Layer ${index + 1}`;
    const seen = { name, opacity, parallaxx: parallax?.[0], parallaxy: parallax?.[1] };
    const placed = {
      ...seen,
      offsetx: inPixels(x - first[0] * tile[0]) || undefined,
      offsety: inPixels(y - first[1] * tile[1]) || undefined,
    };
    const own: Own<"layer"> = {
      fields: { ...fields, rows: undefined, at: [...at], cell: [...cell] },
      index,
      first,
      size: [columns, rows.length],
    };

    const characters = new Map([...layer.tiles].map(([character, thing]) => [thing, character]));
    const joined = [...layer.tiles.values()]
      .map(({ kind: { look } }) => (look.type === "auto" ? look.joins : ""))
      .join("");
    const grid = (
      look: Partial<LayerLook>,
      thingAt: (row: number, column: number) => Thing | undefined,
      plays: boolean,
    ): Later<MapLayer>[] => {
      const [known, cells] = [new Map<Thing, Map<number | undefined, Chosen>>(), new Map<number, Chosen>()];
      forEachCell(layer, (_, row, column) => {
        const thing = thingAt(row, column);
        if (!thing) return;
        const [shown, character = ""] = [withNeighbours(layer, thing, row, column), characters.get(thing)];
        const entry = legend[character];
        const make = (): Chosen =>
          this.tiles.inCell(
            shown,
            cell,
            plays && isFields(entry) ? entry : undefined,
            joined.includes(character) ? character : undefined,
          );
        cells.set(
          (first[1] + row) * size[0] + first[0] + column,
          cached(
            cached(known, thing, () => new Map<number | undefined, Chosen>()),
            shown.neighbours,
            make,
          ),
        );
      });
      if (cells.size === 0 && !plays) return [];
      const made = this.lookOf(look);
      const data = (): number[] => {
        const gids = Array<number>(size[0] * size[1]).fill(0);
        for (const [place, chosen] of cells) gids[place] = gidOf(chosen);
        return gids;
      };
      return [() => ({ ...made, type: "tilelayer", width: size[0], height: size[1], data: data() })];
    };
    const properties = propertiesOf(fields.properties, own);
    const tiles = (): Later<MapLayer>[] =>
      grid({ ...placed, visible: isShown, properties }, (row, column) => rows[row]?.[column], true);
    if (isShown) {
      const behind = (row: number, column: number): Thing | undefined =>
        level.hasCreatures ? liquidBehind(layer, row, column) : undefined;
      return [...grid({ ...placed, name: `${name} water`, properties: PICTURE }, behind, false), ...tiles()];
    }
    const objects: Later<MapObject>[] = [];
    forEachShown(layer, { level, view: this.area }, (thing) => objects.push(this.objectOf(thing)));
    return [...tiles(), this.objectLayer({ ...seen, name: `${name} picture`, properties: PICTURE }, objects)];
  }
}
