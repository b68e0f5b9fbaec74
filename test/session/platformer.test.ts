import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { viewOf } from "../../src/engine/draw/camera";
import { PLATFORMER } from "../../src/engine/games/platformer/game";
import { KIT_GROUPS } from "../../src/engine/games/platformer/kit";
import { KEY, routeOf } from "../../src/engine/games/shared/keys";
import { boxOf } from "../../src/engine/physics/body";
import { Play } from "../../src/engine/session/play";
import { stillOf } from "../../src/engine/session/still";
import { levelOf, worldOf } from "../support/play";
import { openGame } from "../support/session";

const [RIGHT, LEFT, DOWN, RELEASES] = ["\x1b[C", "\x1b[D", "\x1b[B", "\x1b[?3u"];
const SIZE = { columns: 80, rows: 23 };
const legend = { k: "key", D: "door", c: "checkpoint", G: "goal", s: "switch", w: "walker", o: "coin" };

/** The player starts at [1, 1]. */
const level = (rows, { player = {}, ...more } = {}) => ({
  mode: "platformer",
  player: { at: [1, 1], ...player },
  layers: [{ legend, rows }],
  ...more,
});
const flat = (row, more = {}) => level([row.padEnd(59) + "G", "#".repeat(60)], more);
const stateOf = (game) => game.play.attempt.actor;

function until(play, keys, isDone) {
  for (let ticks = 0; ticks < 2000; ticks++) {
    if (isDone()) return ticks;
    play.step(keys, SIZE);
  }
  throw new Error("It never came to that.");
}

describe("a death", () => {
  test("is over in half a second, and puts everything back as it was at the checkpoint", () => {
    const play = new Play(worldOf(flat("   o c  k o   ^")));
    const before = until(play, KEY.right, () => play.state === "dying");
    expect(play.attempt.actor).toMatchObject({ flags: ["key"], score: 2 });
    const dying = until(play, 0, () => play.state === "playing");
    expect(dying).toBeLessThanOrEqual(30);
    expect(play.attempt.actor).toMatchObject({ flags: [], score: 1, drift: 0, centre: expect.closeTo(5.2, 0) });
    expect([play.attempts, play.clock]).toEqual([2, before + dying]);
    play.act("restart");
    expect([play.attempt.actor.score, play.clock]).toEqual([0, 0]);
  });

  test("never leads to another, whatever the player was doing at the checkpoint", () => {
    const worlds = [
      level(["       c      G", "               ", "####     ######"]),
      level(["   c          G", "####        ###"]),
      flat("    c^"),
      flat("     c  w   #", {}),
    ].map(worldOf);
    let saved = 0;
    const holds = fc.array(fc.tuple(fc.constantFrom(KEY.right, KEY.right | KEY.jump, KEY.left, 0), fc.nat(40)), {
      minLength: 4,
    });
    fc.assert(
      fc.property(fc.constantFrom(...worlds), holds, (world, list) => {
        const play = new Play(world);
        for (const [keys, ticks] of list) for (let tick = 0; tick < ticks; tick++) play.step(keys, SIZE);
        const next = play.attempt.respawn();
        for (let tick = 0; next && tick < 45; tick++) next.tick(0, SIZE);
        saved += Number(next !== undefined);
        expect(next?.actor.outcome).not.toBe("died");
      }),
      { numRuns: 300 },
    );
    expect(saved).toBeGreaterThan(50);
  });

  test("leaves the run's win to count as the best", () => {
    const play = new Play(worldOf(level(["   c   ^   G", "############"])));
    until(play, KEY.right, () => play.attempts === 2);
    until(play, KEY.right, () => play.attempt.actor.centre > 5);
    until(play, KEY.right | KEY.jump, () => play.state === "victory");
    expect(play.best.progress).toBe(1);
  });
});

describe("with no key releases", () => {
  async function riseAfter(key) {
    const game = await openGame({ a: flat("") });
    game.wait(5);
    game.type(key);
    return Math.max(...Array.from({ length: 60 }, () => (game.wait(1), stateOf(game).bottom - 1)));
  }

  test("Space is a full jump, and V a hop", async () => {
    expect([await riseAfter(" "), await riseAfter("v")]).toEqual([expect.closeTo(3.25, 1), expect.closeTo(1, 0.5)]);
  });

  test("a jump keeps its direction, and ends at once on a small platform", async () => {
    const game = await openGame({ a: level(["            G", "###    ##   #"]) });
    await game.strike(RIGHT, " ");
    game.wait(120);
    expect([stateOf(game).grounded, stateOf(game).centre, game.play.attempts]).toEqual([true, expect.closeTo(8, 0), 1]);
  });

  test("the jump key alone climbs a shaft, and Down with it drops through a ledge", async () => {
    const rows = ["G    ", ...new Array(14).fill("#   #"), "#####"];
    const game = await openGame({ a: level(rows, { player: { wallJump: true } }) });
    await game.strike(RIGHT, " ");
    game.wait(14);
    for (let jump = 0; jump < 4; jump++) {
      game.type(" ");
      game.wait(21);
    }
    expect(stateOf(game).bottom).toBeGreaterThan(13);

    const ledge = await openGame({ a: level(["---G", "    ", "####"], { player: { at: [1, 3] } }) });
    await ledge.strike(DOWN);
    ledge.wait(10);
    await ledge.strike(" ");
    ledge.wait(60);
    expect(stateOf(ledge).bottom).toBeCloseTo(1);
  });
});

test.each(["platformer", "explorer"])("the hints name only the skills that a %s has, and C dashes", async (mode) => {
  const room = { mode, ground: [{ from: -20, to: 20 }], objects: [{ prefab: "goal", at: [19, 0] }] };
  const plain = await openGame({ a: { ...room, player: { hook: false } } });
  plain.type(RELEASES);
  expect(await plain.screen()).toMatch(/←→ run · Space jump {3}/);
  const game = await openGame({ a: { ...room, player: { dash: 4, airJumps: 1, hook: false } } });
  await game.strike(LEFT);
  game.wait(40);
  const { centre } = stateOf(game);
  await game.strike("c");
  game.wait(30);
  expect(centre - stateOf(game).centre).toBeCloseTo(4);
  expect(await game.screen()).toContain("Space jump ×2 · C dash");
});

describe("after an edit", () => {
  function edited(before, after) {
    const play = new Play(worldOf(before));
    until(play, KEY.right, () => play.attempt.actor.centre > 9);
    play.reload(worldOf(after));
    return play;
  }
  const red = {
    prefab: "key",
    at: [4, 1],
    trigger: { on: "touch", do: [{ type: "set", flag: "red" }, { type: "remove" }] },
  };

  test.each([
    ["a key that stays is still held", flat("    k s o"), ["key", "switch"]],
    ["a key that is moved must be fetched again", flat("      s      k"), ["switch"]],
    ["a key that gets another flag sets that", flat("      s", { objects: [red] }), ["red", "switch"]],
    ["a flag that nothing sets is gone", flat("    k"), ["key"]],
  ])("%s", (_, after, flags) => {
    expect(edited(flat("    k s"), after).attempt.actor.flags).toEqual(flags);
  });

  test("a checkpoint that is gone or has become deadly gives way to the one before", () => {
    for (const after of ["   c", "   c  ^c"]) {
      expect(edited(flat("   c   c"), flat(after)).attempt.respawn().actor.centre).toBeLessThan(4);
    }
  });

  test("a walker that was stomped stays away", () => {
    const room = (row) =>
      level([`#    #${row}G`, "########"], { player: { at: [2.5, 6] }, objects: [{ prefab: "walker", at: [1.5, 1] }] });
    const play = new Play(worldOf(room(" ")));
    until(play, 0, () => play.attempt.actor.spent && play.attempt.actor.grounded);
    play.reload(worldOf(room("o")));
    until(play, 0, () => play.clock > 400);
    expect(play.attempts).toBe(1);
  });
});

test("play from here has the keys that the route has there", () => {
  const play = new Play(worldOf(flat("    k    D")), undefined, { from: [7.2, 5], inputs: [[1, KEY.right]] });
  expect(play.attempt.actor).toMatchObject({ centre: 7.5, grounded: true, flags: ["key"] });
});

test("play from over a pit or a spike starts on the nearest safe floor", () => {
  const world = worldOf(level(["     ^       G", "######     ###"]));
  expect([5.5, 7.5, 9.5].map((x) => new Play(world, undefined, { from: [x, 3] }).attempt.actor.centre)).toEqual([
    4.5, 4.5, 11.5,
  ]);
});

test("a pause shows the place that is edited, inside the level or outside", () => {
  const play = new Play(worldOf(flat("")));
  play.act("pause");
  for (const [x, y] of [
    [45, 1],
    [30, 40],
    [-30, -20],
  ]) {
    play.lookAt([x, y]);
    const { left, right, bottom, top } = viewOf(play.preview.cameraIn(SIZE), SIZE);
    expect([left < x && x < right, bottom < y && y < top]).toEqual([true, true]);
  }
});

test("the arcs from a place are a held jump, and the longest with the character's skills", () => {
  const world = worldOf(flat("", { player: { airJumps: 1, dash: 3 } }));
  const lengths = PLATFORMER.reachFrom(world, [30, 2], { world, route: routeOf([]) }).map(
    ({ points }) => points.at(-1)[0] - 30.5,
  );
  expect(lengths).toEqual([-5.8, 5.8, -14.3, 14.3].map((length) => expect.closeTo(length, 0)));
});

describe("the camera", () => {
  const flips = [12, 30].map((x) => ({ prefab: "portal-flip", at: [x, 1], size: [1, 38] }));
  const rows = ["#".repeat(90), ...new Array(38).fill(""), "#".repeat(90)];
  const hall = worldOf(
    level(rows, { player: { dash: 5 }, objects: [...flips, { prefab: "spring", at: [6, 1] }], finish: "top" }),
  );

  test("keeps the player in view, either way up and at any size", () => {
    const sizes = fc.record({ columns: fc.integer({ min: 40, max: 300 }), rows: fc.integer({ min: 7, max: 79 }) });
    const keys = fc.constantFrom(KEY.right, KEY.right | KEY.jump, KEY.right | KEY.dash, KEY.left, 0);
    fc.assert(
      fc.property(sizes, fc.array(fc.tuple(keys, fc.nat(90)), { minLength: 6 }), (size, holds) => {
        const attempt = PLATFORMER.attemptAt(hall);
        const lost = holds.flatMap(([held, ticks]) =>
          Array.from({ length: ticks }, () => {
            attempt.tick(held, size);
            return { box: boxOf(attempt.actor), view: viewOf(attempt.cameraIn(size), size) };
          }).filter(
            ({ box, view }) =>
              box.left < view.left || box.right > view.right || box.bottom < view.bottom || box.top > view.top,
          ),
        );
        expect(lost.slice(0, 1)).toEqual([]);
      }),
    );
  });

  test("shows more of where the player heads, and stays level through jumps", () => {
    const attempt = PLATFORMER.attemptAt(
      worldOf(level([...new Array(20).fill(""), "#".repeat(200)], { player: { at: [99, 1] } })),
    );
    const tops = new Set();
    for (const [side, sign] of [
      [KEY.left, -1],
      [KEY.right, 1],
    ]) {
      for (let tick = 0; tick < 150; tick++) {
        attempt.tick(side | (tick % 50 < 40 ? KEY.jump : 0), SIZE);
        tops.add(attempt.cameraIn(SIZE).top);
      }
      const { left, right } = viewOf(attempt.cameraIn(SIZE), SIZE);
      expect(sign * ((left + right) / 2 - attempt.actor.centre)).toBeGreaterThan(2);
    }
    expect(tops.size).toBe(1);
  });
});

test.each([13, 24, 50])("without colour, the kit and its states are told apart in %d rows", (rows) => {
  const pictureOf = (objects, inputs = []) =>
    stillOf(
      worldOf(flat("", { objects })),
      routeOf(inputs),
      70,
      { columns: 125, rows },
      { renderer: "braille", depth: "none" },
    )
      .slice(1)
      .join("\n");
  const names = [...Object.values(KIT_GROUPS).flatMap(Object.keys), "block", "slab", "platform", "spike", "coin"];
  const pictures = [pictureOf([]), ...names.map((prefab) => pictureOf([{ prefab, at: [8, 1] }]))];
  expect(new Set(pictures).size).toBe(pictures.length);
  for (const prefab of ["switch", "checkpoint"]) {
    const [touched, missed] = [{}, { hitbox: { at: [0, 5] } }].map((more) =>
      pictureOf([{ prefab, at: [3, 1], ...more }], [[1, KEY.right]]),
    );
    expect(touched).not.toBe(missed);
  }
});

test("characters never hide the player", () => {
  const sign = { at: [0, 1], size: [4, 1], look: { type: "glyphs", frames: [["WWWWWWWW"]] } };
  const lines = stillOf(
    worldOf(flat("", { objects: [sign] })),
    routeOf([]),
    0,
    { columns: 80, rows: 13 },
    { renderer: "braille", depth: "none" },
  );
  expect(lines.join("\n")).toMatch(/WW[⠁-⣿]{2}WWWW/);
});

test("a description's height is the one that is played", () => {
  const source = flat("", { physics: { gravity: 40 }, objects: [{ prefab: "spring", at: [1, 1] }] });
  const attempt = PLATFORMER.attemptAt(worldOf(source));
  const rise = Math.max(...Array.from({ length: 50 }, () => (attempt.tick(0, SIZE), attempt.actor.bottom - 1)));
  expect(levelOf(source).prefabs.get("spring").description).toBe(`Throws the player up ${rise.toFixed(1)} units.`);
});
