// A thing with a motion.
import { type Bounds, boundsOf, type Point, shift, TOUCH, union } from "../base/geometry";
import type { Level, Thing } from "../level/level";
import { DEFAULTS } from "../level/schema/defaults";
import { boundsOfThing, colliderBounds, type Search } from "../level/things";
import { Flight, type Pose } from "./flight";
import { floorOf, waterOf, webOf } from "./habitat";

/** Where a guard keeps watch. */
export interface Post {
  /** Of its height, in `guards`. */
  readonly index: number;
  readonly web: Bounds;
  /** The y at which it waits. */
  readonly top: number;
  readonly speed: number;
  readonly back: number;
}

/** With neither a flight nor a post it is out of its element, and stays where it is. */
export interface Creature {
  readonly id: number;
  /** In the list of all. */
  readonly index: number;
  readonly thing: Thing;
  /** Holds it wherever it goes. */
  readonly range: Bounds;
  readonly flight?: Flight;
  readonly post?: Post;
}

/** All that says where the creatures are. */
export interface Time {
  readonly tick: number;
  /** The y of each guard. */
  readonly guards: readonly number[];
}

/** `guards` is how many of those come before it. */
export function creatureOf(
  level: Level,
  known: Pick<Creature, "id" | "index" | "thing">,
  guards: number,
  liquid: Search<Thing>,
): Creature {
  const { id, index, thing } = known;
  const { kind, x, y } = thing;
  const { motion, path } = kind;
  const still = { id, index, thing, range: boundsOfThing(thing) };
  const flying = (loop: readonly Point[], speed: number): Creature => {
    const { left, bottom, right, top } = boundsOf([[x, y], ...loop]);
    const range = union(shift(kind.reach, left, bottom), shift(kind.reach, right, top));
    return { id, index, thing, range, flight: new Flight([x, y], loop, speed) };
  };
  if (motion?.type === "fly")
    return flying(path.length === 1 ? [[x, y], ...path] : path, motion.speed ?? DEFAULTS.fly.speed);
  if (motion?.type === "swim" || motion?.type === "walk") {
    const own = kind.collider.bounds;
    const floor = motion.type === "walk" ? floorOf(level, thing) : undefined;
    const span = motion.type === "walk" ? floor?.span : waterOf(level, thing, liquid);
    if (!span) return still;
    const [least, most, height] = [span[0] - own.left, span[1] - own.right, floor ? floor.top - own.bottom : y];
    const ends = least < most ? [most, least].map((end): Point => [end, height]) : [];
    const descent: Point[] = Math.abs(height - y) > TOUCH ? [[x, height]] : [];
    return flying([...descent, ...(kind.flipX ? ends.reverse() : ends)], motion.speed ?? DEFAULTS[motion.type].speed);
  }
  const web = webOf(level, thing);
  if (!web) return still;
  const top = Math.max(y, web.top - kind.collider.bounds.top);
  const post = { ...DEFAULTS.guard, ...motion, index: guards, web, top };
  const lowest = Math.min(y, web.bottom, web.bottom - kind.collider.bounds.bottom);
  return { id, index, thing, range: union(shift(kind.reach, x, top), shift(kind.reach, x, lowest)), post };
}

export function poseOf({ thing, flight, post }: Creature, { tick, guards }: Time): Pose {
  return flight?.poseAt(tick) ?? { x: thing.x, y: (post && guards[post.index]) ?? thing.y, isHeadingLeft: false };
}

export function boxAt(creature: Creature, time: Time): Bounds {
  const { x, y } = poseOf(creature, time);
  return colliderBounds({ kind: creature.thing.kind, x, y });
}
