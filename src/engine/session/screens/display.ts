// The terminal at the other end: its modes, what it shows, and how far behind it is.
import type { Size } from "../../draw/camera";
import { Cells } from "../../draw/cells";
import { changes, CSI, type Depth } from "../../draw/escapes";
import { WANTED_FLAGS } from "../input/keys";

/** The alternate screen, no cursor, no wrapping, and focus reports. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?1004h`;
const LEAVE = `${CSI}?1004l${CSI}?7h${CSI}0m${CSI}?25h${CSI}?1049l`;

const ASK_IF_DRAWN = `${CSI}5n`;
const MOST_IN_FLIGHT = 2;

/** After this many milliseconds without an answer, the terminal may have lost the question or never answer any. */
const PATIENCE = 1000;

export class Display {
  private shown: Cells | undefined;
  private spare: Cells | undefined;
  private answers: "unknown" | "yes" | "no" = "unknown";
  private isTyping = false;
  private inFlight = 0;
  private askedAt = 0;
  /** Each is called by the answer that is as many answers away as its index. */
  private readonly waiting: (() => void)[][] = [];

  constructor(
    public size: Size,
    readonly depth: Depth,
    private readonly wantsKeyEvents = true,
  ) {}

  /** The kitty protocol's flags are per screen, so they come last. */
  enter(): string {
    this.isTyping = false;
    return ENTER + (this.wantsKeyEvents ? `${CSI}>${WANTED_FLAGS}u${CSI}?u` : "");
  }

  /** False until the terminal is known to be showing frames. */
  get isReady(): boolean {
    return this.answers !== "unknown";
  }

  /** Whether every question has had its answer, so that none will reach the shell after we have left. */
  get isSettled(): boolean {
    return this.inFlight === 0 || this.answers === "no";
  }

  resize(size: Size): void {
    this.size = size;
    this.shown = this.spare = undefined;
  }

  noteDrawn(): void {
    this.answers = "yes";
    this.inFlight = Math.max(0, this.inFlight - 1);
    for (const resolve of this.waiting.shift() ?? []) resolve();
  }

  /** Ends when the terminal has answered for every frame so far, or is no longer expected to. */
  async caughtUp(): Promise<void> {
    if (!this.isSettled) await new Promise<void>((resolve) => (this.waiting[this.inFlight - 1] ??= []).push(resolve));
  }

  stopWaiting(): void {
    for (const resolve of this.waiting.splice(0).flat()) resolve();
  }

  /** The changes since the last frame, or nothing while the terminal is behind. `draw` is given blank cells. */
  frame(now: number, draw: (cells: Cells) => void): string {
    const isOverdue = this.inFlight > 0 && now - this.askedAt > PATIENCE;
    if (isOverdue) this.stopWaiting();
    if (isOverdue && this.answers === "unknown") this.answers = "no";
    if (this.answers !== "no" && this.inFlight >= MOST_IN_FLIGHT) {
      if (isOverdue) this.askedAt = now;
      return isOverdue ? ASK_IF_DRAWN : "";
    }
    const cells = this.spare ?? new Cells(this.size.columns, this.size.rows);
    cells.clear();
    draw(cells);
    const output = changes(this.shown, cells, this.depth);
    [this.shown, this.spare] = [cells, this.shown];
    return output && `${CSI}?2026h${output}${CSI}?2026l${this.ask(now)}`;
  }

  /** Key events say which key was struck, and not what it types, so they are off while a name is typed. */
  expectText(isTyping: boolean): string {
    if (isTyping === this.isTyping || !this.wantsKeyEvents) return "";
    this.isTyping = isTyping;
    return `${CSI}=${isTyping ? 0 : WANTED_FLAGS}u`;
  }

  leave(now: number): string {
    return `${CSI}?2026l${this.wantsKeyEvents ? `${CSI}<u` : ""}${LEAVE}${this.ask(now)}`;
  }

  private ask(now: number): string {
    if (this.answers === "no") return "";
    this.inFlight++;
    this.askedAt = now;
    return ASK_IF_DRAWN;
  }
}
