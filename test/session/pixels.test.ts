import { readFileSync } from "node:fs";
import { encode } from "fast-png";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf } from "../../src/engine/games";
import { replayFiles } from "../../src/engine/level";
import { boxOf } from "../../src/engine/physics/body";
import { World } from "../../src/engine/physics/world";
import { PixelSession, TICK_MS } from "../../src/engine/session";
import { stageOf } from "../../src/engine/session/pixels/stage";
import { toBase91 } from "../../src/node/jobs/page/base91";
import { fromBase91 } from "../../src/web/parts";
import { levelOf, rapier } from "../support/play";
import { hostWith } from "../support/session";

const shipped = (name) => readFileSync(new URL(`../../levels/${name}.level.json`, import.meta.url), "utf8");
const windows = fc.tuple(fc.integer({ min: 300, max: 3840 }), fc.integer({ min: 300, max: 2400 }));

const FLOOR = "#".repeat(60);
const platformer = (rows, more = {}) => ({
  mode: "platformer",
  finish: "right",
  player: { at: [1, 1] },
  layers: [{ rows }],
  ...more,
});

async function sessionOf(level, window = [1280, 720]) {
  const heard = [];
  const session = new PixelSession(rapier, hostWith({ a: level }), (happening) => heard.push(happening));
  await session.start("a");
  let [now, down] = [0, []];
  const frame = (keys = [], milliseconds = TICK_MS + 1e-6) => {
    for (const key of keys) if (!down.includes(key)) session.press(key);
    down = keys;
    return session.frame((now += milliseconds), new Set(keys), window);
  };
  const hold = (frames, ...keys) => Array.from({ length: frames }, () => frame(keys)).at(-1);
  return { session, play: session.current.play, heard, frame, hold };
}

function attemptWithSheet(mode, side, more = {}) {
  const sheet = encode({ width: side, height: side, data: new Uint8Array(side * side * 4) });
  const files = replayFiles({ text: [], exists: [], bytes: [["t.png", { content: sheet }]] });
  const tilesets = { t: { path: "t.png", tile: [side, side] } };
  const level = levelOf(
    { mode, tilesets, ground: [{ from: -4, to: 99 }], objects: [{ prefab: "diamond", at: [9, 0] }], ...more },
    files,
  );
  return gameOf(level).attemptAt(new World(level, rapier));
}

test("pixel art is scaled by a whole number, and fills any window that isn't far too small for it", () => {
  const sheets = fc.tuple(fc.constantFrom("runner", "platformer", "explorer"), fc.constantFrom(8, 16, 18, 32));
  fc.assert(
    fc.property(sheets, windows, ([mode, side], window) => {
      const attempt = attemptWithSheet(mode, side);
      const [{ width, height, scale }, { least }] = [stageOf(attempt, window), attempt.framing];
      expect([width, height]).toEqual(window);
      expect(Math.min(width / scale / least.width, height / scale / least.height)).toBeGreaterThanOrEqual(0.75);
      if (width >= least.width * side && height >= least.height * side) expect(scale % side).toBe(0);
    }),
  );
});

test("a level's view is all that is shown", () => {
  expect(stageOf(attemptWithSheet("explorer", 8, { view: [40, 14] }), [1280, 720])).toEqual({
    width: 960,
    height: 672,
    scale: 24,
  });
});

test("whatever the keys, the window and the display's rate, the player is in view and no mark of Braille is drawn", async () => {
  const tower = platformer([...Array.from({ length: 40 }, (_, row) => (row % 3 ? " H" : "-H---  ~~ ^")), FLOOR], {
    player: { at: [1, 1], dash: 4, airJumps: 2 },
  });
  const levels = fc.constantFrom(shipped("5-eight-dots"), shipped("7-first-cave"), tower);
  const moves = fc.array(
    fc.tuple(fc.subarray(["left", "right", "up", "space", "c", "x"]), fc.integer({ min: 1, max: 30 })),
    { minLength: 12, maxLength: 12 },
  );
  await fc.assert(
    fc.asyncProperty(levels, windows, fc.constantFrom(30, 60, 144), moves, async (level, window, hertz, moves) => {
      const { play, frame } = await sessionOf(level, window);
      for (const keys of moves.flatMap(([keys, frames]) => Array(frames).fill(keys))) {
        const { view, list } = frame(keys, 1000 / hertz);
        const box = boxOf(play.attempt.actor);
        const isInView =
          box.right > view.left && box.left < view.right && box.top > view.bottom && box.bottom < view.top;
        expect(isInView || play.state !== "playing").toBe(true);
        expect(
          list.filter((item) => item.type === "glyphs" && /^(×|\+|◇|├┤|\$\$|p|<>)$/.test(item.rows.join())),
        ).toEqual([]);
      }
    }),
    { numRuns: 12 },
  );
});

test("a platformer shows more of the way ahead, either way, and its camera never jolts", async () => {
  const { play, frame } = await sessionOf(platformer([" ", "#".repeat(200)], { player: { at: [100, 1] } }));
  const lefts = [];
  for (const [key, way] of [
    ["right", 1],
    ["left", -1],
  ]) {
    const views = Array.from({ length: 200 }, () => frame([key]).view);
    const { left, right } = views.at(-1);
    expect((way * ((left + right) / 2 - play.attempt.actor.centre)) / (right - left)).toBeGreaterThan(0.1);
    lefts.push(...views.map((view) => view.left));
  }
  const jolts = lefts.slice(2).map((left, index) => Math.abs(left - 2 * lefts[index + 1] + lefts[index]));
  expect(Math.max(...jolts)).toBeLessThan(0.05);
});

test("each deed has its sound, once, and a death is over in half a second", async () => {
  const objects = ["coin", "checkpoint", "key", "spike"].map((prefab, index) => ({ prefab, at: [8 + 3 * index, 1] }));
  const { play, heard, hold } = await sessionOf(platformer([" ", FLOOR], { objects, player: { at: [1, 1], dash: 2 } }));
  hold(60, "space");
  hold(20, "c");
  while (play.state === "playing") hold(1, "right");
  expect(heard).toEqual(["jump", "land", "dash", "collect", "checkpoint", "switch", "death"]);
  hold(30);
  expect([play.state, heard.length]).toEqual(["playing", 7]);
});

test("a death in a cave is heard, though nothing ends", async () => {
  const objects = [
    { prefab: "spike", at: [12, 0] },
    { prefab: "diamond", at: [30, 0] },
  ];
  const { heard, hold } = await sessionOf({ mode: "explorer", ground: [{ from: -4, to: 40 }], objects });
  hold(70, "right");
  expect(heard).toEqual(["death"]);
});

test("any bytes come out of a page as they went in, and can't end their element", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), (bytes) => {
      expect(fromBase91(toBase91(bytes), bytes.length)).toEqual(bytes);
      expect(toBase91(bytes)).toMatch(/^[!-;=-~]*$/);
    }),
  );
});
