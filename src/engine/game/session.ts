// The whole game behind a terminal. A host hands in keys, sizes, levels and the time, and writes what comes out.
import type { Size } from "../draw/camera";
import { Painter } from "../draw/painter";
import type { Level } from "../level/level";
import type { Rapier } from "../physics/rapier";
import { World } from "../physics/world";
import { TICKS_PER_SECOND } from "../runner/runner";
import { Display } from "./display";
import { Keyboard } from "./keyboard";
import { KeyReader, type Input } from "./keys";
import { Play } from "./play";
import { drawPlay, pictureRegion } from "./play-screen";
import { JUMP_KEYS, KEYS } from "./states";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer stall the game goes on from where it was, as nobody could have played the ticks in between. */
const MOST_TICKS_AT_ONCE = 8;

/** How long an escape waits for the rest of a sequence, in milliseconds. */
const ESCAPE_WAIT = 40;

export class Session {
  readonly display = new Display();
  readonly play: Play;
  hasQuit = false;
  private readonly reader = new KeyReader();
  private readonly keyboard = new Keyboard();
  private readonly painter = new Painter();
  private lastInput = 0;
  /** The time up to which ticks have been run. */
  private played: number | undefined;

  constructor(
    private readonly rapier: Rapier,
    level: Level,
    private size: Size,
  ) {
    this.play = new Play(new World(level, rapier));
    this.display.resize(size);
  }

  load(level: Level): void {
    this.play.reload(new World(level, this.rapier));
  }

  resize(size: Size): void {
    this.size = size;
    this.display.resize(size);
  }

  input(text: string, now: number): void {
    this.lastInput = now;
    for (const input of this.reader.read(text)) this.take(input, now);
  }

  advance(now: number): void {
    if (this.reader.isWaiting && now - this.lastInput > ESCAPE_WAIT) {
      for (const input of this.reader.giveUp()) this.take(input, now);
    }
    if (!this.display.isReady) return;
    this.played = Math.max(this.played ?? now, now - MOST_TICKS_AT_ONCE * TICK_MS);
    const isHeld = JUMP_KEYS.some((key) => this.keyboard.isHeld(key, now));
    const region = pictureRegion(this.play.attempt.world.level, this.size);
    // Half a tick early, so that a timer that wavers about the tick's edge still gives one tick to each frame.
    for (; this.played + TICK_MS / 2 <= now; this.played += TICK_MS) this.play.tick(isHeld, region);
  }

  frame(now: number): string {
    return this.display.frame(now, (cells) => drawPlay(this.play, this.painter, cells));
  }

  private take(input: Input, now: number): void {
    switch (input.type) {
      case "drawn":
        this.display.noteDrawn();
        return;
      case "releases":
        this.keyboard.reportsReleases = true;
        return;
      case "blur":
        this.keyboard.releaseAll();
        this.play.act("pause");
        return;
      case "release":
        this.keyboard.release(input.key);
        return;
      case "repeat":
        return;
      case "press": {
        const action = input.key === "ctrl+c" ? "quit" : KEYS[this.play.state][input.key];
        if (!this.keyboard.press(input.key, now) || !action) return;
        if (action === "quit") this.hasQuit = true;
        else this.play.act(action);
      }
    }
  }
}
