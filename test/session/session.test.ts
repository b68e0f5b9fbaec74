import { describe, expect, test } from "vitest";
import { TICK_MS } from "../../src/engine/session/core";
import { hostWith, newSession, openGame } from "../support/session";

const a = { name: "One spike", ground: [{ from: -4, to: 20 }], objects: [{ prefab: "spike", at: [10, 0] }] };
const flat = { ground: [{ from: -4, to: 200 }] };
const coin = (x) => ({ at: [x, 0], color: "gold", trigger: { on: "touch", do: [{ type: "collect" }] } });

async function win(game) {
  game.wait(76 - game.play.attempt.actor.tick);
  game.type(" ");
  game.wait(150);
}

describe("a level", () => {
  test("a death shows the percentage large, and the next attempt starts within a second", async () => {
    const game = await openGame({ a }, { rows: 13 });
    game.wait(91);
    expect(await game.screen()).toMatch(
      /One spike {2}Attempt 1 {2}New best .* 46% {2}0:01[^]*█ █ █▀▀ ██ {2}▄▀[^]*▀▀█ █▀█ {2}▄▀▀▄▄/,
    );
    game.wait(60);
    expect(await game.screen()).toContain("Attempt 2");
  });

  test("a key after a death starts the next attempt at once, and is no jump", async () => {
    const game = await openGame({ a });
    game.type("\x1b[?3u");
    game.wait(91);
    game.type(" ");
    game.wait(3);
    expect(game.play).toMatchObject({ state: "playing", attempts: 2, attempt: { actor: { tick: 3, velocity: 0 } } });
  });

  test("victory shows the coins, and offers the next level", async () => {
    const game = await openGame({
      a: { ...a, objects: [...a.objects, coin(3), coin(10.5)] },
      b: { ...flat, name: "Next" },
    });
    await win(game);
    expect(await game.screen()).toMatch(/100%.*● 1\/2[^]*Level complete[^]*1 attempt · 0:03[^]*Enter next level/);
    await game.strike("\r");
    expect(await game.screen()).toMatch(/Next {2}Attempt 1/);
  });

  test("the cube spins in the air and lands square", async () => {
    const game = await openGame({ a: { ...flat, objects: [{ prefab: "block", at: [4, 0], size: [9, 1] }] } });
    game.wait(10);
    game.type(" ");
    game.wait(12);
    expect(game.play.attempt.angle).toBe(-45);
    game.wait(15);
    while (game.play.attempt.actor.velocity !== 0) game.wait(1);
    expect(game.play.attempt).toMatchObject({ angle: -180, actor: { bottom: expect.closeTo(1) } });
  });

  test("pausing during a death neither passes the obstacle nor counts the attempt twice", async () => {
    const game = await openGame({ a });
    game.wait(95);
    const { centre } = game.play.attempt.actor;
    for (const state of ["paused-dying", "dying"]) {
      await game.strike("p");
      expect(game.play).toMatchObject({ state, attempts: 1, attempt: { actor: { centre } } });
    }
    game.wait(45);
    expect(game.play).toMatchObject({ state: "playing", attempts: 2 });
  });

  test("it runs 60 ticks a second, whatever the frame rate", async () => {
    for (const framesPerSecond of [10, 25, 60, 240]) {
      const game = await openGame({ a });
      for (let frame = 1; frame <= framesPerSecond; frame++) game.session.advance((frame * 1000) / framesPerSecond);
      expect(game.play.attempt.actor.tick).toBe(60);
    }
  });

  test("an edit shows without a restart, and broken text keeps the last good level", async () => {
    const game = await openGame({ a: { ...a, objects: [coin(2), ...a.objects] } });
    game.wait(25);
    game.levels.a = { ...a, name: "Edited", objects: [coin(15), coin(2)] };
    game.session.refresh();
    expect(await game.screen()).toMatch(/Edited {2}Attempt 1/);
    game.levels.a = "{ broken";
    game.session.refresh();
    expect(await game.screen()).toMatch(/Edited[^]*last good version/);
    game.wait(200);
    expect(game.play).toMatchObject({ state: "victory", attempts: 1, attempt: { actor: { score: 2 } } });
    expect(game.play.best.progress).toBe(0);
  });
});

describe("the jump key", () => {
  const jumpsIn = (game, ticks, each = () => {}) =>
    Array.from({ length: ticks }, (_, tick) => {
      each(tick);
      game.wait(1);
      return game.play.attempt.actor.velocity;
    }).filter((velocity) => velocity === 11.25).length;

  test.each([" ", "w", "W", "\x1b[A", "\x1b[119;65u"])("%j jumps once", async (key) => {
    const game = await openGame({ a: flat });
    game.type(key);
    expect(jumpsIn(game, 150)).toBe(1);
  });

  test("is held until its release, where the terminal reports one", async () => {
    const game = await openGame({ a: flat });
    game.type("\x1b[?3u ");
    expect(jumpsIn(game, 140)).toBe(3);
    game.type("\x1b[32;1:3u");
    expect(jumpsIn(game, 140)).toBe(0);
  });

  test("is held while it repeats, where the terminal doesn't", async () => {
    const game = await openGame({ a: flat });
    expect(jumpsIn(game, 140, (tick) => (tick === 0 || (tick >= 30 && tick % 2 === 0)) && game.type(" "))).toBe(3);
    expect(jumpsIn(game, 140)).toBe(0);
  });

  test("is let go when the focus leaves, which pauses", async () => {
    const game = await openGame({ a: flat });
    game.type("\x1b[?3u \x1b[O");
    expect(await game.screen()).toContain("Paused");
    game.type("p");
    expect(jumpsIn(game, 100)).toBe(0);
  });
});

test("a watched route plays on without the focus, until the player has taken over", async () => {
  const game = await openGame({ a: flat });
  await game.session.start("a", { isWatched: true, inputs: [] });
  game.type("\x1b[O");
  expect(game.play.state).toBe("playing");
  game.type(" \x1b[O");
  expect(game.play.state).toBe("paused");
});

describe("practice and the best", () => {
  test("a death goes back to the last checkpoint that is left", async () => {
    const game = await openGame({ a });
    await game.strike("t", "z", "z", "z", "x");
    expect(await game.screen()).toMatch(/Practice[^]*◇/);
    while (game.play.attempts === 1) game.wait(1);
    expect(game.play.attempt.actor.tick).toBe(14);
    await win(game);
    expect(await game.screen()).toContain("Practice complete");
    expect(game.bests.size).toBe(0);
  });

  test("leaving practice starts from the start", async () => {
    const game = await openGame({ a });
    await game.strike("t", "z", "t");
    expect(game.play).toMatchObject({ checkpoints: undefined, attempt: { actor: { tick: 7 } } });
  });

  test("the best is kept on a death, a win and a quit, and never falls", async () => {
    const game = await openGame({ a });
    game.wait(40);
    await game.strike("r");
    expect(game.bests.get("a").progress).toBeCloseTo(4 / 19.5);
    game.wait(150);
    await game.strike("r");
    expect(game.bests.get("a").progress).toBeCloseTo(9.1 / 19.5);
    await win(game);
    await game.strike("r", "q");
    expect(game.bests.get("a").progress).toBe(1);
  });
});

test("the music starts, pauses and restarts with the attempt, seeks to a checkpoint, and mutes", async () => {
  const game = await openGame({ a: { ...a, music: { path: "tune.ogg", offset: 10 } } });
  game.wait(30);
  await game.strike("p", "p", "t", "z", "m", "m");
  while (game.play.attempts === 1) game.wait(1);
  await game.strike("q");
  const at = (tick) => expect.closeTo(10 + tick / 60);
  expect(game.sounds).toEqual([at(0), "stop", at(31), "stop", at(59), "stop", at(44), "stop"]);
});

describe("the terminal", () => {
  test("no more than two frames wait in a slow one, and the next one catches up", async () => {
    const game = await openGame({ a });
    const frames = Array.from({ length: 40 }, () => {
      game.wait(1);
      return game.session.frame(game.now);
    }).filter(Boolean);
    expect(frames).toHaveLength(2);
    await game.terminal.write(frames.join(""));
    const quick = await openGame({ a });
    quick.wait(40);
    expect(await game.screen()).toBe(await quick.screen());
  });

  test("one that never answers is still drawn to", async () => {
    const session = newSession(hostWith({ a }));
    await session.start("a");
    let frames = 0;
    for (let now = 0; now < 2500; now += TICK_MS) {
      session.advance(now);
      if (session.frame(now)) frames++;
    }
    expect(frames).toBeGreaterThan(30);
  });

  test("a frame is synchronised, and never clears the screen", async () => {
    const game = await openGame({ a });
    game.wait(10);
    const frame = game.session.frame(game.now);
    expect(frame.startsWith("\x1b[?2026h") && frame.endsWith("\x1b[?2026l\x1b[5n")).toBe(true);
    expect(frame).not.toContain("[J");
  });

  test("a resize draws what a terminal of that size would have shown", async () => {
    const [resized, direct] = [await openGame({ a }, { columns: 60, rows: 40 }), await openGame({ a }, { rows: 13 })];
    resized.wait(20);
    direct.wait(20);
    resized.terminal.terminal.resize(80, 13);
    resized.session.resize({ columns: 80, rows: 13 });
    expect(await resized.screen()).toBe(await direct.screen());
  });

  test("one that is too small says so, and the game waits", async () => {
    const game = await openGame({ a }, { columns: 30, rows: 5 });
    game.wait(20);
    expect((await game.screen()).replace(/\s+/g, " ")).toContain("needs 40×8, and this terminal is 30×5");
    expect(game.play.attempt.actor.tick).toBe(0);
  });

  test.each([
    ["256", (cell) => cell.isFgPalette() && cell.isBgPalette()],
    ["none", (cell) => cell.isFgDefault() && cell.isBgDefault()],
  ])("with %s colours it shows the same dots", async (depth, isRight) => {
    const [plain, full] = [await openGame({ a }, { depth }), await openGame({ a })];
    const screen = await plain.screen();
    expect(screen).toBe(await full.screen());
    const at = screen.indexOf("⣿");
    expect(isRight(plain.terminal.cell(at % 81, Math.floor(at / 81)))).toBe(true);
  });

  test.each(["24-bit", "none"])("half blocks with %s colours stand where the dots would", async (depth) => {
    const [blocks, dots] = [await openGame({ a }, { renderer: "half-block", depth }), await openGame({ a })];
    expect((await blocks.screen()).replace(/[▀▄█]/g, "#")).toBe((await dots.screen()).replace(/[⠁-⣿]/g, "#"));
  });

  test("a level's name and glyphs can't send escape codes", async () => {
    const attack = "\x1b]0;x\x07\x1b[2J";
    const sign = { at: [5, 3], look: { type: "glyphs", frames: [[attack]] } };
    const game = await openGame({ a: { ...a, name: attack, description: attack, objects: [sign] } }, { menu: true });
    const harmless = "\ufffd]0;x\ufffd\ufffd[2J";
    expect((await game.screen()).split(harmless)).toHaveLength(3);
    await game.strike("\r");
    expect((await game.screen()).split(harmless)).toHaveLength(3);
  });

  test("the visualiser's bars move behind the level, and hide none of it", async () => {
    const [bars, bare] = [await openGame({ a: { ...a, visualizer: {} } }), await openGame({ a })];
    const caps = (screen) => screen.replace(/[^.]/g, " ");
    const first = await bars.screen();
    expect(first.replace(/\./g, " ")).toBe(await bare.screen());
    bars.wait(10);
    expect(caps(await bars.screen())).not.toBe(caps(first));
  });
});

const ground = [{ from: -9, to: 99 }];
const cave = { mode: "explorer", ground, objects: [{ prefab: "diamond", at: [50, 0] }] };

test.each([
  ["a runner's jump", { ground }, " "],
  ["a jump in a cave", cave, " "],
  ["a step", cave, "d"],
  ["a throw", cave, "x"],
])("%s changes the very next frame", async (_, level, key) => {
  for (const size of [
    { columns: 200, rows: 50 },
    { columns: 125, rows: 13 },
  ]) {
    const [pressed, left] = [await openGame({ a: level }, size), await openGame({ a: level }, size)];
    for (const game of [pressed, left]) game.wait(30);
    expect(await pressed.screen()).toBe(await left.screen());
    pressed.type(key);
    for (const game of [pressed, left]) game.wait(1);
    expect(await pressed.screen(), `${size.rows} rows`).not.toBe(await left.screen());
  }
});
