// What the terminal shows of a platformer.
import { blue, type Color, green, red, rgba } from "../../../base/color";
import { type Bounds, boundsAt, centreOf, clamp, grow } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { type Camera, DOTS_DOWN, type Size, viewOf } from "../../../draw/camera";
import type { DrawList } from "../../../draw/draw-list";
import { uncovering } from "../../../draw/painter";
import { burst } from "../../../draw/particles";
import { drawThing } from "../../../draw/scene";
import type { Level, Thing } from "../../../level/level";
import { boundsOfThing, forEachIn, isFixed, isWall } from "../../../level/things";
import { boxOf } from "../../../physics/body";
import { Taken } from "../../shared/taken";
import { Terrain } from "../terrain";
import { drawCave, drawCaveBackdrop, drawCaveFront, drawHook } from "./draw";
import { absentSolidsIn, drawSign, inState } from "./kit-drawing";
import { asShape, asSigned } from "./plain-art";
import { drawPlayer, type Figure } from "./player";

export interface Instant extends Figure {
  /** The one that a death leads back to. */
  readonly checkpoint: Thing | undefined;
  /** Ticks since the attempt ended. */
  readonly afterwards: number;
  readonly markColor: Color;
}

/** How bright the inside of the ground is, and a solid that a switch has taken away. */
const DIM = 0.72;

/** A death's pieces fly this much faster than a runner's, as it is over sooner. */
export const BURST_PACE = 1.5;

const dimmed = (color: Color): Color => rgba(red(color) * DIM, green(color) * DIM, blue(color) * DIM);

export function sceneOf(level: Level, instant: Instant, camera: Camera, size: Size): DrawList {
  const { actor, afterwards, checkpoint, markColor } = instant;
  const [view, terrain, dot] = [viewOf(camera, size), Terrain.of(level), 1 / camera.zoom];
  const isDead = actor.outcome === "died";
  // What has killed stays where it struck.
  const tick = actor.tick + (isDead ? 0 : afterwards);
  const [taken, box, isBuried] = [new Taken(actor, view), boxOf(actor), buriedIn(terrain, view)];
  const dress = (original: Thing): DrawList | undefined => {
    const thing = inState(original, actor.flags, checkpoint);
    const plain = asShape(thing);
    const { kind } = plain;
    if (kind.look.type === "shape" && kind.outline.type === "box") {
      if (kind.liquid && !kind.solid) return ripples(boundsOfThing(plain), view, kind.color, dot, tick);
      if (isBuried(plain)) return grain(plain, dot);
    }
    const signs = drawSign(inState(asSigned(original), actor.flags, checkpoint), view, camera.zoom);
    if (signs) return signs;
    return thing === original ? undefined : drawThing(thing, tick / TICKS_PER_SECOND);
  };
  // A fall ends out of sight, so its mark is at the edge.
  const [x, y] = centreOf(box);
  const end = [x, clamp(y, view.bottom + 2 * dot, view.top - 2 * dot)] as const;
  const { color } = level.player.kind;
  const still = { tick, guards: actor.guards, hides: taken.hides, dress, hasParallax: true };
  return [
    ...uncovering(drawCaveBackdrop(level, view, still), box, camera),
    ...drawWayOut(terrain, view, dot, markColor),
    ...drawAbsent(terrain, actor, view, dot),
    ...(isDead ? burst(end, actor.width, color, (BURST_PACE * afterwards) / TICKS_PER_SECOND) : []),
    ...uncovering(drawCave(level, view, still), box, camera),
    ...taken.splashes(tick, 1),
    ...drawHook(actor),
    ...(isDead
      ? [{ type: "glyphs", rows: ["×"], bounds: boundsAt(...end, 0, 0), color } as const]
      : drawPlayer(level, instant, camera)),
    ...uncovering(drawCaveFront(level, view, still), box, camera),
  ];
}

/** Full cells of dots all look alike, so the ground is full only where it meets open space. */
function buriedIn({ level, bounds }: Terrain, view: Bounds): (thing: Thing) => boolean {
  const isBlock = ({ kind }: Thing): boolean =>
    isWall(kind) && isFixed(kind) && kind.collider.type === "box" && kind.size[0] === 1 && kind.size[1] === 1;
  const columns = new Map<number, Set<number>>();
  forEachIn(level, grow(view, 2), (thing) => {
    if (isBlock(thing)) columns.set(thing.x, (columns.get(thing.x) ?? new Set<number>()).add(thing.y));
  });
  const isShut = (x: number, y: number): boolean =>
    x < bounds.left || x >= bounds.right || y < bounds.bottom || columns.get(x)?.has(y) === true;
  const around = [-1, 0, 1];
  return (thing) =>
    isBlock(thing) && around.every((across) => around.every((up) => isShut(thing.x + across, thing.y + up)));
}

function grain({ kind, x, y }: Thing, dot: number): DrawList {
  const noise = Math.imul(Math.imul(Math.round(x), 0x9e3779b1) ^ Math.round(y), 0x85ebca6b) >>> 8;
  const color = dimmed(kind.color);
  // One speck to each half of the tile, at a place that is its own.
  return [0, 1].map((half) => {
    const [across, up] = [((noise >> (8 * half)) & 15) / 16, ((noise >> (8 * half + 4)) & 15) / 16];
    return {
      type: "box",
      bounds: boundsAt(x + (half + across * (1 - 2 * dot)) / 2, y + up * (1 - dot), dot, dot),
      color,
    };
  });
}

/** A dashed line in each row of cells, which drifts. */
function ripples(bounds: Bounds, view: Bounds, color: Color, dot: number, tick: number): DrawList {
  const list: DrawList = [];
  const [pitch, period] = [DOTS_DOWN * dot, 4 * dot];
  const [left, right] = [Math.max(bounds.left, view.left), Math.min(bounds.right, view.right)];
  for (let row = Math.max(0, Math.floor((bounds.top - view.top) / pitch)); ; row++) {
    const top = bounds.top - row * pitch;
    if (top - dot / 2 <= Math.max(bounds.bottom, view.bottom)) return list;
    const phase = (((tick >> 4) + 2 * Math.round(top / pitch)) & 3) * dot;
    for (let x = Math.floor((left - phase) / period) * period + phase; x < right; x += period) {
      const dash = { left: Math.max(x, left), right: Math.min(x + 3 * dot, right), bottom: top - dot, top };
      if (dash.right - dash.left > dot / 2) list.push({ type: "box", bounds: dash, color });
    }
  }
}

/** The corners of each solid that is absent, so that a player can plan for it. */
function drawAbsent({ level }: Terrain, { flags }: Instant["actor"], view: Bounds, dot: number): DrawList {
  return absentSolidsIn(level, view, flags).flatMap((thing) => {
    const [{ left, bottom, right, top }, color] = [boundsOfThing(thing), dimmed(thing.kind.color)];
    return [left, right - dot].flatMap((x) =>
      [bottom, top - dot].map((y): DrawList[number] => ({ type: "box", bounds: boundsAt(x, y, dot, dot), color })),
    );
  });
}

/** A dashed line along the side that wins. */
function drawWayOut({ level: { finish }, bounds }: Terrain, view: Bounds, dot: number, color: Color): DrawList {
  if (!finish) return [];
  const isUpright = finish === "left" || finish === "right";
  const at = bounds[finish] - (finish === "right" || finish === "top" ? dot : 0);
  const [from, to] = isUpright ? [view.bottom, view.top] : [view.left, view.right];
  const period = 2 * DOTS_DOWN * dot;
  return Array.from({ length: Math.ceil((to - from) / period) + 1 }, (_, dash) => {
    const start = (Math.floor(from / period) + dash) * period;
    return {
      type: "box",
      bounds: isUpright ? boundsAt(at, start, dot, 3 * dot) : boundsAt(start, at, 3 * dot, dot),
      color,
    };
  });
}
