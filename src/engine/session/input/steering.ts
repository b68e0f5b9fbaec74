// From the keyboard to the keys that the game takes to be held.
import type { Attempt } from "../../games/shared/attempt";
import { KEY, KEY_NAMES, type KeyName } from "../../games/shared/keys";
import type { Keyboard } from "./keyboard";
import { canHop } from "./offered";
import type { Action, Table } from "./states";

/** In milliseconds: how long a stroke counts as held, on the ground and on the hook. */
const [STEP, PUMP] = [85, 450];

/** A keyboard waits about this long before it repeats, so a direction that was struck so lately may still be down. */
const REPEAT_DELAY = 500;

const isKeyName = (action: Action | undefined): action is KeyName => KEY_NAMES.some((name) => name === action);

/**
 * A terminal that reports no releases repeats only the last key, so a jump would end a run. There, a direction lasts for
 * a moment after each stroke, and once the player is in the air, until it lands or Down is struck. So does the jump key,
 * where letting go of it would cut the jump short.
 */
export class Steering {
  private side = { key: 0, at: -Infinity };
  private lift = { key: 0, at: -Infinity };
  /** A flight renews `side.at`, but not this, so a landing ends the direction at once. */
  private struckAt = -Infinity;
  private jump: "struck" | "held" | "up" = "up";

  constructor(private readonly keyboard: Keyboard) {}

  /** Takes repeats too. */
  stroke(action: Action | undefined, now: number): void {
    if (action === "left" || action === "right") this.side = { key: KEY[action], at: now };
    else if (action === "up" || action === "down") this.lift = { key: KEY[action], at: now };
    else if (action === "jump" || action === "hop" || action === "dash") {
      if (now - this.side.at < REPEAT_DELAY) this.side.at = now;
      // Down with Jump drops through a ledge.
      if (this.lift.key === KEY.down && now - this.lift.at < REPEAT_DELAY) this.lift.at = now - STEP;
    }
    if (action === "down" || action === "pause") this.side.at = -Infinity;
    if (this.side.at === now) this.struckAt = now;
    if (action === "jump") this.jump = "struck";
    else if (action === "hop" || action === "down") this.jump = "up";
  }

  held(table: Table, { footing, actor, kick, world }: Attempt, now: number): number {
    let keys = 0;
    for (const [key, action] of Object.entries(table)) {
      if (isKeyName(action) && this.keyboard.isHeld(key, now)) keys |= KEY[action];
    }
    if (this.keyboard.reportsReleases) return keys;
    // A jump off a wall goes on away from it, so that the jump key alone climbs a shaft.
    if (kick) this.side = { key: kick < 0 ? KEY.left : KEY.right, at: now };
    const lasts = ({ at }: { at: number }): boolean => now - at < (footing === "hanging" ? PUMP : STEP);
    if (actor.outcome !== "running") this.side.at = -Infinity;
    else if (footing === "free" && lasts(this.side)) this.side.at = now;
    const isJumping = this.jump === "struck" || (this.jump === "held" && (footing === "free" || actor.buffer > 0));
    this.jump = isJumping && canHop(world.level) ? "held" : "up";
    // The repeats of the other arrow may linger, and would cancel it.
    if (lasts(this.side) && (footing !== "ground" || now - this.struckAt < STEP))
      keys = (keys & ~(KEY.left | KEY.right)) | this.side.key;
    return keys | (now - this.lift.at < 2 * STEP ? this.lift.key : 0) | (this.jump === "held" ? KEY.jump : 0);
  }
}
