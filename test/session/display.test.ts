import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Display } from "../../src/engine/session/screens/display";

/** With two frames unanswered. */
function behind() {
  const display = new Display({ columns: 4, rows: 1 }, "24-bit");
  for (const columns of [5, 6]) {
    display.resize({ columns, rows: 1 });
    expect(display.frame(0, () => undefined)).toContain("[5n");
  }
  const caughtUp = display.caughtUp().then(() => true);
  return { display, hasCaughtUp: () => Promise.race([caughtUp, setImmediate(false)]) };
}

test("the terminal has caught up once it has answered for the last frame", async () => {
  const { display, hasCaughtUp } = behind();
  display.noteDrawn();
  expect(await hasCaughtUp()).toBe(false);
  display.noteDrawn();
  expect(await hasCaughtUp()).toBe(true);
});

test("nothing waits for ever on a terminal that has stopped answering", async () => {
  const { display, hasCaughtUp } = behind();
  display.frame(500, () => undefined);
  expect(await hasCaughtUp()).toBe(false);
  display.frame(1500, () => undefined);
  expect(await hasCaughtUp()).toBe(true);
});
