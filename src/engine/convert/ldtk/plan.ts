// One level of an LDtk project, as a plan.
import { isColor } from "../../base/color";
import { boundsAt, clamp, cornersOf, type Point } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import { type Fields, isFields } from "../../json/values";
import { resolvePath } from "../../level/files";
import {
  type LayerBase,
  NO_LABELS,
  pictureGrid,
  type Plan,
  type PlanLayer,
  type Shape,
  type Tile,
  type Trail,
  written,
} from "../maps/plan";
import { checked, Unimportable } from "../source";
import { tilesOf, valuesOf } from "./grids";
import type { Room } from "./project";
import { type LdtkDefs, type LdtkEntity, type LdtkFields, type LdtkLayer, levelSchema } from "./schema";

const propertiesOf = (fields: LdtkFields): Fields =>
  Object.fromEntries(fields.map(({ __identifier, __value }) => [__identifier, __value ?? null]));

export function planOfLdtk(room: Room, defs: LdtkDefs, solid: readonly string[] = []): Plan {
  const level = checked(levelSchema, room.load(), "the level");
  const layers = level.layerInstances.toReversed();
  if (layers.reduce((sum, it) => sum + (it.__type === "Entities" ? 0 : it.__cWid * it.__cHei), 0) > LIMITS.cells)
    throw new Unimportable(`the layers have more than the limit of ${LIMITS.cells} cells: split the level`);
  const main =
    layers.findLast(({ __identifier }) => solid.includes(__identifier)) ??
    layers.find(({ __type }) => __type === "IntGrid");
  const side = (main ?? layers[0])?.__gridSize ?? 16;
  const trail = [written("identifier", level.identifier)];
  const rows = Math.ceil(level.pxHei / side);
  const { bgRelPath, __bgPos: backdrop, __bgColor: background } = level;
  const behind: PlanLayer[] = [];
  if (bgRelPath && backdrop) {
    const [x, y, width, height] = backdrop.cropRect.map(Math.floor) as [number, number, number, number];
    const frame = { path: resolvePath(bgRelPath, "") ?? "", part: [x, y, width, height] as const };
    const size: Point = [width * backdrop.scale[0], height * backdrop.scale[1]];
    const base = {
      ...NO_LABELS,
      name: "Background picture",
      groups: [],
      isVisible: true,
      opacity: 1,
      parallax: undefined,
      trail,
    };
    if (Math.min(...size) >= side / 16) behind.push({ ...base, ...pictureGrid(frame, backdrop.topLeftPx, size) });
  }
  return {
    name: level.identifier,
    tile: [side, side],
    floor: rows * side,
    size: [level.pxWid === undefined ? ((main ?? layers[0])?.__cWid ?? 0) : Math.ceil(level.pxWid / side), rows],
    background: background && isColor(background) ? background : undefined,
    properties: propertiesOf(level.fieldInstances),
    layers: [...behind, ...layers.flatMap((layer) => layersOf(layer, defs, trail))],
    gaps: [],
    trail,
  };
}

/** An IntGrid with rules is two: its values, which play, and its tiles, which are seen. */
function layersOf(layer: LdtkLayer, defs: LdtkDefs, level: Trail): PlanLayer[] {
  const { __identifier: name, __type: type, __gridSize: side, visible } = layer;
  const definition = defs.layers.find(({ uid }) => uid === layer.layerDefUid);
  // In LDtk 0 moves with the level, and 1 stands still.
  const pace: Point = [
    1 - clamp(definition?.parallaxFactorX ?? 0, -1, 1),
    1 - clamp(definition?.parallaxFactorY ?? 0, -1, 1),
  ];
  const base: LayerBase = {
    ...{ ...NO_LABELS, name, groups: [], isVisible: visible, opacity: clamp(layer.__opacity, 0, 1) },
    parallax: pace.some((factor) => factor !== 1) ? pace : undefined,
    trail: [...level, written("__identifier", name)],
  };
  const corner: Point = [layer.__pxTotalOffsetX, layer.__pxTotalOffsetY];
  if (type === "Entities")
    return [
      {
        ...base,
        type: "shapes",
        shapes: layer.entityInstances.map((it) => shapeOf(it, corner, side, defs, base.trail)),
      },
    ];
  const grid = { ...base, type: "grid", corner, cell: [side, side], first: [0, 0], width: layer.__cWid } as const;
  const tiles = tilesOf(
    layer,
    definition,
    defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid),
  );
  if (type !== "IntGrid") return [{ ...grid, ...tiles, purpose: type === "AutoLayer" ? "decoration" : undefined }];
  const painted: PlanLayer[] =
    tiles.stacks.length > 1 ? [{ ...grid, ...tiles, name: `${name} tiles`, purpose: "decoration" }] : [];
  return [{ ...grid, ...valuesOf(layer, definition), purpose: "values", isPainted: painted.length > 0 }, ...painted];
}

function shapeOf(entity: LdtkEntity, [shiftX, shiftY]: Point, side: number, defs: LdtkDefs, layer: Trail): Shape {
  const { __identifier: name, __pivot: pivot, __tile: part, iid, px, width, height, fieldInstances } = entity;
  const box = boundsAt(shiftX + px[0] - pivot[0] * width, shiftY + px[1] - pivot[1] * height, width, height);
  const values = fieldInstances.flatMap(({ __value }): unknown[] => [__value].flat()).filter(isFields);
  // It stands to each cell of its path as it does to its own.
  const [x, y] = [
    (box.left + box.right) / 2 - Math.floor((px[0] - pivot[0] * 1e-6) / side) * side,
    box.top - Math.floor((px[1] - pivot[1] * 1e-6) / side) * side,
  ];
  const path = defs.tilesets.find(({ uid }) => uid === part?.tilesetUid)?.relPath;
  const frames =
    part && path
      ? [{ path: resolvePath(path, "") ?? "", part: part.srcRect ?? ([part.x, part.y, part.w, part.h] as const) }]
      : [];
  const tile: Tile | undefined =
    frames.length > 0
      ? { ...NO_LABELS, keys: [], size: [width, height], offset: [0, 0], frames, colliders: [] }
      : undefined;
  const enums = fieldInstances.flatMap(({ __identifier, __value }) =>
    /^(type|kind|class)$/i.test(__identifier) && typeof __value === "string" ? __value : [],
  );
  return {
    ...{ type: "box", points: cornersOf(box), isTurned: false, angle: 0, opacity: 1, id: iid, tile },
    classes: [...enums, name, ...entity.__tags],
    properties: propertiesOf(fieldInstances),
    links: values.flatMap(({ entityIid }) => (typeof entityIid === "string" ? entityIid : [])),
    waypoints: values.flatMap(({ cx, cy }): Point[] =>
      typeof cx === "number" && typeof cy === "number" ? [[cx * side + x, cy * side + y]] : [],
    ),
    trail: iid === undefined ? [...layer, written("__identifier", name)] : [...layer, written("iid", iid)],
  };
}
