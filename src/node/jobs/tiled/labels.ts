// What a thing does, as the class and the properties that other programs read.
import { boundsAt, type Bounds, type Point } from "../../../engine/base";
import { OWN_PROPERTY } from "../../../engine/convert";
import { isFields } from "../../../engine/json";
import { effectsOf, type Kind } from "../../../engine/level";
import type { MapObject, MapTile, Property } from "./format";

const propertyOf = (name: string, value: unknown): Property =>
  typeof value === "boolean"
    ? { name, type: "bool", value }
    : typeof value === "number"
      ? { name, type: value === (value | 0) ? "int" : "float", value }
      : { name, type: "string", value: typeof value === "string" ? value : JSON.stringify(value) };

/** `users` are its `properties`, and `own` is what we read back. */
export function propertiesOf(users: unknown, own: object, said: object = {}): Property[] {
  const theirs = isFields(users) ? users : { properties: users };
  const all = Object.entries<unknown>({ ...said, ...theirs, [OWN_PROPERTY]: own });
  return all.flatMap(([name, value]) => (value === undefined || value === null ? [] : propertyOf(name, value)));
}

/** In the words that map loaders commonly look for. */
export function saidOf(kind: Kind): object {
  const effects = effectsOf(kind);
  const does = (type: string): true | undefined => effects.some((effect) => effect.type === type) || undefined;
  const { solid, oneWay, climbable, liquid, when, unless, motion } = kind;
  return {
    ...{
      collides: solid || undefined,
      oneWay: oneWay || undefined,
      ladder: climbable || undefined,
      water: liquid || undefined,
    },
    ...{ deadly: does("kill"), goal: does("finish"), collectible: does("collect"), checkpoint: does("checkpoint") },
    sets: effects.flatMap((effect) => (effect.type === "set" ? effect.flag : []))[0],
    launch: effects.flatMap((effect) => (effect.type === "launch" ? effect.speed : []))[0],
    ...{ when, unless, motion: motion?.type },
  };
}

export const NO_OBJECT = { id: 1, name: "", type: "", x: 0, y: 0, width: 0, height: 0, rotation: 0, visible: true };

/** Its collider, in the pixels of a tile that shows `frame`. */
export function collisionOf({ collider }: Kind, frame: Bounds, [width, height]: Point): MapTile["objectgroup"] {
  const place = ([x, y]: Point): { x: number; y: number } => ({
    x: Number((((x - frame.left) / (frame.right - frame.left)) * width).toFixed(3)),
    y: Number((((frame.top - y) / (frame.top - frame.bottom)) * height).toFixed(3)),
  });
  const { left, bottom, right, top } = collider.bounds;
  const [from, to] = [place([left, top]), place([right, bottom])];
  const box = {
    ...from,
    width: to.x - from.x,
    height: to.y - from.y,
    ...(collider.type === "circle" && { ellipse: true as const }),
  };
  const object: MapObject = {
    ...NO_OBJECT,
    ...(collider.type === "polygon" ? { polygon: collider.points.map(place) } : box),
  };
  return { type: "objectgroup", draworder: "index", objects: [object] };
}

export const boxOf = ({ size }: Kind): Bounds => boundsAt(0, 0, ...size);
