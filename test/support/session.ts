import { ENTER } from "../../src/engine/game/display";
import { Session, TICK_MS } from "../../src/engine/game/session";
import { levelOf, rapier } from "./play";
import { emulator } from "./terminal";

/** A session in a real terminal emulator, on a clock that the test turns. */
export async function openSession(source, columns = 80, rows = 24) {
  const session = new Session(rapier, levelOf(source), { columns, rows });
  let now = 0;
  const terminal = emulator(columns, rows, (answer) => session.input(answer, now));
  await terminal.write(ENTER + session.frame(now));
  session.advance(now);
  return {
    session,
    terminal,
    get now() {
      return now;
    },
    type: (text) => session.input(text, now),
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) session.advance((now += TICK_MS));
    },
    async screen() {
      await terminal.write(session.frame(now));
      return terminal.lines().join("\n");
    },
  };
}
