// Tiled's JSON format, as far as it is read. Its XML is turned into the same.
import * as z from "zod";

const number = z.number().min(-1e12).max(1e12);
const count = z.int().min(0);
const points = z.array(z.object({ x: number, y: number }));

const described = {
  name: z.string().optional(),
  class: z.string().optional(),
  properties: z.unknown().optional(),
};

export const objectSchema = z.object({
  ...described,
  type: z.string().optional(),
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

const tile = z.object({
  ...described,
  id: count.optional(),
  type: z.string().optional(),
  image: z.string().optional(),
  objectgroup: z.unknown().optional(),
  animation: z.unknown().optional(),
});

export const tilesetSchema = z.object({
  firstgid: count.optional(),
  source: z.string().optional(),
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
  type: z.string(),
  offsetx: number.default(0),
  offsety: number.default(0),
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
  height: count.default(0),
  tilewidth: number.positive(),
  tileheight: number.positive(),
  properties: z.unknown().optional(),
  tilesets: z.array(tilesetSchema).default([]),
  layers: z.array(layerSchema),
});

export type TiledObject = z.infer<typeof objectSchema>;
export type TiledTileset = z.infer<typeof tilesetSchema>;
export type TiledLayer = z.infer<typeof layerSchema>;
