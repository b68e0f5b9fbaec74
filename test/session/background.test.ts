import { expect, test } from "vitest";
import { toCss } from "../../src/engine/base/color";
import { backgroundAt } from "../../src/engine/games/shared/fades";
import { KEY } from "../../src/engine/games/shared/keys";
import { fingerprintOf } from "../../src/engine/session";
import { Play } from "../../src/engine/session/play";
import { stillOf } from "../../src/engine/session/still";
import { levelOf, worldOf } from "../support/play";

const SIZE = { columns: 80, rows: 12 };
const fade = (color, seconds) => ({ type: "background", color, seconds });
const cue = (x, ...effects) => ({ at: [x, 0], size: [0.1, 9], opacity: 0, trigger: { on: "touch", do: effects } });
const levelWith = (objects, mode = "runner") => ({
  mode,
  background: "#000000",
  ground: [{ from: -20, to: 400 }],
  objects: [{ prefab: "diamond", at: [390, 0] }, ...objects],
});
const colorOf = ({ attempt: { world, actor } }) => toCss(backgroundAt(world.level, actor.fade, actor.tick));

function playTo(play, x, keys = KEY.right) {
  while (play.attempt.actor.centre < x) play.step(keys, SIZE);
  return play;
}

test.each(["runner", "platformer", "explorer"])("a %s's background changes as its cues and triggers fire", (mode) => {
  const objects = [cue(5, fade("red")), cue(10, fade("lime"), { type: "set", flag: "a" })];
  const play = new Play(worldOf(levelWith(objects, mode)));
  expect([3, 7, 12].map((x) => colorOf(playTo(play, x)))).toEqual(["#000000ff", "#ff0000ff", "#00ff00ff"]);
  play.reload(worldOf(levelWith([objects[0], cue(10, fade("blue"), { type: "set", flag: "a" })], mode)));
  expect(colorOf(play)).toBe("#0000ffff");
  play.act("restart");
  expect(colorOf(play)).toBe("#000000ff");
});

test("a fade starts from the colour of the moment, which a checkpoint and a start from a point have too", () => {
  // At 6 units a second, the second begins half-way through the first.
  const world = worldOf(levelWith([cue(6, fade("#c80000", 2)), cue(12, fade("#0000c8", 2))]));
  const play = new Play(world);
  play.act("practice");
  playTo(play, 17.5).act("drop-checkpoint");
  const channels = (css) => [1, 3, 5].map((at) => expect.closeTo(parseInt(css.slice(at, at + 2), 16), -1));
  const halfway = colorOf(play);
  expect([50, 0, 100]).toEqual(channels(halfway));
  expect(colorOf(playTo(play, 30))).toBe("#0000c8ff");
  play.act("restart");
  expect(colorOf(play)).toBe(halfway);
  expect([50, 0, 100]).toEqual(channels(colorOf(new Play(world, undefined, { from: [17.5, 0] }))));
});

test("a frame shows the colour, and nothing of a cue that is unseen", () => {
  const frameOf = (objects, ticks, depth) =>
    stillOf(worldOf(levelWith(objects)), () => 0, ticks, SIZE, { renderer: "braille", depth }).join();
  expect(frameOf([cue(5, fade("#102030"))], 10, "24-bit")).toBe(frameOf([], 10, "24-bit"));
  expect(frameOf([cue(5, fade("#102030"))], 60, "24-bit")).toContain("48;2;16;32;48");
});

test("in a terminal a fade has ten steps a second, and ends on time", () => {
  const world = worldOf(levelWith([cue(0, fade("#0000c8", 1))]));
  const blueAt = (ticks) => {
    const frame = stillOf(world, () => 0, ticks, SIZE, { renderer: "braille", depth: "24-bit" });
    return Number(/48;2;0;0;(\d+)m/.exec(frame[1])[1]);
  };
  const blues = Array.from({ length: 61 }, (_, index) => blueAt(index + 1));
  expect([...new Set(blues)]).toEqual([0, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200]);
});

test("it changes no best, and a step meets no cue", () => {
  const kill = { type: "kill" };
  const colored = levelWith([cue(5, fade("red"), { type: "once" }), cue(9, fade("red"), kill)]);
  expect(fingerprintOf(levelOf(colored))).toBe(fingerprintOf(levelOf(levelWith([cue(9, kill)]))));
  expect(worldOf(colored).sensorsIn({ left: 4, right: 6, bottom: 0, top: 1 }, { flags: [] })).toEqual([]);
});
