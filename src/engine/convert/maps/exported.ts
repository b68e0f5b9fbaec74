// A Tiled map that we have written says, in a property of each of its parts, what that is in a level.
import * as z from "zod";
import { type Point, tidy } from "../../base/geometry";
import { parse } from "../../json/document";
import { type Fields, isFields } from "../../json/values";
import {
  type AuthoredGround,
  type AuthoredLevel,
  type AuthoredObject,
  MODES,
  type Prefab,
} from "../../level/schema/schema";
import { Unimportable } from "../source";
import type { Shape } from "./plan";

export const OWN_PROPERTY = "eightdot";

const pair = z.tuple([z.number(), z.number()]);

/** What they hold is checked as a level's own is, when that is read. */
const fields = <Type>(): z.ZodType<Type> => z.custom<Type>(isFields);

const PARTS = {
  map: z.object({
    /** All but its ground, layers and objects. */
    level: fields<AuthoredLevel>().refine(({ mode }) => MODES.some((known) => known === mode)),
    /** The map's top-left corner, and the size of its tile, in units. */
    corner: pair,
    cell: pair,
  }),
  layer: z.object({
    /** All but its legend and rows. */
    fields: fields<
      NonNullable<AuthoredLevel["layers"]>[number] & { at: [number, number]; cell: [number, number] }
    >().refine(({ at, cell }) => pair.safeParse(at).success && pair.safeParse(cell).success),
    index: z.int(),
    /** The map's column and row of its first cell, and how many it has. */
    first: z.tuple([z.int().min(0), z.int().min(0)]),
    size: z.tuple([z.int().min(0), z.int().min(0)]),
  }),
  thing: z.object({
    fields: fields<Prefab>(),
    /** Of a tile, if an auto look joins it. */
    character: z.string().regex(/^\S$/u).optional(),
    /** An object's x, y, width and height as they were written, which tell what has been done to it since. */
    pixels: z.tuple([z.number(), z.number(), z.number(), z.number()]).optional(),
    is: z.enum(["start", "strip"]).optional(),
  }),
  /** A layer that only shows what another holds. */
  picture: z.object({ isPicture: z.literal(true) }),
};

export type Own<Part extends keyof typeof PARTS> = z.infer<(typeof PARTS)[Part]>;

const known = new WeakMap<Fields, unknown>();

export function ownOf<Part extends keyof typeof PARTS>(
  part: Part,
  properties: Fields | undefined,
): Own<Part> | undefined {
  const text = properties?.[OWN_PROPERTY];
  if (!properties || typeof text !== "string") return undefined;
  if (!known.has(properties)) {
    const parsed = parse(text);
    if (!("value" in parsed))
      throw new Unimportable(`a property "${OWN_PROPERTY}" is not valid JSON: delete it, or export the level again`);
    known.set(properties, parsed.value);
  }
  return PARTS[part].safeParse(known.get(properties)).data as Own<Part> | undefined;
}

/** In pixels. Tiled writes a number with six digits. */
const isUntouched = (now: number, then: number): boolean =>
  Math.abs(now - then) <= Math.max(1e-3, Math.abs(then) * 1e-5);

/** Its own numbers while it is where it was written, and else moved and stretched as it has been. */
export function asNow(
  { fields: own, pixels }: Own<"thing">,
  { points }: Shape,
  measure: (size: Point) => Point,
): AuthoredObject {
  const [[left, top] = [0, 0], , [right, bottom] = [0, 0]] = points;
  const [x = left, y = bottom, width = right - left, height = bottom - top] = pixels ?? [];
  const [across, up] = measure([isUntouched(left, x) ? 0 : left - x, isUntouched(bottom, y) ? 0 : y - bottom]);
  const moved = ([u, v]: Point): [number, number] => [across === 0 ? u : tidy(u + across), up === 0 ? v : tidy(v + up)];
  const stretched = (side: number, now: number, then: number): number =>
    isUntouched(now, then) ? side : tidy((side * now) / then);
  const [ownWidth, ownHeight] = Array.isArray(own.size) ? own.size : [1, 1];
  return {
    ...own,
    at: moved(Array.isArray(own.at) ? own.at : [0, 0]),
    size: [stretched(ownWidth, right - left, width), stretched(ownHeight, bottom - top, height)],
    path: Array.isArray(own.path) ? own.path.map(moved) : undefined,
  };
}

/** `fields` has the strip's own, and its box. */
export function stripOf(thing: Own<"thing">, now: AuthoredObject): AuthoredGround {
  const { at, size, ...strip } = thing.fields as Prefab & AuthoredGround;
  const [[x, y], [width, depth]] = [now.at, now.size ?? [1, 1]];
  return String([at, size]) === String([now.at, now.size])
    ? strip
    : { ...strip, from: x, to: tidy(x + width), top: tidy(y + depth), depth };
}
