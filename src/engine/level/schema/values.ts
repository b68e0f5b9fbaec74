// The plain values that the schema's fields are made of. Each `error` text finishes the sentence "… must be".
import * as z from "zod";
import { isColor } from "../../base/color";
import { isConvex, signedArea, TOUCH } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import { suchAs } from "./examples";

export function optional<Type extends z.ZodType>(
  type: Type,
  description: string,
  byDefault?: unknown,
): z.ZodOptional<Type> {
  return type.optional().meta({ description, ...(byDefault === undefined ? {} : { default: byDefault }) });
}

/** A field that an object takes from its prefab, unless it is set or is taken away with null. */
export function inherited<Type extends z.ZodType>(
  type: Type,
  description: string,
  byDefault?: unknown,
): z.ZodOptional<z.ZodNullable<Type>> {
  return optional(type.nullable(), description, byDefault);
}

/** The `type` that tells the members of a union apart. */
export const kind = <Name extends string>(name: Name, description: string): z.ZodLiteral<Name> =>
  z.literal(name).describe(description);

export const number = z.number("a number");
export const text = z.string("text in double quotes");
export const flag = z.boolean("true or false");
export const flagName = text.min(1, 'the name of a flag, such as "red"').meta({ format: "flag", examples: ["key"] });
export const whole = z.int("a whole number");
export const coordinate = number.min(-LIMITS.coordinate).max(LIMITS.coordinate);
export const length = number.min(0.001).max(2 * LIMITS.coordinate);
export const speed = number.positive().max(LIMITS.speed);
export const point = z.tuple([coordinate, coordinate], suchAs("two numbers", [12, 0]));

const isCoordinate = (part: unknown): boolean => typeof part === "number" && Math.abs(part) <= LIMITS.coordinate;

/** What `point` accepts, for the one field that each of a million objects has. */
export function isPoint(value: unknown): value is z.infer<typeof point> {
  return Array.isArray(value) && value.length === 2 && isCoordinate(value[0]) && isCoordinate(value[1]);
}

export const size = z.tuple([length, length], suchAs("a width and a height", [2, 1]));
const cellSide = number.min(LIMITS.leastCell).max(2 * LIMITS.coordinate);
export const cellSize = z.tuple([cellSide, cellSide], suchAs("a width and a height", [1, 2]));
export const path = text
  .min(1, 'a path, such as "art/saw.png"')
  .max(LIMITS.pathLength, `at most ${LIMITS.pathLength} characters long`);
export const color = text
  .refine(isColor, { error: 'a CSS colour, such as "orange" or "#ff8800"', params: { isColor: true } })
  .meta({ format: "color" });
const fraction = number.min(-1000).max(1000);
export const fractions = z.tuple([fraction, fraction], suchAs("two fractions of the box", [0.5, 1]));

// prettier-ignore
const polygon = z
  .array(fractions, suchAs("a list of points", [[0, 0], [1, 0], [0.5, 1]]))
  .min(3, "at least three points")
  .max(LIMITS.polygonPoints, { error: `at most ${LIMITS.polygonPoints} points`, abort: true })
  .refine((points) => points.length < 3 || isConvex(points), {
    error: "this polygon is concave or crosses itself: split it into convex objects",
    params: { code: "concave-polygon" },
  })
  .refine((points) => points.length < 3 || Math.abs(signedArea(points)) > TOUCH, {
    error: "this polygon encloses no area: list its corners in order, and not all in one line",
    params: { code: "flat-polygon" },
  });

export const shape = z
  .union([z.enum(["box", "triangle", "ramp", "circle"]), polygon], "the name of a shape, or a list of [x, y] points")
  .meta({ id: "shape" });
