import { expect, test } from "vitest";
import { ghostAt } from "../../src/engine/games/runner/ghost";
import { stillOf } from "../../src/engine/session/still";
import { problemsIn, solved } from "../solve/support";
import { run, worldOf } from "../support/play";

const road = (...objects) => ({ ground: [{ from: -4, to: 20 }], objects });
const door = { prefab: "door", at: [9, 0], size: [1, 6] };
const key = (y) => ({ prefab: "key", at: [4, y] });

test("a door is passed only by the runs that have its key", () => {
  expect([0, 3].map((y) => run(road(door, key(y))).outcome)).toEqual(["won", "died"]);
  expect([3, 5].map((y) => solved(road(door, key(y))).verdict)).toEqual(["beatable", "impossible"]);
});

test("a solid that appears around the player kills", () => {
  const { outcome, at } = run(road(key(0), { prefab: "block", at: [3, 0], size: [3, 1], when: "key" }));
  expect([outcome, at[0]]).toEqual(["died", expect.closeTo(3, 0)]);
});

test("what is not there can't be collected, and gets no blame", () => {
  const coins = ["when", "unless"].map((field, index) => ({ prefab: "coin", at: [12 + index, 0], [field]: "key" }));
  const gate = { ...key(0), size: [1, 9] };
  expect(solved(road(gate, ...coins)).proof.lostCoins.map(({ x }) => x)).toEqual([13]);
  const [[, blamed]] = problemsIn(road(gate, { prefab: "pillar", at: [9, 0], size: [1, 6] }, door));
  expect(blamed).toContain("pillar");
});

test("play from behind a key has its flag", () => {
  const world = worldOf(road(door, key(0)));
  expect([2, 7].map((x) => ghostAt(world, [x, 0.5]).flags)).toEqual([[], ["key"]]);
});

test("only what is there is drawn", () => {
  const bridge = { prefab: "block", at: [12, 3] };
  const screen = (tick, ...objects) =>
    stillOf(
      worldOf(road({ at: [-4, 9] }, ...objects)),
      () => 0,
      tick,
      { columns: 120, rows: 20 },
      { renderer: "braille", depth: "none" },
    ).slice(1);
  const level = [key(0), door, { ...bridge, when: "key" }];
  expect(screen(20, ...level)).toEqual(screen(20, key(0), door));
  expect(screen(90, ...level)).toEqual(screen(90, bridge));
  expect(screen(90, bridge)).not.toEqual(screen(90));
});
