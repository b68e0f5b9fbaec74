// The character's jumps over level ground, for the editor to draw.
import type { Point } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import type { Jump, Movement } from "../shared/game";
import { Character } from "./character";

const LONGEST = 30 * TICKS_PER_SECOND;

/** Each starts at a run. An air jump comes at the top of the jump before it, and so does the dash. */
export function jumpsOf(movement: Movement): Jump[] {
  const character = new Character(movement);
  const { airJumps, dash } = movement.player;
  const names: Jump["name"][] = ["jump"];
  if (character.hopSpeed < Infinity) names.push("hop");
  if (airJumps > 0) names.push("air jump");
  if (dash > 0) names.push("dash");
  return names.map((name) => jumpOf(character, name));
}

function jumpOf(character: Character, name: Jump["name"]): Jump {
  const { player, physics } = character.movement;
  const stride = player.speed / TICKS_PER_SECOND;
  const points: Point[] = [[0, 0]];
  let [x, y, height, speed] = [0, 0, 0, 0];
  let takeOffs = name === "air jump" ? 1 + player.airJumps : 1;
  let dashing = name === "dash" ? character.dashTicks : 0;
  while (points.length <= LONGEST) {
    let [run, rise] = [stride, 0];
    if (speed <= 0 && takeOffs > 0) {
      takeOffs--;
      [speed, rise] = [character.jumpSpeed(physics.jump), character.jumpRise(physics.jump)];
    } else if (speed <= 0 && dashing > 0) {
      dashing--;
      [speed, run] = [0, player.dash / character.dashTicks];
    } else {
      const cut = name === "hop" ? Math.min(speed, character.hopSpeed) : speed;
      const least = character.leastAfter(cut, false);
      [speed, rise] = [character.speedAfter(cut, least), character.riseFrom(cut, least)];
    }
    const hasLanded = y + rise < 0;
    const share = hasLanded ? y / -rise : 1;
    [x, y] = [x + run * share, hasLanded ? 0 : y + rise];
    height = Math.max(height, y);
    points.push([x, y]);
    if (hasLanded) return { name, points, height, length: x, seconds: (points.length - 2 + share) / TICKS_PER_SECOND };
  }
  return { name, points, height, length: Infinity, seconds: Infinity };
}
