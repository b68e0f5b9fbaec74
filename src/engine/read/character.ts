// The player and its physics, with the defaults of the level's game.
import { LIMITS } from "../base/limits";
import { GAMES } from "../games/games";
import { makeKind } from "../level/kind";
import type { Level, Physics } from "../level/level";
import { Report } from "../level/problems";
import { DEFAULTS } from "../level/schema/defaults";
import type { AuthoredLevel, Mode } from "../level/schema/schema";
import { References } from "./references";

/** The physics of a level that gives none. */
export function usualPhysics(mode: Mode, speed: number): Physics & { readonly jumpHeight?: number } {
  return { ...DEFAULTS.physics, acceleration: 15 * speed, jump: 0, ...GAMES[mode].defaults.physics };
}

export function readPhysics(
  authored: NonNullable<AuthoredLevel["physics"]>,
  mode: Mode,
  speed: number,
  report: Report,
): Physics {
  const { jumpHeight, ...physics } = { ...usualPhysics(mode, speed), ...authored };
  if (jumpHeight === undefined || (authored.jump !== undefined && authored.jumpHeight === undefined)) return physics;
  const jump = GAMES[mode].jumpFor(jumpHeight, physics.gravity);
  if (authored.jump === undefined && jump <= LIMITS.speed) return { ...physics, jump };
  const cause =
    authored.jump !== undefined
      ? 'and "jump" are two ways to give one jump: remove one of them'
      : physics.gravity === 0
        ? 'means nothing with no gravity: give "jump" instead'
        : `needs a take-off speed above the limit of ${LIMITS.speed}: lower it, or "gravity"`;
  const field = authored.jumpHeight === undefined ? "gravity" : "jumpHeight";
  report.add("invalid-value", ["physics", field], `"jumpHeight" ${cause}`, { part: "key" });
  return physics;
}

export function readPlayer(authored: AuthoredLevel["player"], mode: Mode, references: References): Level["player"] {
  const given = references.withPicture(authored ?? {}, ["player"]);
  const player = { ...DEFAULTS.player, ...GAMES[mode].defaults.player, ...given };
  const { at, size, color, look, speed, airJumps, wallJump, dash, hook } = player;
  const kind = makeKind({ size: [...size], color, look }, references.pictureAt);
  return { x: at[0], y: at[1], kind, speed, airJumps, wallJump, dash, hook };
}
