// What a built-in prefab does in one level, where that depends on the level's game or its physics.
import { TICKS_PER_SECOND } from "../rules/actor";
import { MODE_DEFAULTS } from "./defaults";
import type { Level } from "./level";
import type { Mode, Prefab } from "./schema";

/** All that says how the player moves. */
export type Movement = Pick<Level, "mode" | "physics" | "player">;

/** Absent where the prefab's own description says all. */
export function describeBuiltIn(name: string, fields: Prefab, movement: Movement): string | undefined {
  return DESCRIBERS[movement.mode](name, fields, movement);
}

type Describer = (name: string, fields: Prefab, movement: Movement) => string | undefined;

const ONLY_DRAWN = "Only a picture in a runner.";

const IN_RUNNER: Readonly<Record<string, string>> = {
  rock: "Safe to land on, and deadly to run into.",
  diamond: "Adds 1 to the score.",
  exit: "Wins the level.",
};

/** True of the default jump, speed and size. */
const BY_DEFAULT: Readonly<Record<string, string>> = {
  spike: "Kills. A jump clears three in a row, just.",
  "saw-large": "A saw too large to jump over, unless it is sunk.",
};

const inRunner: Describer = (name, fields, movement) => {
  const { motion, emitter, liquid, climbable } = fields;
  if (motion ?? emitter ?? liquid ?? climbable) return ONLY_DRAWN;
  if (fields.trigger?.do.some(({ type }) => type === "gravity")) return undefined;
  return heightOf(name, fields, movement) ?? IN_RUNNER[name] ?? (isDefault(movement) ? BY_DEFAULT[name] : undefined);
};

const IN_CAVE: Readonly<Record<string, string>> = {
  block: "Solid, like rock.",
  coin: "Counts as a diamond.",
};

const inCave: Describer = (name, fields, movement) => {
  const does = (...types: string[]): boolean => fields.trigger?.do.some(({ type }) => types.includes(type)) ?? false;
  const height = heightOf(name, fields, movement);
  if (does("kill")) return "Puts the player back at the start.";
  if (!does("gravity", "speed", "scale")) return height ?? IN_CAVE[name];
  return height ? `${height} Gravity doesn't flip in a cave.` : "Does nothing in a cave.";
};

const DESCRIBERS: Record<Mode, Describer> = { runner: inRunner, explorer: inCave };

function isDefault({ mode, physics, player }: Movement): boolean {
  const usual = MODE_DEFAULTS[mode];
  const own = [physics.gravity, physics.jump, player.speed, ...player.kind.size];
  return String(own) === String([usual.physics.gravity, usual.physics.jump, usual.player.speed, ...usual.player.size]);
}

function heightOf(name: string, { trigger }: Prefab, { physics: { gravity, jump } }: Movement): string | undefined {
  if (name === "pillar") {
    // A jump has its whole speed for one tick, and a launch doesn't.
    const rise = jump / TICKS_PER_SECOND + riseOf(jump, gravity);
    return `A solid of 2 units, where a jump rises ${inWords(rise)}.`;
  }
  const launch = trigger?.do.find((effect) => effect.type === "launch");
  if (!launch) return undefined;
  const rise = inWords(riseOf(launch.speed, gravity));
  return trigger?.on === "jump" ? `A press on it jumps ${rise}.` : `Throws the player up ${rise}.`;
}

/** As both games step it: in each tick gravity acts first, and then the player moves. */
function riseOf(speed: number, gravity: number): number {
  if (speed === 0) return 0;
  const loss = gravity / TICKS_PER_SECOND;
  const ticks = Math.floor(speed / loss);
  return Number.isFinite(ticks) ? (ticks * (speed - (loss * (ticks + 1)) / 2)) / TICKS_PER_SECOND : Infinity;
}

function inWords(rise: number): string {
  if (rise === Infinity) return "without end, as there is no gravity";
  const rounded = Number(rise.toFixed(rise < 1 ? 2 : 1));
  return rounded === 1 ? "1 unit" : `${rounded} units`;
}
