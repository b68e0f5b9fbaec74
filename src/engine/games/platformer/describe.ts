// What a built-in prefab does in a cave.
import type { Prefab } from "../../level/schema/schema";
import type { Movement } from "../shared/game";
import { heightOf } from "../shared/heights";
import { isIdleInCave } from "./step";

const IN_CAVE: Readonly<Record<string, string>> = {
  block: "Solid, like rock.",
  coin: "Counts as a diamond.",
};

export function describeInCave(name: string, fields: Prefab, movement: Movement): string | undefined {
  const effects = fields.trigger?.do ?? [];
  const height = heightOf(name, fields, movement);
  if (effects.some(({ type }) => type === "kill")) return "Puts the player back at the start.";
  if (!effects.some(isIdleInCave)) return height ?? IN_CAVE[name];
  return height ? `${height} Gravity doesn't flip in a cave.` : "Does nothing in a cave.";
}
