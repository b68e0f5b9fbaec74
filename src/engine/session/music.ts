import type { Sound } from "./host";

/** Where the tune should be now. */
export interface Cue {
  readonly tune: string;
  readonly seconds: number;
}

/** Further out than this many seconds, the tune is started again at the right place. */
const DRIFT = 0.12;

/** Keeps a tune in step with the game, whatever has happened to that: a pause, a restart, a checkpoint or a stall. */
export class Music {
  private playing: (Cue & { readonly since: number }) | undefined;

  constructor(private readonly sound: Sound) {}

  follow(cue: Cue | undefined, now: number): void {
    const { playing } = this;
    if (!cue) {
      if (playing) this.sound.stop();
      this.playing = undefined;
      return;
    }
    if (cue.tune === playing?.tune && Math.abs(playing.seconds + (now - playing.since) / 1000 - cue.seconds) < DRIFT)
      return;
    this.playing = { ...cue, since: now };
    this.sound.play(cue.tune, cue.seconds);
  }
}
