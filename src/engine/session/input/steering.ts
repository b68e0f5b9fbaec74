// From the keyboard to the keys that the game takes to be held.
import type { Footing } from "../../games/shared/attempt";
import { KEY, KEY_NAMES, type KeyName } from "../../games/shared/keys";
import type { Keyboard } from "./keyboard";
import type { Action, Table } from "./states";

/** In milliseconds: how long a stroke counts as held, on the ground and on the hook. */
const [STEP, PUMP] = [85, 450];

/** A keyboard waits about this long before it repeats, so a direction that was struck so lately may still be down. */
const REPEAT_DELAY = 500;

const isKeyName = (action: Action | undefined): action is KeyName => KEY_NAMES.some((name) => name === action);

/**
 * A terminal that reports no releases repeats only the last key, so a jump would end a run. There, a direction lasts for
 * a moment after each stroke, and once the player is in the air, until it lands or Down is struck.
 */
export class Steering {
  private side = { key: 0, at: -Infinity };
  private lift = { key: 0, at: -Infinity };

  constructor(private readonly keyboard: Keyboard) {}

  /** Takes repeats too. */
  stroke(action: Action | undefined, now: number): void {
    if (action === "left" || action === "right") this.side = { key: KEY[action], at: now };
    else if (action === "up" || action === "down") this.lift = { key: KEY[action], at: now };
    else if (action === "jump" && now - this.side.at < REPEAT_DELAY) this.side.at = now;
    if (action === "down" || action === "pause") this.side.at = -Infinity;
  }

  held(table: Table, footing: Footing, now: number): number {
    let keys = 0;
    for (const [key, action] of Object.entries(table)) {
      if (isKeyName(action) && this.keyboard.isHeld(key, now)) keys |= KEY[action];
    }
    if (this.keyboard.reportsReleases) return keys;
    const lasts = ({ at }: { at: number }): boolean => now - at < (footing === "hanging" ? PUMP : STEP);
    if (footing === "free" && lasts(this.side)) this.side.at = now;
    return keys | (lasts(this.side) ? this.side.key : 0) | (now - this.lift.at < 2 * STEP ? this.lift.key : 0);
  }
}
