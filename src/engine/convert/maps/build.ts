// A map as a level, with where each of its parts came from.
import { type Bounds, boundsAt, boundsOf, type Point, tidy } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import { quote } from "../../base/quote";
import { gameOf, writtenMode } from "../../games/games";
import type { Level } from "../../level/level";
import type { AuthoredLayer, AuthoredLevel, AuthoredObject } from "../../level/schema/schema";
import type { Choices, Manifest } from "../source";
import { ownPrefabsFor } from "../things";
import { asNow, ownOf, stripOf } from "./exported";
import { layersOf, type MadeLayer } from "./grids";
import { flagsOf } from "./locks";
import { feetOf, objectsOf } from "./objects";
import type { Pictures } from "./pictures";
import { type GridLayer, type Plan, type PlanLayer, type Shape, type ShapeLayer, withPicturesHung } from "./plan";
import { type Meaning, namesOfLayer, Roles, type Subject, UNKNOWN } from "./roles";
import { isPoint, routesOf } from "./routes";
import type { Context } from "./things";
import { namesThatAre } from "./words";

export interface Origin {
  readonly layer: PlanLayer;
  readonly shape?: Shape | undefined;
  /** The map's own column and row of a cell, or of a layer's first character. */
  readonly cell?: Point | undefined;
}

/** A kind of tile in one layer, or an object, with what it was taken for. */
export interface Found extends Subject, Origin {
  readonly meaning: Meaning;
  readonly count: number;
  /** In units. Of a tile, at most some hundred of its cells. */
  places(most?: number): Bounds[];
}

export interface Built {
  /** It has no start yet. */
  readonly authored: AuthoredLevel;
  /** By their indexes in `authored`. */
  readonly origins: Readonly<Record<"layers" | "objects", readonly (Origin | undefined)[]>>;
  readonly found: readonly Found[];
  readonly context: Context;
}

const MOST_PLACES = 500;

/** Each object with parallax takes a layer. More than this are drawn in place. */
const MOST_DISTANT = 200;

export function build(
  given: Plan,
  blank: Level,
  pictures: Pictures,
  manifest: Manifest,
  { solid, leavesGame = false }: Choices,
): Built {
  const plan = { ...given, layers: withPicturesHung(given).filter(({ properties }) => !ownOf("picture", properties)) };
  const exported = ownOf("map", plan.properties);
  const [width, height] = exported?.cell ?? gameOf(blank).defaults.cell;
  const { tile, floor } = plan;
  const [left, bottom] = exported ? [exported.corner[0], exported.corner[1] - (floor / tile[1]) * height] : [0, 0];
  if (exported) pictures.reserve(Object.keys(exported.level.tilesets ?? {}));
  const context: Context = {
    ...{ plan, blank, leavesGame, pictures, manifest, roles: new Roles(plan, blank.gameFile?.roles ?? {}, solid) },
    routes: routesOf(plan),
    place: ([x, y]) => [left + (x / tile[0]) * width, bottom + ((floor - y) / tile[1]) * height],
    measure: ([x, y]) => [tidy((x / tile[0]) * width), tidy((y / tile[1]) * height)],
  };
  const found = unlocked(
    plan.layers.flatMap((layer) => (layer.type === "grid" ? foundIn(layer, context) : foundAmong(layer, context))),
    plan,
  );
  const grids = gridsOf(context);
  const painted = [...grids].flatMap(([layer, made]) =>
    layer.type === "grid" && !layer.parallax && layer.cells.length > 1 && made.some((it) => it.hasArt) ? layer : [],
  );
  const objects = placedObjects(found, painted, context);

  const lastPlaying = plan.layers.findLastIndex((layer) => grids.get(layer)?.some(({ plays }) => plays));
  const firstThings = plan.layers.findIndex((layer) =>
    found.some((it) => it.layer === layer && it.shape && it.meaning.role !== "scenery"),
  );
  const layers = plan.layers.flatMap((layer, index): [AuthoredLayer, Origin][] => {
    const isBackground = namesOfLayer(layer).some((name) => /back|^bg|sky/i.test(name));
    const front =
      (!exported && firstThings >= 0 && index > Math.max(firstThings, lastPlaying) && !isBackground) || undefined;
    const distant = objects.filter(([, origin]) => origin.layer === layer && isDistant(layer));
    return [
      ...(grids.get(layer) ?? []).map(({ authored: { name, ...rest }, first }): [AuthoredLayer, Origin] => [
        { name, front, ...rest },
        { layer, cell: first },
      ]),
      ...distant.map(([{ at, ...entry }, origin]): [AuthoredLayer, Origin] => {
        const cell = entry.size ?? [1, 1];
        const size: [number, number] = [Math.max(cell[0], 1 / 16), Math.max(cell[1], 1 / 16)];
        return [
          {
            name: layer.name,
            front,
            at,
            cell: size,
            parallax: layer.parallax && [...layer.parallax],
            legend: { "*": entry },
            rows: ["*"],
          },
          origin,
        ];
      }),
    ];
  });
  const rankOf = ([, { layer }]: (typeof layers)[number]): number =>
    ownOf("layer", layer.properties)?.index ?? layers.length;
  if (exported) layers.sort((a, b) => rankOf(a) - rankOf(b));
  const near = objects.filter(([, { layer }]) => !isDistant(layer));
  const strips = found.flatMap(({ shape, meaning: { own } }) =>
    shape && own?.is === "strip" ? stripOf(own, asNow(own, shape, context.measure)) : [],
  );
  const written = [
    ...layers.map(([layer]) => layer),
    ...(exported ? [] : frameOf([...grids.values()].flat(), context)),
  ];
  const entries = [...near.map(([object]) => object), ...written.flatMap(({ legend = {} }) => Object.values(legend))];
  // The first tileset and the first layer's cell say together how large a pixel is.
  const main = layers.find(([{ parallax }]) => !parallax)?.[1].layer;
  const tilesets = pictures.tilesets(main?.type === "grid" ? main.cell : tile);
  const authored: AuthoredLevel = {
    name: plan.name,
    mode: writtenMode(blank.mode),
    player: undefined,
    background: plan.background,
    tilesets: undefined,
    properties: Object.keys(plan.properties).length > 0 && !exported ? plan.properties : undefined,
    ...exported?.level,
    ...((exported?.level.tilesets ?? tilesets) && { tilesets: { ...exported?.level.tilesets, ...tilesets } }),
    ground: strips.length > 0 ? strips : undefined,
    layers: written.length > 0 ? written : undefined,
    prefabs: ownPrefabsFor(entries, blank.mode),
    objects: near.length > 0 ? near.map(([object]) => object) : undefined,
  };
  return {
    authored: exported ? pictures.withCopies(authored) : authored,
    origins: { layers: layers.map(([, origin]) => origin), objects: near.map(([, origin]) => origin) },
    found,
    context,
  };
}

const isDistant = (layer: PlanLayer): boolean =>
  layer.type === "shapes" && layer.parallax !== undefined && layer.shapes.length <= MOST_DISTANT;

/** A platformer's sides and bottom are where its layers end, so one of them has to be as large as the map. */
function frameOf(made: readonly MadeLayer[], { plan: { size = [0, 0] }, blank }: Context): AuthoredLayer[] {
  const [columns, rows] = size;
  if (
    !gameOf(blank).endsWithLayers ||
    columns * rows === 0 ||
    columns + rows > LIMITS.cells ||
    made.some(({ keepsBlanks }) => keepsBlanks)
  )
    return [];
  return [{ name: "Map bounds", rows: [...Array<string>(rows - 1).fill(""), " ".repeat(columns)] }];
}

function gridsOf(context: Context): Map<PlanLayer, MadeLayer[]> {
  const { plan, blank, manifest } = context;
  const grids = new Map<PlanLayer, MadeLayer[]>();
  const isWhole = ({ corner, cell, width, cells, isVisible, purpose, parallax }: GridLayer): boolean =>
    String([corner, cell, width, cells.length / width]) === String([0, 0, plan.tile, plan.size]) &&
    isVisible &&
    !parallax &&
    purpose !== "decoration";
  const frame = gameOf(blank).endsWithLayers && plan.layers.find((layer) => layer.type === "grid" && isWhole(layer));
  for (const grid of plan.layers.filter((layer) => layer.type === "grid")) {
    const made = layersOf(grid, context, grid === frame);
    const isEmpty = made.every((it) => it.isEmpty);
    if (!grid.isVisible && isEmpty && grid.stacks.length > 1) manifest.drop(`the hidden layer ${quote(grid.name)}`);
    if (grid.repeats && !grid.parallax) manifest.drop(`that ${quote(grid.name)} repeats`);
    grids.set(grid, isEmpty && (!grid.isVisible || grid.purpose === "decoration") ? [] : made);
  }
  // Values that are painted with tiles are not seen themselves.
  for (const [index, layer] of plan.layers.entries()) {
    const painting = layer.type === "grid" && layer.isPainted && plan.layers[index + 1];
    if (painting && grids.get(painting)?.some(({ hasArt }) => hasArt))
      for (const { authored } of grids.get(layer) ?? []) authored.opacity = 0;
  }
  return grids;
}

function foundIn(layer: GridLayer, { roles, place, measure }: Context): Found[] {
  const { cells, width, corner, cell, first } = layer;
  return layer.stacks.flatMap(({ tiles, count }, stack) => {
    const indexes = (most: number): number[] => {
      const all: number[] = [];
      for (let at = cells.indexOf(stack); at >= 0 && all.push(at) < Math.min(most, count);)
        at = cells.indexOf(stack, at + 1);
      return all;
    };
    const boxAt = (at: number): Bounds =>
      boundsAt(
        ...place([corner[0] + (at % width) * cell[0], corner[1] + (Math.floor(at / width) + 1) * cell[1]]),
        ...measure(cell),
      );
    return roles.ofStack(layer, tiles).map((meaning, depth) => ({
      layer,
      tile: tiles[depth],
      meaning,
      count,
      get cell(): Point {
        const [at = 0] = indexes(1);
        return [first[0] + (at % width), first[1] + Math.floor(at / width)];
      },
      places: (most = MOST_PLACES) => indexes(most).map(boxAt),
    }));
  });
}

/** A door whose key may lie in another level is taken to be open. */
function unlocked(found: Found[], { sharesKeys }: Plan): Found[] {
  if (!sharesKeys || found.some(({ meaning }) => meaning.role === "key")) return found;
  const open = { role: "scenery", reason: "elsewhere", by: "" } as const;
  return found.map((it) => (it.shape && it.meaning.role === "door" ? { ...it, meaning: open } : it));
}

function foundAmong(layer: ShapeLayer, { roles, routes, place }: Context): Found[] {
  return layer.shapes.map((shape) => {
    const isStop = routes.followed.has(shape) && isPoint(shape);
    const meaning = isStop ? UNKNOWN : roles.of(layer, { shape, tile: shape.tile });
    const [open] =
      meaning.role === "door"
        ? namesThatAre(false, shape.properties).filter((name) => /^(is)?_?locked$/i.test(name))
        : [];
    return {
      ...{ layer, shape, tile: shape.tile, count: 1, places: () => [boundsOf(shape.points.map(place))] },
      meaning: open ? { role: "scenery", reason: "property", by: open } : meaning,
    };
  });
}

function placedObjects(
  found: readonly Found[],
  painted: readonly GridLayer[],
  context: Context,
): [AuthoredObject, Origin][] {
  const { lines, stops, followed } = context.routes;
  const flags = flagsOf(found.flatMap(({ shape, meaning }) => (shape ? [[shape, meaning] as const] : [])));
  return found.flatMap(({ layer, shape, meaning }) => {
    if (!shape || layer.type !== "shapes" || followed.has(shape) || meaning.role === "start" || meaning.own?.is)
      return [];
    if (!layer.isVisible && meaning.role === "scenery") {
      context.manifest.drop(`an object in the hidden layer ${quote(layer.name)}`);
      return [];
    }
    const objects = objectsOf(
      layer,
      shape,
      meaning,
      { route: lines.get(shape), stops: stops.get(shape), flag: flags.get(shape), painted },
      context,
    );
    const name = shape.name || shape.classes[0];
    if (objects.length === 0)
      context.manifest.drop(
        `${name ? quote(name) : "an object"} in ${quote(layer.name)}, which ${shape.type === "line" ? "is a line" : "has no area"}`,
      );
    return objects.map((object): [AuthoredObject, Origin] => [object, { layer, shape }]);
  });
}

/** The middle of the feet. One that `roles` names comes before one that a word does. */
export function startsIn(found: readonly Found[]): { readonly found: Found; readonly feet: Point }[] {
  const rankOf = ({ meaning: { reason } }: Found): number => ["roles", "name", "layer"].indexOf(reason);
  const starts = found.filter(({ meaning, shape }) => meaning.role === "start" && shape?.type !== "line");
  return starts
    .sort((a, b) => rankOf(a) - rankOf(b))
    .flatMap((it) => it.places().map((place) => ({ found: it, feet: feetOf(place) })));
}
