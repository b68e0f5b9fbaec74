// A start that is never inside rock.
import { boundsAt, overlaps, tidy, TOUCH, type Point } from "../../base/geometry";
import type { Level } from "../../level/level";
import { NO_FLAGS } from "../../level/mechanics/player";
import { colliderBounds, forEachIn, forEachThing, isThere, isWall } from "../../level/things";

/** How many places on top of solids are tried, from the likeliest. */
const MOST_TRIES = 20_000;

function isClear(level: Level, [x, y]: Point): boolean {
  const box = boundsAt(x, y, ...level.player.kind.size);
  let isFree = true;
  forEachIn(level, box, (thing) => {
    const harms =
      (isWall(thing.kind) && isThere(thing.kind, NO_FLAGS)) ||
      thing.kind.trigger?.do.some(({ type }) => type === "kill");
    if (harms && overlaps(box, thing.kind.collider, thing.x, thing.y)) isFree = false;
  });
  return isFree;
}

/** The level's own if that is clear, else the floor nearest to it. If it `hasNone`, the first floor from the left. */
export function clearStart(level: Level, hasNone: boolean): [number, number] {
  const { x, y } = level.player;
  return !hasNone && isClear(level, [x, y]) ? [x, y] : floorNear(level, [x, y], hasNone);
}

export function floorNear(level: Level, [x, y]: Point, hasNone = false): [number, number] {
  const { kind } = level.player;
  const floors: Point[] = [];
  forEachThing(level, (thing) => {
    const { left, right, top } = colliderBounds(thing);
    if (thing.kind.solid)
      floors.push([hasNone ? left : Math.max(left, Math.min(x, right - Math.min(1, kind.size[0]))), top]);
  });
  const roof = floors.reduce((highest, [, top]) => Math.max(highest, top), -Infinity);
  // A map that is walled all round is played inside, and not on its roof.
  const costOf = ([u, v]: Point): number =>
    hasNone ? u + v / 2 + (v > roof - TOUCH ? 1e8 : 0) : Math.hypot(u - x, v - y);
  const spots = floors.map((spot) => ({ spot, cost: costOf(spot) })).sort((a, b) => a.cost - b.cost);
  const found = spots.find(({ spot }, index) => (index < MOST_TRIES || spot[1] === roof) && isClear(level, spot));
  const [u, v] = found?.spot ?? [x, Math.max(y, level.bounds.top)];
  return [tidy(u), Math.ceil(tidy(v) * 1e4) / 1e4];
}
