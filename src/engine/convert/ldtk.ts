// One level of an LDtk project, as a plan.
import * as z from "zod";
import { isColor } from "../base/color";
import { boundsAt, cornersOf, type Point } from "../base/geometry";
import { LIMITS } from "../base/limits";
import { quote } from "../base/quote";
import { resolvePath } from "../level/files";
import type { GridLayer, Plan, Shape, Tile } from "./plan";
import {
  checked,
  FAULTS,
  parseJson,
  Undecided,
  Unimportable,
  type Choices,
  type Manifest,
  type Source,
} from "./source";

const number = z.number().min(-1e12).max(1e12);
const pair = z.tuple([number, number]);
const fields = z.array(z.object({ __identifier: z.string() })).default([]);
const tiles = z.array(z.object({ px: pair, t: z.int().min(0).default(0), f: z.int().default(0) })).default([]);

const entity = z.object({
  __identifier: z.string(),
  __tags: z.array(z.string()).default([]),
  __pivot: pair.default([0, 0]),
  px: pair,
  width: number.default(0),
  height: number.default(0),
  fieldInstances: fields,
});

const layerSchema = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: z.int().min(0),
  __cHei: z.int().min(0),
  __gridSize: number.positive(),
  __pxTotalOffsetX: number.default(0),
  __pxTotalOffsetY: number.default(0),
  __tilesetDefUid: number.nullish(),
  layerDefUid: number.optional(),
  intGridCsv: z.array(z.int().min(0)).optional(),
  // Before LDtk 0.8, with values from 0.
  intGrid: z.array(z.object({ coordId: z.int().min(0), v: z.int().min(0) })).nullish(),
  gridTiles: tiles,
  autoLayerTiles: tiles,
  entityInstances: z.array(entity).default([]),
});

const levelSchema = z.object({
  identifier: z.string(),
  pxHei: number,
  bgRelPath: z.string().nullish(),
  fieldInstances: fields,
  layerInstances: z.array(layerSchema),
});

/** Only the level that is chosen is looked into. */
const entries = z.array(z.looseObject({ identifier: z.string(), externalRelPath: z.string().nullish() })).default([]);

const values = z.array(
  z.object({ value: z.int().optional(), identifier: z.string().nullish(), color: z.string().optional() }),
);
const tags = z.array(z.object({ enumValueId: z.string(), tileIds: z.array(number) }));

const projectSchema = z.object({
  defs: z.object({
    layers: z.array(z.object({ uid: number, intGridValues: values.default([]) })).default([]),
    tilesets: z.array(z.object({ uid: number, enumTags: tags.default([]) })).default([]),
  }),
  levels: entries,
  worlds: z.array(z.object({ identifier: z.string(), levels: entries })).default([]),
});

type Layer = z.infer<typeof layerSchema>;
type Defs = z.infer<typeof projectSchema>["defs"];

export function planOfLdtk(value: unknown, source: Source, choices: Choices, manifest: Manifest): Plan {
  const project = checked(projectSchema, value, "the project");
  const level = checked(levelSchema, chooseLevel(project, source, choices), "the level");
  const layers = level.layerInstances.toReversed();
  if (
    layers.reduce((sum, layer) => sum + (layer.__type === "Entities" ? 0 : layer.__cWid * layer.__cHei), 0) >
    LIMITS.cells
  ) {
    throw new Unimportable(`the layers have more than the limit of ${LIMITS.cells} cells: split the level`);
  }
  const main =
    layers.findLast(({ __identifier }) => choices.solid?.includes(__identifier)) ??
    layers.find(({ __type }) => __type === "IntGrid");
  const side = (main ?? layers[0])?.__gridSize ?? 16;
  if (level.bgRelPath) manifest.drop("the background picture");
  if (layers.some((layer) => layer.gridTiles.length + layer.autoLayerTiles.length > 0))
    manifest.drop("the pictures of tiles");
  for (const { __identifier } of level.fieldInstances) manifest.drop(`the level's field ${quote(__identifier)}`);
  return {
    name: level.identifier,
    tile: [side, side],
    floor: Math.ceil(level.pxHei / side) * side,
    layers: layers.map((layer) => {
      const [name, corner]: [string, Point] = [layer.__identifier, [layer.__pxTotalOffsetX, layer.__pxTotalOffsetY]];
      if (layer.__type !== "Entities") return { name, names: [name], corner, ...gridOf(layer, project.defs) };
      return {
        type: "shapes",
        name,
        names: [name],
        shapes: layer.entityInstances.map((it) => shapeOf(it, corner, manifest)),
      };
    }),
  };
}

function chooseLevel(
  { levels, worlds }: z.infer<typeof projectSchema>,
  source: Source,
  { level: wanted }: Choices,
): unknown {
  const all = [{ identifier: "", levels }, ...worlds].flatMap((world) =>
    world.levels.map((level) => ({
      level,
      name: worlds.length > 1 ? `${world.identifier}/${level.identifier}` : level.identifier,
    })),
  );
  if (all.length === 0) throw new Unimportable("the project has no level");
  const isNear = (name: string): boolean => wanted === undefined || name.toLowerCase() === wanted.toLowerCase();
  const exact = all.filter(({ name }) => name === wanted);
  const [found, second] =
    exact.length > 0 ? exact : all.filter(({ name, level }) => isNear(name) || isNear(level.identifier));
  if (!found || second) {
    const cause = found ? "the project has several levels" : `there is no level ${quote(wanted)}`;
    throw new Undecided(
      "level",
      all.map(({ name }) => name),
      cause,
    );
  }
  const { level } = found;
  if (!level.externalRelPath || Array.isArray(level.layerInstances)) return level;
  const [name, path] = [quote(level.externalRelPath), resolvePath(level.externalRelPath, "")];
  const file = path === undefined ? ({ fault: "outside" } as const) : source.read(path);
  if ("fault" in file) throw new Unimportable(`the level's file ${name} ${FAULTS[file.fault]}`);
  return parseJson(file.content, name);
}

function gridOf(layer: Layer, defs: Defs): Omit<GridLayer, "name" | "names" | "corner"> {
  const { __cWid: width, __cHei: height, __gridSize: side, intGridCsv, intGrid } = layer;
  const cells = new Uint32Array(width * height);
  let tileOf: (value: number) => Tile;
  if (layer.__type === "IntGrid") {
    if (intGridCsv && intGridCsv.length !== cells.length) {
      throw new Unimportable(
        `the layer ${quote(layer.__identifier)} has ${intGridCsv.length} cells where it should have ${cells.length}`,
      );
    }
    if (intGridCsv) cells.set(intGridCsv);
    else for (const { coordId, v } of intGrid ?? []) cells[coordId] = v + 1;
    const declared = defs.layers.find(({ uid }) => uid === layer.layerDefUid)?.intGridValues ?? [];
    const count = new Set(cells).size - Number(cells.includes(0));
    tileOf = (value) => {
      const { identifier, color = "" } = declared.find((it, index) => (it.value ?? index + 1) === value) ?? {};
      return { names: identifier ? [identifier] : [], color: count > 1 && isVisible(color) ? color : undefined };
    };
  } else {
    // A cell holds a tile's id, and its two bits of flips.
    for (const { px, t, f } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
      const [column, row] = [Math.floor(px[0] / side), Math.floor(px[1] / side)];
      if (column >= 0 && column < width) cells[row * width + column] = 4 * (t + 1) + (f & 3);
    }
    const enumTags = defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)?.enumTags ?? [];
    tileOf = (value) => ({
      names: enumTags.filter(({ tileIds }) => tileIds.includes((value >> 2) - 1)).map(({ enumValueId }) => enumValueId),
      flipX: (value & 1) > 0,
      flipY: (value & 2) > 0,
    });
  }
  const used = new Map([...new Set(cells)].filter(Boolean).map((value) => [value, tileOf(value)]));
  return { type: "grid", cell: [side, side], width, cells, tiles: used, isDecoration: layer.__type === "AutoLayer" };
}

/** LDtk's first colour for a value is black, which a terminal would not show. */
function isVisible(color: string): boolean {
  return isColor(color) && /^#(..){0,2}[6-9a-f]/i.test(color);
}

function shapeOf(given: z.infer<typeof entity>, [shiftX, shiftY]: Point, manifest: Manifest): Shape {
  const { __identifier: name, __pivot: pivot, px, width, height } = given;
  for (const field of given.fieldInstances) manifest.drop(`the field ${quote(field.__identifier)} of ${quote(name)}`);
  const box = boundsAt(shiftX + px[0] - pivot[0] * width, shiftY + px[1] - pivot[1] * height, width, height);
  return { type: "box", names: [name, ...given.__tags], points: cornersOf(box), isTurned: false };
}
