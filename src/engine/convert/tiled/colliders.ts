// What is drawn in Tiled's collision editor, which games use for more than collisions.
import type { Point } from "../../base/geometry";
import type { Collider, Labels, Tile } from "../maps/plan";
import { type Role, type Said, saidByNames, saidByProperties, wordsOf } from "../maps/words";
import { figureOf } from "./figures";
import { labelsOf, propertiesIn } from "./labels";
import type { TiledObject } from "./schema";

const OTHER_USES = /\b(navigation|nav|occluder|occlusion|light|shadow)\b/;
const TERRAINS: readonly Role[] = ["spike", "hazard", "ledge", "ladder", "water"];

const labelsIn = (object: TiledObject): Labels => labelsOf(object, propertiesIn(object.properties));

/** A point marks a place, and a click with the rectangle tool leaves a box of no size. */
function collides(object: TiledObject): boolean {
  const { polygon, polyline, width = 0, height = 0, text } = object;
  const points = polygon ?? polyline;
  const hasExtent = points ? points.length > 1 : width > 0 && height > 0;
  return hasExtent && !text && !labelsIn(object).classes.some((name) => OTHER_USES.test(wordsOf(name)));
}

function markOf(object: TiledObject): Said | undefined {
  const { name, classes, properties } = labelsIn(object);
  return [...saidByProperties(properties), saidByNames([...classes, name])].find(
    (said) => said && TERRAINS.includes(said.role),
  );
}

/** A tile's shapes, and its labels with what all of those are marked as. */
export function collidersOf(
  objects: readonly TiledObject[],
  [width, height]: Point,
  own: Labels,
): Pick<Tile, "colliders" | "classes" | "properties"> {
  const drawn = objects.filter(collides);
  const marks = drawn.map(markOf);
  const common = marks.every((it) => it?.role === marks[0]?.role) ? marks[0] : undefined;
  const colliders = drawn.map((object, index): Collider => {
    const figure = figureOf(object, [0, 0]);
    return { ...figure, points: figure.points.map(([x, y]) => [x / width, y / height]), role: marks[index]?.role };
  });
  const isProperty = common && drawn[0] && common.by in labelsIn(drawn[0]).properties;
  return {
    colliders,
    classes: common && !isProperty ? [...own.classes, common.by] : own.classes,
    properties: isProperty ? { [common.by]: true, ...own.properties } : own.properties,
  };
}
