// The platformer's player as a terminal shows it: which way it faces, its stride, and the dust of what it does.
import { type Color, rgba } from "../../../base/color";
import { boundsAt, type Point } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { type Camera, DOTS_ACROSS } from "../../../draw/camera";
import { type DrawList, stretched } from "../../../draw/draw-list";
import { withLook } from "../../../level/kind";
import type { Kind, Level, Pose } from "../../../level/level";
import type { AuthoredLook } from "../../../level/schema/schema";
import { SKIN } from "../../../physics/contact";
import type { Footing } from "../../shared/attempt";
import { axisOf, KEY } from "../../shared/keys";
import { kindIn, poseInAir } from "../../shared/poses";
import type { Explorer } from "../explorer";
import { drawMirrored } from "./draw";
import { drawingOf } from "./kit-drawing";
import { LOOKS } from "./looks";

export interface Dust {
  readonly tick: number;
  readonly at: Point;
  /** In units a second. */
  readonly way: Point;
}

export interface Figure {
  readonly actor: Explorer;
  readonly dust: readonly Dust[];
  /** The side of the wall that it slides down, or 0. */
  readonly wall: number;
  /** It takes the camera along. */
  readonly isLed: boolean;
}

const DUST: Color = rgba(150, 150, 165);
export const DUST_TICKS = 14;

/** A landing from this speed on raises dust. */
const HARD_LANDING = 8;

/** Across, for two eyes and two feet. */
const FEWEST_DOTS = 5;

/** Poses to a unit of its way. */
const STRIDES = 1.6;

/** Units that are climbed in a second of that animation. */
const CLIMBED = 5;

/** The way that a jump off a wall has turned the player in the last tick, or 0. */
export function kickOf(before: Explorer, { held, facing, dashing, velocity, gravity }: Explorer): number {
  const isTurned = facing !== (axisOf(held, KEY.left, KEY.right) || before.facing);
  return isTurned && dashing === 0 && before.dashing === 0 && velocity * gravity < 0 ? facing : 0;
}

/** What is still in the air after a tick, with that of a take-off, a landing or a kick. */
export function dustAfter(dust: readonly Dust[], before: Explorer, after: Explorer, kick: number): readonly Dust[] {
  const { tick, gravity, centre, width } = after;
  const feet = ({ bottom, height }: Explorer): number => (gravity < 0 ? bottom : bottom + height);
  const puff = (x: number, y: number, ...ways: Point[]): Dust[] => [
    ...dust.filter((speck) => tick - speck.tick < DUST_TICKS),
    ...ways.map(([across, up]): Dust => ({
      tick,
      at: [x + (Math.sign(across) * width) / 2, y],
      way: [across, -gravity * up],
    })),
  ];
  if (kick !== 0) return puff(centre - kick * width, feet(after), [kick, 3], [kick, -3]);
  if (after.airJumps > before.airJumps) return puff(centre, feet(before), [-3, -1], [0, -2], [3, -1]);
  const lands = after.grounded && before.velocity * gravity > HARD_LANDING;
  const takesOff = before.grounded && after.velocity * gravity < 0 && !after.isClimbing;
  return lands || takesOff ? puff(centre, feet(lands ? after : before), [-2.5, 1], [2.5, 1]) : dust;
}

export function drawPlayer({ player }: Level, figure: Figure, { left, top, zoom }: Camera): DrawList {
  const { actor, dust, wall, isLed } = figure;
  const { centre, bottom, facing, gravity, dashing, tick } = actor;
  const pose = poseOf(actor, wall !== 0);
  const [kind, dot] = [kindIn(player, pose), 1 / zoom];
  const inDots = (length: number): number => Math.max(1, Math.round(length * zoom)) * dot;
  const [width, height] = [inDots(actor.width + 2 * SKIN), inDots(actor.height + 2 * SKIN)];
  // On whole dots it keeps its shape. While it leads the camera, it moves by cells as that does.
  const grid = isLed ? DOTS_ACROSS * dot : dot;
  const middle = isLed ? left + Math.round((centre - left) / grid) * grid : centre;
  const x = left + Math.round((middle - width / 2 - left) * zoom + 1e-4) * dot;
  const feet = top + Math.round(((gravity < 0 ? bottom : bottom + actor.height) - top) * zoom) * dot;
  const y = gravity < 0 ? feet : feet - height;

  const drawn = drawMirrored(
    { kind: posed(kind, actor, width * zoom), x, y },
    secondsIn(pose, actor),
    (-wall || facing) < 0,
    gravity > 0,
  );
  const speck = (u: number, v: number, length = dot, color = DUST): DrawList[number] => ({
    type: "box",
    bounds: boundsAt(u, v, length, dot),
    color,
  });
  const streak = (share: number, length: number): DrawList[number] =>
    speck(facing > 0 ? x - length - dot : x + width + dot, y + share * (height - dot), length, kind.color);
  const sparks = [0, 1].map((index) => {
    const risen = (((tick >> 1) + 2 * index) % 4) * dot + dot;
    return speck(
      wall > 0 ? x + width - (index + 1) * dot : x + index * dot,
      gravity < 0 ? y + height + risen : y - risen - dot,
    );
  });
  return [
    ...dust.flatMap(({ tick: then, at, way }) => {
      const age = (tick - then) / TICKS_PER_SECOND;
      return tick - then < DUST_TICKS ? [speck(at[0] + way[0] * age, at[1] + way[1] * age)] : [];
    }),
    ...(dashing > 0 ? [streak(0.1, 1.5 * width), streak(0.85, 2.25 * width)] : []),
    ...(wall === 0 ? [] : sparks),
    ...stretched(drawn, [width / kind.size[0], height / kind.size[1]], [x, y]),
  ];
}

export function poseOf(actor: Explorer, isSliding: boolean): Pose {
  if (actor.dashing > 0) return "dash";
  if (actor.isClimbing || isSliding || actor.hook.state === "hooked") return "climb";
  if (!actor.grounded) return poseInAir(actor);
  return actor.drift === 0 ? "idle" : "run";
}

/** The time in a pose's animation. That of climbing stands still when the player does. */
export const secondsIn = (pose: Pose, { tick, bottom }: Explorer): number =>
  pose === "climb" ? Math.abs(bottom) / CLIMBED : tick / TICKS_PER_SECOND;

export function posed(kind: Kind, { grounded, isClimbing, drift, centre, bottom }: Explorer, dots = Infinity): Kind {
  if (drawingOf(kind) !== LOOKS.player) return kind;
  if (dots < FEWEST_DOTS) return withLook(kind, LOOKS.playerSmall);
  if (grounded && drift === 0) return kind;
  const way = isClimbing ? bottom : grounded ? centre : 0;
  const look: AuthoredLook = Math.floor(way * STRIDES) % 2 === 0 ? LOOKS.playerStriding : LOOKS.playerPassing;
  return withLook(kind, look);
}

export const footingOf = ({ hook, grounded, isClimbing }: Explorer): Footing =>
  hook.state === "hooked" ? "hanging" : grounded || isClimbing ? "ground" : "free";
