// What a tile plays as. A role is one of the usual ones, or else the name of a prefab.
import { gameOf, GAMES } from "../../games/games";
import { isSameValue } from "../../json/values";
import type { Level } from "../../level/level";
import type { Prefab } from "../../level/schema/schema";
import { isScenery } from "../../level/things";
import { does } from "../../level/triggers";
import { kindOfBrush } from "../brush";

export const USUAL_ROLES = ["scenery", "solid", "ledge", "hazard", "ladder", "slope-up", "slope-down"] as const;

export type UsualRole = (typeof USUAL_ROLES)[number];

/** That of an entry with no prefab, whose fields fit no usual role. */
export const CUSTOM_ROLE = "";

export const isUsualRole = (role: string): role is UsualRole => USUAL_ROLES.some((usual) => usual === role);

/** A flip would mirror the picture too. */
// prettier-ignore
const DOWNHILL: Prefab["shape"] = [[0, 0], [1, 0], [0, 1]];

function usualFields(level: Level): Record<UsualRole, Prefab> {
  return {
    scenery: {},
    solid: { prefab: gameOf(level).defaults.legend["#"] },
    ledge: { prefab: "ledge" },
    hazard: { prefab: "spike" },
    ladder: { prefab: "ladder" },
    "slope-up": { prefab: "ramp" },
    "slope-down": { prefab: "ramp", shape: DOWNHILL },
  };
}

/** A prefab of the level that has a usual role's name takes its place. Nothing, if this level has no such role. */
export function fieldsOfRole(level: Level, role: string): Prefab | undefined {
  if (!level.hasCreatures && (role === "ledge" || role === "ladder")) return undefined;
  if (level.prefabs.has(role)) return { prefab: role };
  return isUsualRole(role) ? usualFields(level)[role] : undefined;
}

const PLAIN_PREFABS = new Set([...Object.values(GAMES).map(({ defaults }) => defaults.legend["#"]), "spike"]);

export function roleOf(level: Level, fields: Prefab): string {
  const prefab = fields.prefab ?? undefined;
  if (prefab === "ramp") return isSameValue(fields.shape, DOWNHILL) ? "slope-down" : "slope-up";
  if (prefab !== undefined && !PLAIN_PREFABS.has(prefab)) return prefab;
  const kind = kindOfBrush(level, { ...fields, look: undefined });
  if (does(kind, "kill")) return "hazard";
  if (kind.solid) return kind.oneWay ? "ledge" : "solid";
  if (kind.climbable) return "ladder";
  return isScenery(kind) ? "scenery" : CUSTOM_ROLE;
}

/** A change of role replaces these. Flags, flips and the user's own fields stay. */
// prettier-ignore
export const FIELDS_OF_PLAY = [
  "prefab", "shape", "hitbox", "solid", "oneWay", "trigger", "stomp", "hookable", "climbable", "liquid", "motion",
  "emitter", "path",
] as const satisfies readonly (keyof Prefab)[];
