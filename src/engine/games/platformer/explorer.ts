// The whole state of the player of a platformer or a cave.
import type { Bounds, Point } from "../../base/geometry";
import type { Level } from "../../level/level";
import type { Player } from "../../level/mechanics/player";
import { field, output, startOf, type StateOf } from "../../level/mechanics/state";
import type { Body } from "../../physics/body";
import { type Contact, SKIN } from "../../physics/contact";
import type { Creature } from "../../physics/creature";
import { Creatures } from "../../physics/creatures";
import type { Moment } from "../../physics/moment";
import type { World } from "../../physics/world";
import { ACTOR, leaveFloor } from "../shared/actor";
import type { Terrain } from "./terrain";

export interface Hold {
  readonly state: "hooked";
  readonly x: number;
  readonly y: number;
  /** The index of the creature that it is in, or else the y of the ledge's top. */
  readonly creature: number | undefined;
  readonly top: number;
  readonly length: number;
  /** The sine of the chain's angle, and the speed along the arc. Both are positive to the right. */
  readonly lean: number;
  readonly swing: number;
  /** The centre and bottom at which the player was last in the open. */
  readonly safe: Point;
}

export type Hook =
  | { readonly state: "carried" }
  | {
      readonly state: "outbound";
      readonly x: number;
      readonly y: number;
      readonly side: number;
      readonly risen: number;
    }
  | Hold
  | { readonly state: "retracting"; readonly x: number; readonly y: number };

export const CARRIED: Hook = { state: "carried" };

/** Its body is a skin smaller than its box on every side, so that the box itself fits a gap of its own size. */
export const EXPLORER_STATE = {
  ...ACTOR,
  /** The guards that may move of their own accord. The others need no thought until the player is near. */
  movingGuards: field<readonly Creature[]>([]),
  /** To the right, in units a second. */
  drift: field(0),
  isClimbing: field(false),
  /** 1 is to the right. */
  facing: field(1),
  /** It rises from a jump, which letting go of the key cuts short. */
  isJumping: field(false),
  /** What it has used since it last landed. */
  airJumps: field(0),
  hasDashed: field(false),
  /** The ticks that are left of a dash. */
  dashing: field(0),
  /** In a cave: its centre and bottom at the last checkpoint. */
  respawn: field<Point | undefined>(undefined),
  /** The floor that it stands on, if that slopes. */
  slope: field<Contact | undefined>(undefined),
  /** The gap under its feet, if it has landed on a box in this tick. */
  sole: output(0),
  hook: field<Hook>(CARRIED),
  collected: field(0),
};

export type Explorer = StateOf<typeof EXPLORER_STATE>;

const START = startOf(EXPLORER_STATE);

export function startBody({ player: { x, y, kind } }: Level): Body {
  const [width, height] = kind.size;
  return { centre: x + width / 2, bottom: y + SKIN, width: width - 2 * SKIN, height: height - 2 * SKIN };
}

export function startExplorer(level: Level): Explorer {
  const { guards } = Creatures.of(level);
  return { ...START, ...startBody(level), guards: guards.map(({ thing }) => thing.y), movingGuards: guards };
}

/** The bottom-left corner of its box. */
export function cornerOf({ centre, bottom, width }: Body): Point {
  return [centre - width / 2 - SKIN, bottom - SKIN];
}

export const middleOf = ({ centre, bottom, height }: Body): Point => [centre, bottom + height / 2];

/** Ends whatever held the player: a floor, a ladder, a dash or a jump that could be cut short. */
export function throwOff(explorer: Explorer): void {
  leaveFloor(explorer);
  explorer.isClimbing = explorer.isJumping = false;
  explorer.dashing = 0;
}

export function isClear(world: World, { walls }: Terrain, box: Bounds, moment: Moment): boolean {
  return (
    box.left >= walls.left &&
    box.right <= walls.right &&
    box.bottom >= walls.bottom &&
    !world.isInsideSolid(box, moment)
  );
}

export function keepWithin({ walls }: Terrain, body: Body): void {
  const half = body.width / 2 + SKIN;
  body.centre = Math.max(Math.min(body.centre, walls.right - half), walls.left + half);
  body.bottom = Math.max(body.bottom, walls.bottom + SKIN);
}

/** Its feet stay where they are. */
export function resize({ player }: Level, body: Body & Pick<Player, "gravity">, share: number): void {
  const [width, height] = player.kind.size;
  if (body.gravity > 0) body.bottom -= height * share - 2 * SKIN - body.height;
  [body.width, body.height] = [width * share - 2 * SKIN, height * share - 2 * SKIN];
}
