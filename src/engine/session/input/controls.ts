// From what a terminal sends to strokes, and to the keys that are down.
import { Keyboard } from "./keyboard";
import { KeyReader, type Input, type Key } from "./keys";

export interface Stroke {
  readonly key: Key;
  readonly text: string | undefined;
  readonly isRepeat: boolean;
  readonly time: number;
}

export interface Listener {
  stroke(stroke: Stroke): void;
  blur(): void;
  drawn(): void;
}

/** How long an escape waits for the rest of a sequence, in milliseconds. */
const ESCAPE_WAIT = 40;

export class Controls {
  readonly keyboard = new Keyboard();
  /** Whether a key would reach the game. A terminal that doesn't report its focus is taken to have it. */
  hasFocus = true;
  private readonly reader = new KeyReader();
  private lastInput = 0;

  constructor(private readonly listener: Listener) {}

  input(text: string, now: number): void {
    this.lastInput = now;
    for (const input of this.reader.read(text)) this.take(input, now);
  }

  advance(now: number): void {
    if (!this.reader.isWaiting || now - this.lastInput <= ESCAPE_WAIT) return;
    for (const input of this.reader.giveUp()) this.take(input, now);
  }

  private take(input: Input, now: number): void {
    const { keyboard, listener } = this;
    switch (input.type) {
      case "drawn":
        listener.drawn();
        return;
      case "flags":
        keyboard.flags = input.flags;
        return;
      case "focus":
        this.hasFocus = true;
        return;
      case "blur":
        this.hasFocus = false;
        keyboard.releaseAll();
        listener.blur();
        return;
      case "release":
        keyboard.release(input.key);
        return;
      case "repeat":
      case "press": {
        this.hasFocus = true;
        if (input.type === "repeat") keyboard.repeat(input.key);
        const isRepeat = input.type === "repeat" || !keyboard.press(input, now);
        listener.stroke({ key: input.key, text: input.text, isRepeat, time: now });
      }
    }
  }
}
