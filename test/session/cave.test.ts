import { describe, expect, test } from "vitest";
import { cave, times } from "../cave/support";
import { openGame } from "../support/session";

const AIR = ".".repeat(70);
const a = {
  name: "Grotto",
  ...cave([`${AIR.slice(0, 8)}${"#".repeat(40)}`, ...times(6, AIR), `.p${AIR.slice(10)}d.....d.`, "#".repeat(70)]),
};
const [RIGHT, LEFT] = ["\x1b[C", "\x1b[D"];
const stateOf = (game) => game.play.attempt.actor;

test("the status line has the keys at the start, the diamonds and the time", async () => {
  const game = await openGame({ a });
  expect(await game.screen()).toMatch(/Grotto +←→ run · Space jump · X hook · ↑↓ climb +◆ 0\/2 +0:00/);
  game.wait(15 * 60);
  expect(await game.screen()).toMatch(/Grotto +◆ 0\/2 +0:15/);
});

describe("running, jumping and hooking go together", () => {
  test("with key releases", async () => {
    const game = await openGame({ a });
    game.type(`\x1b[?3u${RIGHT}`);
    game.wait(30);
    game.type("\x1b[32u\x1b[32;1:3u");
    game.wait(8);
    expect(stateOf(game)).toMatchObject({ drift: 14, grounded: false });
    game.type("\x1b[120u");
    game.wait(12);
    expect(stateOf(game).hook).toMatchObject({ state: "hooked", x: expect.toSatisfy((x) => x > 12) });
    game.type("\x1b[1;1:3C");
    game.wait(300);
    expect(stateOf(game).hook.lean).toBe(0);
  });

  test("without, where the jump key ends the arrow's repeats", async () => {
    const game = await openGame({ a });
    for (let repeat = 0; repeat < 15; repeat++) {
      game.type(RIGHT);
      game.wait(2);
    }
    const { centre } = stateOf(game);
    game.type(" ");
    game.wait(30);
    expect(stateOf(game)).toMatchObject({ drift: 14, grounded: false });
    game.wait(60);
    expect(stateOf(game).centre - centre).toBeGreaterThan(10);
    expect(stateOf(game).drift).toBe(0);
    await game.strike(LEFT, " ", "x");
    game.wait(6);
    expect(stateOf(game).hook).toMatchObject({ state: "hooked", lean: expect.toSatisfy((lean) => lean > 0) });
  });
});

test("without releases, one stroke is one column", async () => {
  const game = await openGame({ a });
  for (const column of [2, 3, 4]) {
    game.type(RIGHT);
    game.wait(30);
    expect(stateOf(game).centre).toBe(column + 0.5);
  }
});

test("pause, an edit that keeps what was collected, victory and the best", async () => {
  const game = await openGame({ a });
  game.type(`\x1b[?3u${RIGHT}`);
  game.wait(270);
  await game.strike("p");
  expect(await game.screen()).toMatch(/Paused.*X hook.*◆ 1\/2[^]*Space resume/);
  game.levels.a = { ...a, objects: [{ prefab: "tree", at: [60, 2] }, ...a.objects] };
  game.session.refresh();
  expect(await game.screen()).toMatch(/◆ 1\/2[^]*%%%%%/);
  await game.strike(" ");
  game.wait(60);
  expect(await game.screen()).toMatch(/Level complete[^]*0:04 · ◆ 2\/2/);
  await game.strike("r");
  game.wait(320);
  expect(game.bests.get("a")).toEqual({ progress: 1, score: 2 });
});

test("play from here starts on the floor under the point, and a change of mode starts again", async () => {
  const game = await openGame({ a });
  await game.session.start("a", { from: [20.7, 25] });
  expect(stateOf(game)).toMatchObject({ centre: 20.5, bottom: expect.closeTo(18) });
  game.wait(10);
  game.levels.a = { ground: [{ from: -4, to: 90 }] };
  game.session.refresh();
  expect(await game.screen()).toContain("Attempt 2");
});
