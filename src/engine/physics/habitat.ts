// How far a creature's water, floor, web or fall reaches.
import { type Bounds, boundsOf, boundsOverlap, centreOf, grow, TOUCH } from "../base/geometry";
import { LIMITS } from "../base/limits";
import type { Kind, Level, Thing } from "../level/level";
import { NO_FLAGS } from "../level/mechanics/player";
import { colliderBounds, forEachIn, isFixed, isThere, isWall, type Search } from "../level/things";

type Span = readonly [from: number, to: number];

const THIN = 0.01;

function boundsIn(level: Level, area: Bounds, test: (kind: Kind) => boolean, counts = isFixed): Bounds[] {
  const found: Bounds[] = [];
  forEachIn(level, area, (thing) => {
    if (counts(thing.kind) && test(thing.kind) && boundsOverlap(area, colliderBounds(thing)))
      found.push(colliderBounds(thing));
  });
  return found;
}

/** The unbroken stretch of `spans` that meets `around`. */
function joinedSpanOf(spans: Span[], around: Span): Span | undefined {
  const joined: [number, number][] = [];
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && from <= last[1] + 10 * TOUCH) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined.find(([from, to]) => from < around[1] && to > around[0]);
}

/** The x range that a swimmer's box has to itself. `more` is liquid that the file only implies. */
export function waterOf(level: Level, swimmer: Thing, more: Search<Thing>): Span | undefined {
  const box = colliderBounds(swimmer);
  const [x, y] = centreOf(box);
  const line = grow(boundsOf([[x, y]]), LIMITS.habitat, THIN);
  const pools = [
    ...boundsIn(level, line, ({ liquid }) => liquid),
    ...more(line)
      .map(colliderBounds)
      .filter((it) => boundsOverlap(it, line)),
  ];
  const water = joinedSpanOf(
    pools.map(({ left, right }) => [left, right]),
    [x - THIN, x + THIN],
  );
  return water && between(boundsIn(level, line, isWall), x, water);
}

/** The part of `span` that is on the same side of each wall as `x`. */
function between(walls: readonly Bounds[], x: number, span: Span): Span {
  return walls.reduce<Span>(
    ([from, to], { left, right }) => (left + right < 2 * x ? [Math.max(from, right), to] : [from, Math.min(to, left)]),
    span,
  );
}

/** The level floor under a walker, as far as a wall or an edge. It goes by the level as that starts, so a door is a wall. */
export function floorOf(level: Level, walker: Thing): { top: number; span: Span } | undefined {
  const box = colliderBounds(walker);
  const [x, y] = centreOf(box);
  const starts = (kind: Kind): boolean => !kind.motion && isThere(kind, NO_FLAGS);
  const isFloor = ({ solid, collider }: Kind): boolean => solid && collider.type === "box";
  const below = boundsIn(level, { ...box, bottom: box.bottom - LIMITS.habitat, top: y }, isFloor, starts);
  const top = below.reduce((highest, floor) => (floor.top <= y ? Math.max(highest, floor.top) : highest), -Infinity);
  const column = { left: x - THIN, right: x + THIN, bottom: top + THIN, top: box.top };
  if (top === -Infinity || boundsIn(level, column, ({ solid }) => solid, starts).length > 0) return undefined;
  const line = grow(boundsOf([[x, top]]), LIMITS.habitat, THIN);
  const floors = boundsIn(level, line, isFloor, starts).filter((floor) => Math.abs(floor.top - top) < THIN);
  const span = joinedSpanOf(
    floors.map(({ left, right }) => [left, right]),
    [box.left, box.right],
  );
  const way = { ...line, bottom: top + THIN, top: top + box.top - box.bottom };
  return span && { top, span: between(boundsIn(level, way, isWall, starts), x, span) };
}

/** The strand that a guard sits on, or just above: of several, the one nearest to its middle. */
export function webOf(level: Level, guard: Thing): Bounds | undefined {
  const box = grow(colliderBounds(guard), 0, 2 * THIN);
  const distance = (bounds: Bounds): number => Math.abs(centreOf(bounds)[0] - centreOf(box)[0]);
  const [nearest] = boundsIn(level, box, ({ climbable }) => climbable).sort((a, b) => distance(a) - distance(b));
  if (!nearest) return undefined;
  const line = grow(boundsOf([[centreOf(nearest)[0], centreOf(box)[1]]]), THIN, LIMITS.habitat);
  const strand = boundsIn(level, line, ({ climbable }) => climbable);
  const span = joinedSpanOf(
    strand.map(({ bottom, top }) => [bottom, top]),
    [nearest.bottom, nearest.top],
  );
  return span && { ...nearest, bottom: span[0], top: span[1] };
}

/** From an emitter's top down to the first solid or liquid, or to the bottom of the level. */
export function fallOf(level: Level, emitter: Thing): Bounds {
  const box = colliderBounds(emitter);
  const [x] = centreOf(box);
  const bottom = Math.max(level.bounds.bottom, box.bottom - LIMITS.habitat);
  const line = { left: x - THIN, right: x + THIN, bottom, top: box.bottom };
  const stops = boundsIn(level, line, ({ solid, liquid }) => solid || liquid);
  return {
    ...box,
    bottom: Math.min(
      box.bottom,
      stops.reduce((highest, { top }) => Math.max(highest, top), line.bottom),
    ),
  };
}
