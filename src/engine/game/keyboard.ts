import type { Key } from "./keys";

/** No finger strikes a key twice in so few milliseconds, so a second press that soon is the keyboard's repeat. */
const REPEAT_GAP = 70;

/** Which keys are down. A terminal that reports no releases only repeats a key that is held, so that has to do. */
export class Keyboard {
  reportsReleases = false;
  private readonly lastSeen = new Map<Key, number>();
  private readonly held = new Set<Key>();

  /** True if this is a new stroke, and not a repeat. */
  press(key: Key, now: number): boolean {
    const isRepeat = !this.reportsReleases && now - (this.lastSeen.get(key) ?? -Infinity) < REPEAT_GAP;
    this.lastSeen.set(key, now);
    if (isRepeat || this.reportsReleases) this.held.add(key);
    else this.held.delete(key);
    return !isRepeat;
  }

  release(key: Key): void {
    this.held.delete(key);
  }

  /** A key that is let go while another window has the focus is never reported. */
  releaseAll(): void {
    this.held.clear();
  }

  isHeld(key: Key, now: number): boolean {
    return this.held.has(key) && (this.reportsReleases || now - (this.lastSeen.get(key) ?? -Infinity) < REPEAT_GAP);
  }
}
