// LDtk's JSON, as far as it is read.
import * as z from "zod";

const number = z.number().min(-1e12).max(1e12);
const pair = z.tuple([number, number]);
const fields = z
  .array(z.object({ __identifier: z.string(), __type: z.string().default(""), __value: z.unknown().optional() }))
  .default([]);
const tiles = z
  .array(
    z.object({
      px: pair,
      src: pair.optional(),
      t: z.int().min(0).optional(),
      f: z.int().default(0),
      a: number.default(1),
    }),
  )
  .default([]);
const rectangle = z.object({
  tilesetUid: number,
  x: number.default(0),
  y: number.default(0),
  w: number.default(0),
  h: number.default(0),
  // Before LDtk 1.0, in place of those four.
  srcRect: z.tuple([number, number, number, number]).optional(),
});

const entity = z.object({
  __identifier: z.string(),
  __tags: z.array(z.string()).default([]),
  __pivot: pair.default([0, 0]),
  __tile: rectangle.nullish(),
  iid: z.string().optional(),
  px: pair,
  width: number.default(0),
  height: number.default(0),
  fieldInstances: fields,
});

const layer = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: z.int().min(0),
  __cHei: z.int().min(0),
  __gridSize: number.positive(),
  __opacity: number.default(1),
  __pxTotalOffsetX: number.default(0),
  __pxTotalOffsetY: number.default(0),
  __tilesetDefUid: number.nullish(),
  layerDefUid: number.optional(),
  visible: z.boolean().default(true),
  intGridCsv: z.custom<unknown[]>(Array.isArray).optional(),
  // Before LDtk 0.8, with values from 0.
  intGrid: z.array(z.object({ coordId: z.int().min(0), v: z.int().min(0) })).nullish(),
  gridTiles: tiles,
  autoLayerTiles: tiles,
  entityInstances: z.array(entity).default([]),
});

export const levelSchema = z.object({
  identifier: z.string(),
  pxWid: number.optional(),
  pxHei: number,
  __bgColor: z.string().nullish(),
  bgRelPath: z.string().nullish(),
  __bgPos: z.object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([number, number, number, number]) }).nullish(),
  fieldInstances: fields,
  layerInstances: z.array(layer),
});

/** Only the levels that are asked for are looked into. */
const entries = z
  .array(
    z.looseObject({
      identifier: z.string(),
      externalRelPath: z.string().nullish(),
      worldX: number.optional(),
      worldY: number.optional(),
      worldDepth: number.default(0),
      pxWid: number.default(0),
      pxHei: number.default(0),
    }),
  )
  .default([]);

const layerDefinition = z.object({
  uid: number,
  parallaxFactorX: number.default(0),
  parallaxFactorY: number.default(0),
  tilePivotX: number.default(0),
  tilePivotY: number.default(0),
  intGridValues: z
    .array(
      z.object({
        value: z.int().optional(),
        identifier: z.string().nullish(),
        color: z.string().optional(),
        groupUid: number.optional(),
      }),
    )
    .default([]),
  intGridValuesGroups: z.array(z.object({ uid: number, identifier: z.string().nullish() })).default([]),
});

const tileset = z.object({
  uid: number,
  identifier: z.string().default("tiles"),
  relPath: z.string().nullish(),
  pxWid: number.default(0),
  tileGridSize: z.int().positive().optional(),
  spacing: z.int().min(0).default(0),
  padding: z.int().min(0).default(0),
  enumTags: z.array(z.object({ enumValueId: z.string(), tileIds: z.array(number) })).default([]),
  customData: z.array(z.object({ tileId: number, data: z.string() })).default([]),
});

export const projectSchema = z.object({
  defs: z.object({
    layers: z.array(layerDefinition).default([]),
    tilesets: z.array(tileset).default([]),
    entities: z.array(z.object({ identifier: z.string().default("") })).default([]),
  }),
  worldLayout: z.string().nullish(),
  levels: entries,
  worlds: z.array(z.object({ identifier: z.string(), worldLayout: z.string().nullish(), levels: entries })).default([]),
});

export type LdtkProject = z.infer<typeof projectSchema>;
export type LdtkDefs = LdtkProject["defs"];
export type LdtkLayer = z.infer<typeof layer>;
export type LdtkEntity = z.infer<typeof entity>;
export type LdtkTileset = z.infer<typeof tileset>;
export type LdtkFields = z.infer<typeof fields>;
