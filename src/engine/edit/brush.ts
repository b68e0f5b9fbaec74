// A brush is a prefab's name and overrides: an object without its place.
import { tidy, type Point } from "../base/geometry";
import { isFields, valueAt, type Fields } from "../json/values";
import { makeKind } from "../level/kind";
import type { Kind, Layer, Level, Thing } from "../level/level";
import { DEFAULTS } from "../level/schema/defaults";
import { prefabSchema, type Prefab } from "../level/schema/schema";
import type { AutoLook, TileLook } from "../level/schema/tilesets";
import { merge } from "../read/prefabs";
import type { Draft } from "./edit";
import { pickContent } from "./pick";
import { layerAt, thingOf } from "./selection";
import { cellNear } from "./tiles/tile-cells";
import { charactersOf, legendOf } from "./tiles/tile-text";

/** Waypoints belong to one place, as `at` does, and an `id` to one object. */
const CARRIED = prefabSchema.keyof().options.filter((field) => !["at", "path", "description", "id"].includes(field));

function inheritedBy(level: Level, { prefab }: Prefab): Prefab {
  return (typeof prefab === "string" ? level.prefabs.get(prefab)?.fields : undefined) ?? {};
}

/** All its fields, defaults included. `cell` is the size of a tile that is given none. */
function resolved(level: Level, brush: Prefab, cell: Point = DEFAULTS.object.size): Prefab {
  return merge({ ...DEFAULTS.object, size: [...cell] }, merge(inheritedBy(level, brush), brush));
}

export type SheetLook = TileLook | AutoLook;

export const isSheetLook = (look: unknown): look is SheetLook =>
  isFields(look) && (look.type === "tile" || look.type === "auto");

/** The same for values that differ only in the order of their keys. */
export function sortedText(value: unknown): string {
  const sorted = (fields: Fields): Fields =>
    Object.fromEntries(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(value, (_, part: unknown) => (isFields(part) ? sorted(part) : part));
}

/** The same for brushes that paint the same thing, however they are spelt. */
export function signatureOf(level: Level, brush: Prefab, cell?: Point): string {
  return sortedText({ ...resolved(level, brush, cell), prefab: brush.prefab ?? undefined, path: undefined });
}

/** Without the fields that equal what they would inherit. */
export function withoutInherited(level: Level, brush: Prefab, cell?: Point): Prefab {
  const signature = signatureOf(level, brush, cell);
  const matters = (field: keyof Prefab): boolean =>
    signatureOf(level, { ...brush, [field]: undefined }, cell) !== signature;
  return Object.fromEntries(CARRIED.filter(matters).map((field) => [field, brush[field]]));
}

/** The brush that paints an object or a legend's entry as it is written, less its faulty fields. */
export function brushOf(written: unknown): Prefab {
  if (typeof written === "string") return { prefab: written };
  const fields: Fields = isFields(written) ? written : {};
  const isSound = (field: keyof Prefab): boolean =>
    fields[field] !== undefined && prefabSchema.shape[field].safeParse(fields[field]).success;
  return Object.fromEntries(CARRIED.filter(isSound).map((field) => [field, fields[field]]));
}

/** `sample` lends its picture to a brush with an image of its own, as only the reader loads pictures. */
export function kindOfBrush(level: Level, brush: Prefab, cell?: Point, sample?: Kind): Kind {
  const look = (brush.look ? sample : level.prefabs.get(brush.prefab ?? "")?.kind)?.look;
  const fields = { ...resolved(level, brush, cell), prefab: brush.prefab };
  return makeKind(fields, { ...level, pictures: { get: () => (look?.type === "image" ? look.picture : undefined) } });
}

/** Mirrors it as it is seen, so a turned brush leans the other way. */
export function flipBrush(level: Level, brush: Prefab, axis: "x" | "y"): Prefab {
  const { flip, angle } = resolved(level, brush);
  const axes = (["x", "y"] as const).filter((each) => (flip?.includes(each) ?? false) !== (each === axis)).join("");
  return { ...brush, flip: axes === "" ? null : (axes as Prefab["flip"]), angle: withinTurn(-(angle ?? 0)) };
}

/** Counter-clockwise. */
export function turnBrush(level: Level, brush: Prefab, degrees: number): Prefab {
  return { ...brush, angle: withinTurn((resolved(level, brush).angle ?? 0) + degrees) };
}

function withinTurn(degrees: number): number {
  return tidy(((degrees % 360) + 360) % 360);
}

export function isKnown(level: Level, { prefab }: Prefab): boolean {
  return typeof prefab !== "string" || level.prefabs.has(prefab);
}

export function nameOfBrush({ prefab }: Prefab): string {
  return prefab ?? "object";
}

export interface Sample {
  readonly brush: Prefab;
  readonly thing: Thing;
  /** That of a tile. */
  readonly layer?: Layer;
}

/** The topmost object or tile of `shown` at a point. */
export function sampleAt(draft: Draft, shown: Level, point: Point): Sample | undefined {
  const target = pickContent(shown, point);
  const thing = target && thingOf(shown, target);
  if (!thing) return undefined;
  if (target.type !== "tiles") return { brush: brushOf(valueAt(draft.data, [target.type, target.index])), thing };
  const layer = layerAt(shown, target.layer);
  const character = layer && charactersOf(draft, layer.index)(cellNear(layer, target.at));
  return { brush: brushOf(legendOf(draft, target.layer)[character ?? " "]), thing, layer };
}
