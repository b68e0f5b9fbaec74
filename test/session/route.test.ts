import { expect, test } from "vitest";
import { inputsOf } from "../../src/engine/games/shared/keys";
import { NO_BEST } from "../../src/engine/session/best";
import { Play } from "../../src/engine/session/play";
import { pressing, trace, worldOf } from "../support/play";

const SIZE = { columns: 80, rows: 24 };
const level = (...objects) => worldOf({ ground: [{ from: -4, to: 40 }], objects });
const spike = (x) => ({ prefab: "spike", at: [x, 0] });
const wait = (play, ticks) => Array.from({ length: ticks }, () => play.tick(0, SIZE));

test("a watched route wins by itself, and is no best", () => {
  const play = new Play(level(spike(10)), NO_BEST, { isWatched: true, inputs: inputsOf([77]) });
  wait(play, 500);
  expect(play).toMatchObject({ state: "victory", best: NO_BEST });
});

test("after an edit it waits for the new route, and goes on from the same place on that", () => {
  const play = new Play(level(spike(10)), NO_BEST, { isWatched: true, inputs: inputsOf([77]) });
  wait(play, 140);
  const world = level(spike(14));
  play.reload(world);
  wait(play, 50);
  play.follow(inputsOf([117]));
  expect(play.attempt.actor).toEqual(trace(world, pressing(117))[140]);
});

test("the jump key takes over", () => {
  const play = new Play(level(spike(10)), NO_BEST, { isWatched: true, inputs: inputsOf([77]) });
  play.act("jump");
  wait(play, 100);
  expect(play).toMatchObject({ state: "dying", best: NO_BEST });
});

test("play from here has the route's state, also when that has jumped over a portal", () => {
  const world = level(
    { prefab: "portal-fast", at: [9, 0], size: [2, 1] },
    { prefab: "block", at: [18, 6], size: [9, 1] },
  );
  const startAt = (from) => new Play(world, NO_BEST, { from, inputs: inputsOf([70]) }).attempt.actor;
  expect(startAt([10.5, 1])).toEqual(trace(world, pressing(70))[100]);
  expect(startAt([20.5, 8])).toMatchObject({ factor: 1, tick: 200, bottom: expect.closeTo(7), grounded: true });
});
