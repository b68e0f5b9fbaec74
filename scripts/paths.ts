import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Programs are large, so all of a user's clones share one copy. */
export const USER_CACHE = process.env.EIGHTDOT_CACHE ?? envPaths("eightdot", { suffix: "" }).cache;
