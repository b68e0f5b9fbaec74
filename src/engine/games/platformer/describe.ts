// What a built-in prefab does in a platformer, or in a cave.
import type { Prefab } from "../../level/schema/schema";
import type { Movement } from "../shared/game";
import { heightOf } from "../shared/heights";
import { isIdleInCave } from "./step";

const IN_CAVE: Readonly<Record<string, string>> = {
  block: "Solid, like rock.",
  coin: "Counts as a diamond.",
};

const IN_PLATFORMER: Readonly<Record<string, string>> = {
  block: "Solid.",
  rock: "Solid.",
  platform: "A solid to land on.",
  ramp: "The steepest slope that can be walked up.",
  diamond: "Adds 1 to the score. The last thing to collect wins a level that has no goal.",
  coin: "Adds 1 to the score. The last thing to collect wins a level that has no goal.",
  exit: "Wins the level.",
};

export function describeInPlatformer(name: string, fields: Prefab, movement: Movement): string | undefined {
  if (fields.trigger?.do.some(({ type }) => type === "gravity")) return undefined;
  if (name === "bat" && !movement.player.hook) return "Flies along its path. It is harmless.";
  if (name === "fish" && !movement.player.hook) return "Swims to and fro. It is harmless.";
  return heightOf(name, fields, movement, true) ?? IN_PLATFORMER[name];
}

export function describeInCave(name: string, fields: Prefab, movement: Movement): string | undefined {
  const effects = fields.trigger?.do ?? [];
  const height = heightOf(name, fields, movement);
  if (effects.some(({ type }) => type === "kill")) return "Puts the player back at the start.";
  if (!effects.some(isIdleInCave)) return height ?? IN_CAVE[name];
  return height ? `${height} Gravity doesn't flip in a cave.` : "Does nothing in a cave.";
}
