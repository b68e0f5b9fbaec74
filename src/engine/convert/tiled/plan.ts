import { clamp, type Point } from "../../base/geometry";
import { quote } from "../../base/quote";
import { type LayerBase, pictureGrid, type Plan, type PlanLayer, stacked, written } from "../maps/plan";
import type { Pictures } from "../maps/pictures";
import { checked, type Manifest, type Source, stemOf, Unimportable } from "../source";
import { CellReader } from "./cells";
import { cssOf, labelsOf, multiplied, propertiesIn } from "./labels";
import { ObjectReader } from "./objects";
import { layerSchema, mapSchema, type TiledLayer } from "./schema";
import { Files, isEmpty, pictureAt, Tilesets } from "./tilesets";
import { isXml } from "./xml";

/** What a layer has of the groups around it. */
type Around = Pick<LayerBase, "groups" | "isVisible" | "opacity" | "tint"> & {
  readonly shift: Point;
  readonly pace: Point;
};

const OUTERMOST: Around = { groups: [], isVisible: true, opacity: 1, shift: [0, 0], pace: [1, 1] };

/** Old maps move a layer by `x` and `y`, which count tiles, and of an image layer pixels. */
function offsetOf({ type, x, y, offsetx, offsety }: TiledLayer, tile: Point): Point {
  if (type === "imagelayer")
    return offsetx === undefined && offsety === undefined ? [x, y] : [offsetx ?? 0, offsety ?? 0];
  const [across, down] = type === "tilelayer" ? [x * tile[0], y * tile[1]] : [0, 0];
  return [across + (offsetx ?? 0), down + (offsety ?? 0)];
}

export function planOfTiled(value: unknown, source: Source, pictures: Pictures, manifest: Manifest): Plan {
  const map = checked(mapSchema, value, "the map");
  if (map.orientation !== "orthogonal")
    throw new Unimportable(`the map is ${quote(map.orientation)}, and only orthogonal maps can be imported`);
  const tile: Point = [map.tilewidth, map.tileheight];
  const files = new Files(source, manifest);
  const tilesets = new Tilesets(map.tilesets, "", files, tile);
  const [cells, objects, isInXml] = [
    new CellReader(source),
    new ObjectReader(tile, tilesets, files),
    isXml(source.text),
  ];

  const flatten = (layer: TiledLayer, outer: Around): PlanLayer[] => {
    const { name = "", visible = true, opacity = 1, mode = "normal" } = layer;
    const labels = { ...labelsOf({ name, class: layer.class }, propertiesIn(layer.properties)), name };
    const [across, down] = offsetOf(layer, tile);
    const around: Around = {
      groups: outer.groups,
      isVisible: outer.isVisible && visible,
      opacity: outer.opacity * clamp(opacity, 0, 1),
      tint: multiplied(cssOf(layer.tintcolor?.replace(/^#?(ff)?ffffff$/i, "")), outer.tint),
      shift: [outer.shift[0] + across, outer.shift[1] + down],
      pace: [outer.pace[0] * layer.parallaxx, outer.pace[1] * layer.parallaxy],
    };
    const { shift, pace, ...shown } = around;
    const parallax = pace.some((factor) => factor !== 1)
      ? ([clamp(pace[0], -100, 100), clamp(pace[1], -100, 100)] as const)
      : undefined;
    const base: LayerBase = {
      ...labels,
      ...shown,
      parallax,
      trail: [isInXml ? /<(layer|objectgroup|imagelayer|group)\b/ : /"layers"/, written("name", name)],
    };
    if (mode !== "normal") manifest.drop(`the blend mode of ${quote(name)}`);
    switch (layer.type) {
      case "group":
        return (layer.layers ?? []).flatMap((inner) =>
          flatten(checked(layerSchema, inner, `the group ${quote(name)}`), {
            ...around,
            groups: [labels, ...outer.groups],
          }),
        );
      case "objectgroup": {
        const all = layer.objects ?? [];
        const drawn =
          layer.draworder === "index" || !all.some(({ gid, template }) => gid ?? template)
            ? all
            : all.toSorted((a, b) => (a.y ?? 0) - (b.y ?? 0));
        return [
          { ...base, type: "shapes", shapes: drawn.map((object) => objects.read(object, shift, base.trail, isInXml)) },
        ];
      }
      case "imagelayer": {
        const frame = layer.image ? pictureAt(layer.image, "", layer.transparentcolor) : undefined;
        const size = frame && pictures.sizeOf(frame);
        if (layer.repeaty) manifest.drop(`that ${quote(name)} repeats upwards`);
        if (frame && size) return [{ ...base, ...pictureGrid(frame, shift, size), repeats: layer.repeatx }];
        manifest.drop(`the image layer ${quote(name)}`);
        return [];
      }
      case "tilelayer": {
        const { first, width, cells: gids } = cells.read(layer);
        const corner: Point = [shift[0] + first[0] * tile[0], shift[1] + first[1] * tile[1]];
        const grid = stacked(gids, (gid) => (isEmpty(gid) ? [] : [tilesets.tileOf(gid)]));
        return [{ ...base, type: "grid", corner, cell: tile, first, width, ...grid }];
      }
      default:
        manifest.drop(`the layer ${quote(name)}`);
        return [];
    }
  };
  return {
    name: stemOf(source.fileName),
    tile,
    floor: map.height * tile[1],
    size: map.infinite ? undefined : [map.width, map.height],
    background: cssOf(map.backgroundcolor),
    properties: propertiesIn(map.properties),
    layers: map.layers.flatMap((layer) => flatten(layer, OUTERMOST)),
    gaps: files.gaps,
    trail: [],
  };
}
