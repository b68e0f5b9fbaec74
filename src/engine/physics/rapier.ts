// The narrow phase: one of Rapier's shape casts, with the moving box at the origin.
import type * as RapierModule from "@dimforge/rapier2d-compat";
import { centreOf, clamp, grow, shift, type Bounds, type Point } from "../geometry";
import { clipCircle, clipPolygon } from "./clip";
import type { Solid } from "./surroundings";

export type Rapier = typeof RapierModule;

let loading: Promise<Rapier> | undefined;

/** Rapier is slow to start, so nothing loads it before a level is played. */
export function loadRapier(): Promise<Rapier> {
  return (loading ??= import("@dimforge/rapier2d-compat").then(async (rapier) => {
    await rapier.init();
    return rapier;
  }));
}

/** Along one axis. */
export interface Direction {
  readonly x: -1 | 0 | 1;
  readonly y: -1 | 0 | 1;
}

export interface Contact {
  readonly distance: number;
  /** The solid's outward normal. */
  readonly normalX: number;
  readonly normalY: number;
}

const ORIGIN = { x: 0, y: 0 };

/** How far the window reaches past the sweep, so that the edges made by clipping are never hit. */
const MARGIN = 1;

/** A circle is clipped once its radius is this many times the window's size. */
const FLAT_CIRCLE = 8;

const ANSWERS = 4096;

interface Answer {
  readonly question: readonly number[];
  readonly contact: Contact | undefined;
}

export class Caster {
  // A box that slides along a floor or a wall asks the same questions again and again.
  private readonly answers = new Array<Answer | undefined>(ANSWERS).fill(undefined);
  private readonly question = new Array<number>(7).fill(NaN);

  constructor(private readonly rapier: Rapier) {}

  /** Where `box` first meets `solid`, which must lie within `reach` of it. */
  cast(box: Bounds, direction: Direction, reach: number, solid: Solid): Contact | undefined {
    const halfWidth = Math.fround((box.right - box.left) / 2);
    const halfHeight = Math.fround((box.top - box.bottom) / 2);
    const x = (box.left + box.right) / 2;
    const y = (box.bottom + box.top) / 2;
    const spanX = halfWidth + MARGIN + (direction.x && Math.ceil(reach));
    const spanY = halfHeight + MARGIN + (direction.y && Math.ceil(reach));
    const { outline, bounds } = solid;

    if (outline.type === "box") {
      const left = Math.fround(clamp(bounds.left - x, -spanX, spanX));
      const right = Math.fround(clamp(bounds.right - x, -spanX, spanX));
      const bottom = Math.fround(clamp(bounds.bottom - y, -spanY, spanY));
      const top = Math.fround(clamp(bounds.top - y, -spanY, spanY));
      const { question } = this;
      question[0] = halfWidth;
      question[1] = halfHeight;
      question[2] = direction.x + 2 * direction.y;
      question[3] = left;
      question[4] = right;
      question[5] = bottom;
      question[6] = top;
      const slot = hashOf(question) % ANSWERS;
      const known = this.answers[slot];
      if (known && isSame(question, known.question)) return known.contact;
      const shape = new this.rapier.Cuboid((right - left) / 2, (top - bottom) / 2);
      const contact = this.ask(halfWidth, halfHeight, direction, shape, centreOf({ left, bottom, right, top }));
      this.answers[slot] = { question: [...question], contact };
      return contact;
    }

    const window = grow({ left: 0, bottom: 0, right: 0, top: 0 }, spanX, spanY);
    const [offsetX, offsetY] = [solid.x - x, solid.y - y];
    if (outline.type === "circle" && outline.radius < FLAT_CIRCLE * (spanX + spanY)) {
      const centre: Point = [outline.centre[0] + offsetX, outline.centre[1] + offsetY];
      return this.ask(halfWidth, halfHeight, direction, new this.rapier.Ball(outline.radius), centre);
    }
    const local = shift(window, -offsetX, -offsetY);
    const points =
      outline.type === "circle"
        ? clipCircle(outline.centre, outline.radius, local)
        : clipPolygon(outline.points, local);
    const vertices = Float32Array.from(points.flatMap(([u, v]) => [u + offsetX, v + offsetY]));
    return this.ask(halfWidth, halfHeight, direction, new this.rapier.ConvexPolygon(vertices, false), [0, 0]);
  }

  private ask(
    halfWidth: number,
    halfHeight: number,
    direction: Direction,
    shape: RapierModule.Shape,
    [x, y]: Point,
  ): Contact | undefined {
    const moving = new this.rapier.Cuboid(halfWidth, halfHeight);
    const hit = moving.castShape(ORIGIN, 0, direction, shape, { x, y }, 0, ORIGIN, 0, Number.MAX_SAFE_INTEGER, true);
    return hit ? { distance: hit.time_of_impact, normalX: hit.normal2.x, normalY: hit.normal2.y } : undefined;
  }
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

function hashOf(values: readonly number[]): number {
  let hash = 0;
  for (const value of values) hash = Math.imul(hash ^ (value * 65_521), 0x9e3779b1);
  return hash >>> 12;
}
