import { TICKS_PER_SECOND } from "../../base/time";
import type { Cells } from "../../draw/cells";
import { PALETTE } from "./palette";
import { writeCentred } from "./widgets";

const MESSAGE_TICKS = 6 * TICKS_PER_SECOND;
const HINT_TICKS = 3 * TICKS_PER_SECOND;

/** The one line that speaks to the player. */
export class Notices {
  /** Stays for as long as it is true. */
  standing: string | undefined;
  private message = { text: "", ticks: 0 };
  private keys = { text: "", ticks: 0 };

  say(text: string): void {
    this.message = { text, ticks: MESSAGE_TICKS };
  }

  hint(text: string): void {
    this.keys = { text, ticks: HINT_TICKS };
  }

  clear(): void {
    this.standing = undefined;
    this.keys.ticks = 0;
  }

  tick(): void {
    this.message.ticks--;
    this.keys.ticks--;
  }

  draw(cells: Cells, row: number, wantsHints: boolean): void {
    if (this.standing !== undefined) writeCentred(cells, row, [` ${this.standing} `, PALETTE.bad]);
    else if (this.message.ticks > 0) writeCentred(cells, row, [` ${this.message.text} `, PALETTE.gold]);
    else if (wantsHints && this.keys.ticks > 0) writeCentred(cells, row, [` ${this.keys.text} `, PALETTE.faint]);
  }
}
