import { CAVE } from "../cave/game";
import type { World } from "../physics/world";
import type { Game } from "../rules/attempt";
import { RUNNER } from "../runner/game";

export const gameOf = ({ level }: World): Game => (level.mode === "runner" ? RUNNER : CAVE);
