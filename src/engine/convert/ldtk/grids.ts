// LDtk's IntGrid values and tiles, as a plan's cells.
import { cached } from "../../base/cache";
import { isColor } from "../../base/color";
import { clamp } from "../../base/geometry";
import { quote } from "../../base/quote";
import { parse } from "../../json/document";
import { isFields } from "../../json/values";
import { resolvePath } from "../../level/files";
import { type GridLayer, NO_LABELS, stacked, type Tile } from "../maps/plan";
import { Unimportable } from "../source";
import type { LdtkDefs, LdtkLayer, LdtkTileset } from "./schema";

type Cells = Pick<GridLayer, "cells" | "stacks">;
type Definition = LdtkDefs["layers"][number];

export function valuesOf(layer: LdtkLayer, definition: Definition | undefined): Cells {
  const { __cWid: width, __cHei: height, __gridSize: side, intGridCsv, intGrid } = layer;
  const values = new Uint32Array(width * height);
  const name = `the layer ${quote(layer.__identifier)}`;
  if (intGridCsv && intGridCsv.length !== values.length)
    throw new Unimportable(`${name} has ${intGridCsv.length} cells where it should have ${values.length}`);
  if (intGridCsv?.every((value): value is number => typeof value === "number" && value >>> 0 === value))
    values.set(intGridCsv);
  else if (intGridCsv) throw new Unimportable(`${name} has a cell that is not a whole number`);
  else for (const { coordId, v } of intGrid ?? []) values[coordId] = v + 1;
  const { intGridValues = [], intGridValuesGroups = [] } = definition ?? {};
  const isVaried = new Set(values).size - Number(values.includes(0)) > 1;
  return stacked(values, (value) => {
    const {
      identifier,
      color = "",
      groupUid,
    } = intGridValues.find((it, index) => (it.value ?? index + 1) === value) ?? {};
    const group = intGridValuesGroups.find(({ uid }) => uid === groupUid)?.identifier;
    const names = [identifier, `${layer.__identifier}:${value}`, String(value), group].filter((it): it is string =>
      Boolean(it),
    );
    return [
      {
        ...NO_LABELS,
        keys: [],
        values: names,
        color: isVaried && isVisible(color) ? color : undefined,
        size: [side, side],
        offset: [0, 0],
        frames: [],
        colliders: [],
      },
    ];
  });
}

/** LDtk's first colour for a value is black, which a terminal would not show. */
const isVisible = (color: string): boolean => isColor(color) && /^#(..){0,2}[6-9a-f]/i.test(color);

/** A tile may lie beside its cell, by its rule's offset or its layer's pivot, and many may lie on each other. */
export function tilesOf(layer: LdtkLayer, definition: Definition | undefined, set: LdtkTileset | undefined): Cells {
  const { __cWid: width, __cHei: height, __gridSize: side } = layer;
  const { tileGridSize: size = side, spacing = 0, padding = 0, pxWid = 0 } = set ?? {};
  const [pivotX, pivotY] = [
    (definition?.tilePivotX ?? 0) * (side - size),
    (definition?.tilePivotY ?? 0) * (side - size),
  ];
  const columns = Math.max(1, Math.floor((pxWid - padding + spacing) / (size + spacing)));
  const [tiles, indexes, stacks]: [Tile[], Map<string, number>, number[][]] = [[], new Map<string, number>(), [[]]];
  const [grown, values] = [new Map<string, number>(), new Uint32Array(width * height)];
  for (const { px, src, t, f, a } of width * height > 0 ? [...layer.autoLayerTiles, ...layer.gridTiles] : []) {
    const [column, row] = [
      clamp(Math.round(px[0] / side), 0, width - 1),
      clamp(Math.round(px[1] / side), 0, height - 1),
    ];
    const offset = [px[0] + pivotX - column * side, px[1] + pivotY + size - (row + 1) * side] as const;
    // LDtk counts a last column that is cut short, and Tiled and we don't.
    const index =
      src && pxWid > 0
        ? Math.round((src[1] - padding) / (size + spacing)) * columns +
          Math.round((src[0] - padding) / (size + spacing))
        : (t ?? 0);
    const tile = cached(indexes, String([index, f, a, offset]), () => {
      const own = {
        ...labelsOf(set, t ?? index),
        size: [size, size] as const,
        offset,
        colliders: [],
        opacity: clamp(a, 0, 1),
      };
      const path = set?.relPath ? (resolvePath(set.relPath, "") ?? "") : undefined;
      const sheet = { name: set?.identifier ?? "", tile: [size, size] as const, margin: padding, spacing };
      return (
        tiles.push({
          ...own,
          flipX: (f & 1) > 0,
          flipY: (f & 2) > 0,
          frames: path === undefined ? [] : [{ path, part: { sheet, index } }],
        }) - 1
      );
    });
    const below = values[row * width + column] ?? 0;
    values[row * width + column] = cached(
      grown,
      `${below} ${tile}`,
      () => stacks.push([...(stacks[below] ?? []).slice(-MOST_STACKED + 1), tile]) - 1,
    );
  }
  return stacked(values, (value) => (stacks[value] ?? []).flatMap((index) => tiles[index] ?? []));
}

/** Those under them can hardly be seen. */
const MOST_STACKED = 32;

/** A tile's custom data is free text, which many fill with JSON, or with one word. */
function labelsOf(set: LdtkTileset | undefined, id: number): Pick<Tile, "classes" | "properties" | "keys"> {
  const tags = (set?.enumTags ?? [])
    .filter(({ tileIds }) => tileIds.includes(id))
    .map(({ enumValueId }) => enumValueId);
  const data = set?.customData.find(({ tileId }) => tileId === id)?.data.trim() ?? "";
  const parsed = parse(data);
  const properties = "value" in parsed && isFields(parsed.value) ? parsed.value : { data };
  return {
    classes: /^[\w-]+$/.test(data) ? [...tags, data] : tags,
    properties,
    keys: [`${set?.identifier ?? "tiles"}:${id}`],
  };
}
