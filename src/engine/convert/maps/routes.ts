// The lines and points that objects refer to, and so move along.
import { boundsOf, type Point } from "../../base/geometry";
import type { Figure, Plan, Shape } from "./plan";

export interface Routes {
  /** The line or the polygon that each object refers to. */
  readonly lines: ReadonlyMap<Shape, Shape>;
  /** Where the middle of its feet goes, by its own fields or by the points that it refers to. */
  readonly stops: ReadonlyMap<Shape, readonly Point[]>;
  /** Those lines and points, which are no things themselves. */
  readonly followed: ReadonlySet<Shape>;
}

export function isPoint({ points }: Figure): boolean {
  const { left, bottom, right, top } = boundsOf(points);
  return left === right && bottom === top;
}

export function routesOf({ layers }: Plan): Routes {
  const shapes = layers.flatMap((layer) => (layer.type === "shapes" ? layer.shapes : []));
  const isLine = ({ type }: Shape): boolean => type === "line" || type === "polygon";
  const targets = new Map<unknown, Shape>();
  for (const shape of shapes.some(({ links }) => links.length > 0) ? shapes : [])
    if (isLine(shape) || (isPoint(shape) && shape.classes.length === 0 && !shape.name))
      targets.set(shape.name, shape).set(shape.id, shape);
  const [lines, stops, followed] = [new Map<Shape, Shape>(), new Map<Shape, readonly Point[]>(), new Set<Shape>()];
  for (const shape of shapes) {
    const linked = shape.links.flatMap((id) => (id === "" ? [] : (targets.get(id) ?? []))).filter((it) => it !== shape);
    const [line, points] = [linked.findLast(isLine), linked.filter((it) => !isLine(it))];
    if (line) lines.set(shape, line);
    const own = [...(shape.waypoints ?? []), ...points.flatMap((it) => it.points.slice(0, 1))];
    if (own.length > 0) stops.set(shape, own);
    for (const each of [...points, ...(line ? [line] : [])]) followed.add(each);
  }
  return { lines, stops, followed };
}
