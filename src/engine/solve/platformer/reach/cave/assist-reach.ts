// How far a cave's assists may move its player.
import { TICKS_PER_SECOND } from "../../../../base/time";
import { FEEL } from "../../../../games/platformer/character";
import { ACROSS, FOOT_IN } from "../../../../games/platformer/moves/assists";
import { HAIR } from "../box";

/** How far up or down one who goes at no more than `speed` may be moved to get past a wall. */
export const slipAt = (speed: number): number => Math.max(FEEL.stepAssist, speed / TICKS_PER_SECOND) + HAIR;

/** The most that they move a player in one tick, or look beyond it. */
export const assistedAt = (speed: number): number => slipAt(speed) + FEEL.shaftAssist + ACROSS + 2 * FOOT_IN;
