/** Further out of step than this many seconds, the tune is moved. */
const DRIFT = 0.05;

/** Each move can be heard, so a machine that can't keep up is left to be late. */
const MOST_MOVES = 3;

/** Holds an audio element to the clock, however long it takes to start. */
export class Playback {
  /** When the tune's first second was, on the page's clock, while it should be playing. */
  private origin: number | undefined;
  private movedTo = 0;
  private moves = 0;
  /** How long sound takes to start after a seek, as last seen. */
  private lag = 0;

  constructor(
    private readonly audio: HTMLAudioElement,
    private readonly onBlocked: () => void,
  ) {
    audio.addEventListener("timeupdate", () => {
      this.keepInStep();
    });
  }

  play(seconds: number): void {
    this.origin = now() - seconds;
    this.moves = 0;
    // At its end an element would start again.
    if (seconds + this.lag >= this.audio.duration) {
      this.stop();
      return;
    }
    this.moveTo(seconds);
    this.audio.play().catch((error: unknown) => {
      // The others are a pause before the start, and what the element's "error" event reports.
      if (error instanceof DOMException && error.name === "NotAllowedError") this.onBlocked();
    });
  }

  stop(): void {
    this.origin = undefined;
    this.audio.pause();
  }

  /** For a click. Some browsers allow only an element that was started during one. */
  unblock(): void {
    const { origin } = this;
    this.play(origin === undefined ? 0 : now() - origin);
    if (origin === undefined) this.stop();
  }

  private keepInStep(): void {
    const { audio, origin } = this;
    // Just after a seek the position stands still, and says nothing of the lag.
    if (origin === undefined || audio.paused || audio.currentTime < this.movedTo + 0.1) return;
    const late = now() - origin - audio.currentTime;
    if (Math.abs(late) < DRIFT || this.moves++ >= MOST_MOVES) return;
    this.lag = Math.min(Math.max(this.lag + late, 0), 0.3);
    this.moveTo(now() - origin);
  }

  private moveTo(seconds: number): void {
    this.audio.currentTime = this.movedTo = seconds + this.lag;
  }
}

function now(): number {
  return performance.now() / 1000;
}
