import { boundsAt, cornersOf, turn, type Point } from "../../base/geometry";
import { quote } from "../../base/quote";
import { isFields } from "../../json/values";
import type { Plan, Shape } from "../plan";
import { checked, stemOf, Unimportable, type Manifest, type Source } from "../source";
import { CellReader } from "./cells";
import { layerSchema, mapSchema, templateSchema, type TiledLayer, type TiledObject } from "./schema";
import { Files, Tilesets } from "./tilesets";

const named = (...names: (string | undefined)[]): string[] => names.filter((name): name is string => Boolean(name));

export function planOfTiled(value: unknown, source: Source, manifest: Manifest): Plan {
  const map = checked(mapSchema, value, "the map");
  if (map.orientation !== "orthogonal") {
    throw new Unimportable(`the map is ${quote(map.orientation)}, and only orthogonal maps can be imported`);
  }
  const tile: Point = [map.tilewidth, map.tileheight];
  const files = new Files(source, manifest);
  const tilesets = new Tilesets(map.tilesets, "", files);
  const [reader, shapes] = [new CellReader(source), new ShapeReader(tile, tilesets, files)];

  const flatten = (layer: TiledLayer, [outerX, outerY]: Point, around: readonly string[]): Plan["layers"] => {
    const name = layer.name ?? "";
    const names = [...named(name, layer.class), ...around];
    const [x, y] = [outerX + layer.offsetx, outerY + layer.offsety];
    dropProperties(layer.properties, manifest);
    if (layer.parallaxx !== 1 || layer.parallaxy !== 1) manifest.drop(`the parallax of ${quote(name)}`);
    if (layer.type === "group")
      return (layer.layers ?? []).flatMap((inner) =>
        flatten(checked(layerSchema, inner, `the group ${quote(name)}`), [x, y], names),
      );
    if (layer.type === "objectgroup") {
      return [
        { type: "shapes", name, names, shapes: (layer.objects ?? []).map((object) => shapes.read(object, [x, y])) },
      ];
    }
    if (layer.type !== "tilelayer") {
      manifest.drop(`the ${layer.type === "imagelayer" ? "image " : ""}layer ${quote(name)}`);
      return [];
    }
    const { first, width, cells } = reader.read(layer);
    const tiles = new Map([...new Set(cells)].filter(Boolean).map((gid) => [gid, tilesets.tileOf(gid)]));
    return [
      {
        type: "grid",
        name,
        names,
        corner: [x + first[0] * tile[0], y + first[1] * tile[1]],
        cell: tile,
        width,
        cells,
        tiles,
      },
    ];
  };
  dropProperties(map.properties, manifest);
  const layers = map.layers.flatMap((layer) => flatten(layer, [0, 0], []));
  if (layers.some(({ type }) => type === "grid")) manifest.drop("the pictures of tiles in layers");
  return { name: stemOf(source.fileName), tile, floor: map.height * tile[1], layers };
}

/** They are a list, and before Tiled 1.2 were a table. */
function dropProperties(properties: unknown, manifest: Manifest): void {
  const names = Array.isArray(properties)
    ? properties.filter(isFields).map(({ name }) => name)
    : Object.keys(isFields(properties) ? properties : {});
  for (const name of names) manifest.drop(`the custom property ${quote(name ?? "")}`);
}

class ShapeReader {
  private readonly templates = new Map<string, { object: TiledObject; tilesets: Tilesets } | undefined>();

  constructor(
    private readonly tile: Point,
    private readonly tilesets: Tilesets,
    private readonly files: Files,
  ) {}

  read(own: TiledObject, [shiftX, shiftY]: Point): Shape {
    const template = own.template === undefined ? undefined : this.templateAt(own.template);
    const object = { ...template?.object, ...own };
    // A template's tile is numbered by the template's own tileset.
    const tilesets = own.gid === undefined && template ? template.tilesets : this.tilesets;
    const tile = object.gid ? tilesets.tileOf(object.gid) : undefined;
    const [fullWidth, fullHeight] = tile ? (tile.size ?? this.tile) : [0, 0];
    const { x = 0, y = 0, rotation = 0, polygon, polyline, text } = object;
    const [width, height] = [(object.width ?? 0) || fullWidth, (object.height ?? 0) || fullHeight];
    const [anchorX = 0, anchorY = 0, offsetX = 0, offsetY = 0] = tile ? [...tile.anchor, ...tile.offset] : [];
    const box = boundsAt(offsetX - anchorX * width, offsetY - anchorY * height, width, height);
    const local = (polygon ?? polyline)?.map((point): Point => [point.x, point.y]) ?? cornersOf(box);
    dropProperties(object.properties, this.files.manifest);
    return {
      ...tile,
      type: polygon
        ? "polygon"
        : polyline
          ? "line"
          : (object.ellipse ?? object.capsule)
            ? "ellipse"
            : text
              ? "text"
              : "box",
      names: [...named(object.class, object.type, object.name), ...(tile?.names ?? [])],
      // With y pointing down, this is Tiled's clockwise turn.
      points: turn(local, rotation, [0, 0]).map(([u, v]) => [shiftX + x + u, shiftY + y + v]),
      isTurned: rotation % 360 !== 0,
      text: text?.text,
    };
  }

  private templateAt(written: string): { object: TiledObject; tilesets: Tilesets } | undefined {
    if (!this.templates.has(written)) {
      const { path = "", value } = this.files.open(templateSchema, written, "") ?? {};
      this.templates.set(
        written,
        value && {
          object: value.object,
          tilesets: new Tilesets(value.tileset ? [value.tileset] : [], path, this.files),
        },
      );
    }
    return this.templates.get(written);
  }
}
