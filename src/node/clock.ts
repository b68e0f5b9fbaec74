import { type Session, TICK_MS } from "../engine/session";

/** Runs a session and writes its frames until it is closed. */
export async function drive(session: Session, write: (text: string) => void): Promise<void> {
  for (let due = performance.now(); !session.hasQuit;) {
    const now = performance.now();
    session.advance(now);
    const frame = session.frame(now);
    if (frame) write(frame);
    // By the clock and not by the delay, which timers round to whole milliseconds.
    due = Math.max(due + TICK_MS, now);
    await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
  }
}
