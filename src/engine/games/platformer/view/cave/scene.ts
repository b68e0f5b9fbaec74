// What the terminal shows of a cave.
import { blue, type Color, green, red, rgba } from "../../../../base/color";
import { type Bounds, boundsAt } from "../../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../../base/time";
import { type Camera, type Size, viewOf } from "../../../../draw/camera";
import type { DrawItem, DrawList } from "../../../../draw/draw-list";
import { drawThing } from "../../../../draw/scene";
import { toCells } from "../../../../draw/text";
import type { Level, Thing } from "../../../../level/level";
import { boundsOfThing } from "../../../../level/things";
import { axisOf, KEY } from "../../../shared/keys";
import { kindIn } from "../../../shared/poses";
import { Taken } from "../../../shared/taken";
import { cornerOf, type Explorer } from "../../explorer";
import { COLUMN, ROW, Terrain } from "../../terrain";
import { drawCave, drawCaveBackdrop, drawCaveFront, drawHook, drawMirrored } from "../draw";
import { drawSign, inState } from "../kit-drawing";
import { asShape, asSigned } from "../plain-art";
import { poseOf, secondsIn } from "../player";

const DUST = rgba(150, 150, 165);

/** How bright the inside of rock is. */
const DEPTH = 0.72;

/** One pixel, in units. */
const DOT = 0.5;

export function sceneOf(
  level: Level,
  explorer: Explorer,
  checkpoint: Thing | undefined,
  camera: Camera,
  size: Size,
  afterwards: number,
): DrawList {
  const view = viewOf(camera, size);
  const [tick, taken, terrain] = [explorer.tick + afterwards, new Taken(explorer, view), Terrain.of(level)];
  const dress = (original: Thing): DrawList | undefined => {
    const thing = inState(original, explorer.flags, checkpoint);
    const drawn =
      texture(terrain, asShape(original), view) ??
      drawSign(inState(asSigned(original), explorer.flags, checkpoint), view, camera.zoom);
    return drawn ?? (thing === original ? undefined : drawThing(thing, tick / TICKS_PER_SECOND));
  };
  const still = { tick, guards: explorer.guards, hides: taken.hides, dress, hasParallax: true };
  return [
    ...drawCaveBackdrop(level, view, still),
    ...drawCave(level, view, still),
    ...taken.splashes(tick, 2.5),
    ...drawDust(level, explorer),
    ...drawHook(explorer),
    ...drawExplorer(level, explorer, tick).map(standOut),
    ...drawCaveFront(level, view, still),
  ];
}

/** Characters that are not a pose's stay as they are, as a mirrored "p" would be another letter. */
function drawExplorer({ player }: Level, explorer: Explorer, tick: number): DrawList {
  const [[x, y], pose] = [cornerOf(explorer), poseOf(explorer, false)];
  const kind = kindIn(player, pose);
  const isMirrored = explorer.facing < 0 && (player.poses !== undefined || kind.look.type !== "glyphs");
  return drawMirrored({ kind, x, y }, secondsIn(pose, { ...explorer, tick }), isMirrored, false);
}

/** One character is lost among those of signs and scenery, so it lights its whole cell. */
function standOut(item: DrawItem): DrawItem {
  const isLone = item.type === "glyphs" && toCells(item.rows.join("")).length === 1;
  return isLone ? { ...item, isInverse: true } : item;
}

/** A character takes some ticks to reach the next cell, so dust answers the key at once. */
function drawDust({ physics, player }: Level, explorer: Explorer): DrawList {
  const { centre, bottom, velocity, drift, grounded, held, hook } = explorer;
  const side = axisOf(held, KEY.left, KEY.right);
  const isTakingOff = hook.state !== "hooked" && velocity > 0.85 * physics.jump && velocity <= physics.jump;
  const isStarting = grounded && side * drift > 0 && side * drift < player.speed;
  const floor = grounded ? bottom : bottom - (physics.jump ** 2 - velocity ** 2) / (2 * physics.gravity || 1);
  return (isTakingOff ? [-1, 1] : isStarting ? [-side] : []).map((way) => ({
    type: "box",
    bounds: boundsAt(centre + way * 1.25 * COLUMN - DOT / 2, floor + DOT / 2, DOT, DOT),
    color: DUST,
  }));
}

/** Characters would show through the rock that their tile lies behind. */
export const isBehindRock = (terrain: Terrain, { kind: { size, solid, trigger }, x, y }: Thing): boolean =>
  size[0] === COLUMN && size[1] === ROW && !solid && !trigger && terrain.space.isRock([x + COLUMN / 2, y + ROW / 2]);

/** Full cells of dots all look alike. So a liquid is ripples, and rock is full only where it meets open space. */
function texture(terrain: Terrain, thing: Thing, view: Bounds): DrawList | undefined {
  const { space, walls } = terrain;
  const { kind, x, y } = thing;
  const isTile = kind.size[0] === COLUMN && kind.size[1] === ROW;
  if (isBehindRock(terrain, thing)) return [];
  if (kind.look.type !== "shape" || kind.outline.type !== "box") return undefined;
  if (kind.liquid && !kind.solid) return ripples(boundsOfThing(thing), view, kind.color);
  if (!kind.solid || !isTile) return undefined;
  const isShut = (across: number, up: number): boolean => {
    const [u, v] = [x + (across + 0.5) * COLUMN, y + (up + 0.5) * ROW];
    return u < walls.left || u > walls.right || v < walls.bottom || space.isRock([u, v]);
  };
  if (!isShut(0, 1) || !isShut(0, -1) || !isShut(-1, 0) || !isShut(1, 0) || !isShut(-2, 0) || !isShut(2, 0))
    return undefined;
  const grain = Math.imul(Math.imul(Math.round(x), 0x9e3779b1) ^ Math.round(y), 0x85ebca6b) >>> 30;
  const bounds = boundsAt(x + (grain & 1) * DOT, y + (grain >> 1) * (ROW - DOT), DOT, DOT);
  return [
    { type: "box", bounds, color: rgba(red(kind.color) * DEPTH, green(kind.color) * DEPTH, blue(kind.color) * DEPTH) },
  ];
}

function ripples(bounds: Bounds, view: Bounds, color: Color): DrawList {
  const list: DrawList = [];
  const first = bounds.bottom + ROW * Math.max(0, Math.floor((view.bottom - bounds.bottom) / ROW));
  for (let y = first; y < Math.min(bounds.top, view.top); y += ROW) {
    const top = Math.min(y + ROW, bounds.top);
    list.push({ type: "box", bounds: { ...bounds, bottom: top - DOT, top }, color });
  }
  return list;
}
