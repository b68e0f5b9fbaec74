import { expect, test } from "vitest";
import { Session, TICK_MS } from "../../src/engine/game/session";
import { levelOf, rapier } from "../support/play";
import { openSession } from "../support/session";

const level = { name: "One spike", ground: [{ from: -4, to: 20 }], objects: [{ prefab: "spike", at: [10, 0] }] };

test("a death shows how far the run got, and the next attempt starts by itself", async () => {
  const game = await openSession(level);
  game.wait(95);
  expect(await game.screen()).toMatch(/One spike {2}Attempt 1 .* 46%/);
  expect(game.session.play.state).toBe("dying");
  game.wait(55);
  expect(await game.screen()).toContain("Attempt 2");
});

test("a jump over the spike wins", async () => {
  const game = await openSession(level);
  game.wait(76);
  game.type(" ");
  game.wait(150);
  expect(await game.screen()).toMatch(/Attempt 1 .*100%[^]*Level complete/);
});

test("pausing during a death neither passes the obstacle nor counts the attempt twice", async () => {
  const game = await openSession(level);
  game.wait(95);
  const { centre } = game.session.play.attempt.runner;
  for (const state of ["paused-dying", "dying"]) {
    game.type("p");
    game.wait(10);
    expect(game.session.play).toMatchObject({ state, attempts: 1, attempt: { runner: { centre } } });
  }
  game.wait(45);
  expect(game.session.play).toMatchObject({ state: "playing", attempts: 2 });
});

test("it runs 60 ticks a second, whatever the frame rate", async () => {
  for (const framesPerSecond of [10, 25, 60, 240]) {
    const { session } = await openSession(level);
    for (let frame = 1; frame <= framesPerSecond; frame++) session.advance((frame * 1000) / framesPerSecond);
    expect(session.play.attempt.runner.tick).toBe(60);
  }
});

test("no more than two frames wait in a slow terminal, and the next one catches up", async () => {
  const game = await openSession(level);
  const frames = Array.from({ length: 40 }, () => {
    game.wait(1);
    return game.session.frame(game.now);
  }).filter(Boolean);
  expect(frames).toHaveLength(2);
  await game.terminal.write(frames.join(""));
  const quick = await openSession(level);
  quick.wait(40);
  expect(await game.screen()).toBe(await quick.screen());
});

test("a terminal that never answers is still drawn to", () => {
  const session = new Session(rapier, levelOf(level), { columns: 80, rows: 24 });
  let frames = 0;
  for (let now = 0; now < 2500; now += TICK_MS) {
    session.advance(now);
    if (session.frame(now)) frames++;
  }
  expect(frames).toBeGreaterThan(60);
});

test("a resize draws what a terminal of that size would have shown", async () => {
  const [resized, direct] = [await openSession(level, 60, 40), await openSession(level, 125, 13)];
  resized.terminal.terminal.resize(125, 13);
  resized.session.resize({ columns: 125, rows: 13 });
  expect(await resized.screen()).toBe(await direct.screen());
});

test("a level's name can't send escape codes", async () => {
  const game = await openSession({ ...level, name: "\x1b]0;x\x07\x1b[2J" });
  let title;
  game.terminal.terminal.onTitleChange((changed) => (title = changed));
  game.session.resize({ columns: 80, rows: 24 });
  expect(await game.screen()).toContain("\ufffd]0;x\ufffd\ufffd[2J");
  expect(title).toBeUndefined();
});
