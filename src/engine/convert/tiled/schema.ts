// Tiled's JSON format, as far as it is read. Its XML is turned into the same.
import * as z from "zod";

const number = z.number().min(-1e12).max(1e12);
const count = z.int().min(0);
const points = z.array(z.object({ x: number, y: number }));

const share = z.number().optional();
const visible = z.union([z.boolean(), z.number().transform(Boolean)]).optional();

const described = {
  name: z.string().optional(),
  class: z.string().optional(),
  properties: z.unknown().optional(),
};

export const objectSchema = z.object({
  ...described,
  type: z.string().optional(),
  id: count.optional(),
  visible,
  opacity: share,
  template: z.string().optional(),
  gid: count.optional(),
  x: number.optional(),
  y: number.optional(),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  ellipse: z.boolean().optional(),
  capsule: z.boolean().optional(),
  polygon: points.optional(),
  polyline: points.optional(),
  text: z.object({ text: z.string() }).optional(),
});

const image = {
  image: z.string().optional(),
  imagewidth: number.optional(),
  imageheight: number.optional(),
  transparentcolor: z.string().optional(),
};

const tile = z.object({
  ...described,
  ...image,
  id: count.optional(),
  type: z.string().optional(),
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  objectgroup: z.object({ objects: z.array(objectSchema).default([]) }).optional(),
  animation: z.array(z.object({ tileid: count, duration: number.default(100) })).optional(),
});

export const tilesetSchema = z.object({
  ...image,
  name: z.string().optional(),
  firstgid: count.optional(),
  source: z.string().optional(),
  margin: count.default(0),
  spacing: count.default(0),
  tilerendersize: z.string().optional(),
  fillmode: z.string().optional(),
  // Before Tiled 1.2, the tiles' properties had a table of their own.
  tileproperties: z.record(z.string(), z.unknown()).optional(),
  tilewidth: number.optional(),
  tileheight: number.optional(),
  objectalignment: z.string().optional(),
  tileoffset: z.object({ x: number.default(0), y: number.default(0) }).optional(),
  // Before Tiled 1.2 they were a table, by id.
  tiles: z.union([z.array(tile), z.record(z.string(), tile)]).optional(),
});

export const templateSchema = z.object({ object: objectSchema, tileset: tilesetSchema.optional() });

const data = z.union([z.string(), z.custom<unknown[]>(Array.isArray)]);

export const layerSchema = z.object({
  ...described,
  ...image,
  type: z.string(),
  visible,
  opacity: share,
  tintcolor: z.string().optional(),
  mode: z.string().optional(),
  draworder: z.string().optional(),
  repeatx: visible,
  repeaty: visible,
  x: number.default(0),
  y: number.default(0),
  offsetx: number.optional(),
  offsety: number.optional(),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  width: count.optional(),
  height: count.optional(),
  encoding: z.string().optional(),
  compression: z.string().optional(),
  data: data.optional(),
  chunks: z.array(z.object({ x: z.int(), y: z.int(), width: count, height: count, data })).optional(),
  objects: z.array(objectSchema).optional(),
  // A group's, each of which is checked in its turn.
  layers: z.array(z.unknown()).optional(),
});

export const mapSchema = z.object({
  orientation: z.string().default("orthogonal"),
  width: count.default(0),
  height: count.default(0),
  infinite: visible,
  backgroundcolor: z.string().optional(),
  tilewidth: number.positive(),
  tileheight: number.positive(),
  properties: z.unknown().optional(),
  tilesets: z.array(tilesetSchema).default([]),
  layers: z.array(layerSchema),
});

export type TiledObject = z.infer<typeof objectSchema>;
export type TiledTileset = z.infer<typeof tilesetSchema>;
export type TiledTile = z.infer<typeof tile>;
export type TiledLayer = z.infer<typeof layerSchema>;
