// Tiled's JSON format, as far as it is written, and the same as its XML.
export interface Property {
  readonly name: string;
  readonly type: "string" | "bool" | "int" | "float" | "object";
  readonly value: string | number | boolean;
}

export interface MapObject {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly gid?: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
  readonly visible: boolean;
  readonly ellipse?: true;
  readonly polygon?: readonly { readonly x: number; readonly y: number }[];
  readonly properties?: readonly Property[];
}

export interface MapTile {
  readonly id: number;
  readonly type?: string;
  readonly properties?: readonly Property[];
  readonly objectgroup?:
    { readonly type: "objectgroup"; readonly draworder: "index"; readonly objects: readonly MapObject[] } | undefined;
  readonly animation?: readonly { readonly tileid: number; readonly duration: number }[] | undefined;
}

export interface MapTileset {
  readonly firstgid: number;
  readonly name: string;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly margin: number;
  readonly spacing: number;
  readonly tilecount: number;
  readonly columns: number;
  readonly image: string;
  readonly imagewidth: number;
  readonly imageheight: number;
  readonly tileoffset?: { readonly x: number; readonly y: number } | undefined;
  readonly tiles: readonly MapTile[];
}

export interface LayerLook {
  readonly id: number;
  readonly name: string;
  readonly x: 0;
  readonly y: 0;
  readonly visible: boolean;
  readonly opacity: number;
  readonly offsetx?: number | undefined;
  readonly offsety?: number | undefined;
  readonly parallaxx?: number | undefined;
  readonly parallaxy?: number | undefined;
  readonly properties?: readonly Property[];
}

export type MapLayer = LayerLook &
  (
    | { readonly type: "tilelayer"; readonly width: number; readonly height: number; readonly data: readonly number[] }
    | { readonly type: "objectgroup"; readonly draworder: "index"; readonly objects: readonly MapObject[] }
  );

export interface TiledMap {
  readonly type: "map";
  readonly version: "1.8";
  readonly orientation: "orthogonal";
  readonly renderorder: "right-down";
  readonly infinite: false;
  readonly width: number;
  readonly height: number;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly backgroundcolor?: string | undefined;
  readonly nextlayerid: number;
  readonly nextobjectid: number;
  readonly properties: readonly Property[];
  readonly tilesets: readonly MapTileset[];
  readonly layers: readonly MapLayer[];
}

const rowsOf = (data: readonly number[], width: number): string[] =>
  Array.from({ length: data.length / width }, (_, row) => data.slice(row * width, (row + 1) * width).join(","));

/** With a line for each row of tiles, so that a diff can be read. */
export function toTmj({ layers, ...map }: TiledMap): string {
  const linesOf = (layer: MapLayer): string => {
    const [key, items] =
      layer.type === "tilelayer"
        ? ["data", rowsOf(layer.data, layer.width)]
        : ["objects", layer.objects.map((it) => JSON.stringify(it))];
    return `  ${JSON.stringify({ ...layer, [key]: undefined }).slice(0, -1)},"${key}":[\n   ${items.join(",\n   ")}\n  ]}`;
  };
  return `${JSON.stringify(map, null, 1).slice(0, -2)},\n "layers": [\n${layers.map(linesOf).join(",\n")}\n ]\n}\n`;
}

/** XML has no way to write the other control characters, or half of a pair. */
const escaped = (value: unknown): string =>
  String(value)
    .replace(/[&<>"\t\n\r]/g, (character) => (character === '"' ? "&quot;" : `&#${character.charCodeAt(0)};`))
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");

function element(name: string, fields: object, children: readonly string[] = []): string {
  const isPlain = ([, value]: [string, unknown]): boolean => value !== undefined && typeof value !== "object";
  const attributes = Object.entries(fields)
    .filter(isPlain)
    .map(([key, value]) => ` ${key}="${escaped(typeof value === "boolean" ? Number(value) : value)}"`);
  const start = `<${name}${attributes.join("")}`;
  return children.length > 0
    ? `${start}>\n${children.join("\n").replace(/^(?=\s*<)/gm, " ")}\n</${name}>`
    : `${start}/>`;
}

const propertiesOf = ({ properties = [] }: { properties?: readonly Property[] }): string[] =>
  properties.length > 0
    ? [
        element(
          "properties",
          {},
          properties.map((it) => element("property", { ...it, value: String(it.value) })),
        ),
      ]
    : [];

const objectOf = (object: MapObject): string =>
  element("object", { ...object, ellipse: undefined }, [
    ...propertiesOf(object),
    ...(object.ellipse ? [element("ellipse", {})] : []),
    ...(object.polygon
      ? [element("polygon", { points: object.polygon.map(({ x, y }) => `${x},${y}`).join(" ") })]
      : []),
  ]);

const tileOf = (tile: MapTile): string =>
  element("tile", tile, [
    ...propertiesOf(tile),
    ...(tile.objectgroup
      ? [element("objectgroup", { draworder: "index" }, tile.objectgroup.objects.map(objectOf))]
      : []),
    ...(tile.animation
      ? [
          element(
            "animation",
            {},
            tile.animation.map((frame) => element("frame", frame)),
          ),
        ]
      : []),
  ]);

const tilesetOf = ({ image, imagewidth, imageheight, ...set }: MapTileset): string =>
  element("tileset", set, [
    ...(set.tileoffset ? [element("tileoffset", set.tileoffset)] : []),
    element("image", { source: image, width: imagewidth, height: imageheight }),
    ...set.tiles.map(tileOf),
  ]);

function layerOf(layer: MapLayer): string {
  const fields = { ...layer, type: undefined, x: undefined, y: undefined };
  if (layer.type === "objectgroup")
    return element("objectgroup", fields, [...propertiesOf(layer), ...layer.objects.map(objectOf)]);
  return element("layer", fields, [
    ...propertiesOf(layer),
    element("data", { encoding: "csv" }, [rowsOf(layer.data, layer.width).join(",\n")]),
  ]);
}

export function toTmx(map: TiledMap): string {
  const children = [...propertiesOf(map), ...map.tilesets.map(tilesetOf), ...map.layers.map(layerOf)];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("map", { ...map, type: undefined }, children)}\n`;
}
