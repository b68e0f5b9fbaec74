// Lifts, walkers, flags and the ways to win.
import { describe, expect, test } from "vitest";
import { poseOf } from "../../src/engine/physics/creature";
import { Dice } from "./dice";
import { block, ended, falling, FLOOR, landed, onTouch, peakOf, play } from "./support";

const lift = (at, to, more = {}) => ({ prefab: "lift", at, path: [to], ...more });
const flying = (speed) => ({ motion: { type: "fly", speed } });
const placeOf = ({ world, state }, index = 0) => poseOf(world.creatures.all[index], state);

describe.each(["platformer", "explorer"])("in a %s", (mode) => {
  const start = (at, ...objects) => play({ mode, player: { at, size: [1, 1] }, objects });
  /** A cave's player is put back at the start. */
  const hasDied = ({ state, states }) =>
    mode === "platformer"
      ? state.outcome === "died"
      : states.some(
          ({ centre }, tick) =>
            tick > 5 && centre === states[0].centre && Math.abs(states[tick - 1].centre - centre) > 0.5,
        );

  test("a lift carries its rider in every direction and at any speed", () => {
    for (const speed of [3, 45]) {
      for (const to of [
        [9, 20],
        [-9, 20],
        [0, 30],
        [0, 10],
        [7, 13],
        [-7, 29],
      ]) {
        // prettier-ignore
        const game = start([1, 20.5], lift([0, 20], to, flying(speed))).hold("", 1);
        const slips = Array.from({ length: 500 }, () => {
          const { x, y } = placeOf(game.hold("", 1));
          return game.state.grounded ? Math.hypot(game.at[0] - x - 1, game.at[1] - y - 0.5) : Infinity;
        });
        expect(Math.max(...slips)).toBeLessThan(0.002);
      }
    }
  });

  test("two lifts that go down side by side carry one who stands on both", () => {
    const game = start([2.5, 20.5], lift([0, 20], [0, 10]), lift([3, 20], [3, 10])).hold("", 1);
    expect(game.hold("", 400).states.slice(2).every(landed)).toBe(true);
  });

  test("a lift pushes, and crushes against a wall", () => {
    for (const side of [1, -1]) {
      const pusher = lift([-4 * side, 0], [4 * side, 0], { size: [1, 1] });
      expect(start([0, 0], pusher).hold("", 200).at).toEqual([expect.closeTo(5 * side, 2), 0]);
      expect(hasDied(start([0, 0], pusher, block(6 * side, 0)).hold("", 200))).toBe(false);
      expect(hasDied(start([0, 0], pusher, block(5 * side, 0)).hold("", 200))).toBe(true);
    }
  });

  test("a one-way lift picks up, is dropped through as it goes down, and crushes nothing", () => {
    const game = start([1, 0], lift([0, -1], [0, 30], { oneWay: true, ...flying(6) }));
    expect(game.hold("", 350).at[1]).toBeCloseTo(placeOf(game).y + 0.5, 2);
    expect(game.hold("down jump", 1).hold("", landed).at).toEqual([1, 0]);
    const squeezed = start([1, 0], lift([0, -1], [0, 9], { oneWay: true }), block(0, 4, 3)).hold("", 200);
    expect([peakOf(squeezed), squeezed.at]).toEqual([expect.closeTo(3, 2), [1, 0]]);
  });

  test("a walker turns at a wall and at an edge", () => {
    const game = start([-9, 0], block(0, 3, 9), block(7, 4), { prefab: "walker", at: [2, 4] });
    const xs = Array.from({ length: 900 }, () => placeOf(game.hold("", 1)).x);
    expect([xs[59], Math.min(...xs), Math.max(...xs)]).toEqual([4, 0, 6]);
  });

  test("a walker kills from the side and from below, and is stomped from above", () => {
    const walker = (at) => ({ prefab: "walker", at, motion: { type: "walk", speed: 0.1 } });
    expect(hasDied(start([0, 0], walker([4, 0])).hold("right", 60))).toBe(true);
    for (const height of [1.05, 3, 60]) {
      const game = start([4, height], walker([4, 0])).hold("", ({ velocity }) => velocity > 0);
      expect(game.state.velocity).toBe(14);
      expect(game.hold("", 200).at).toEqual([4, 0]);
      expect([game.state.outcome, game.state.score]).toEqual(["running", 0]);
    }
  });

  test("a key opens a door, and is neither a score nor a win", () => {
    const game = start([0, 0], { prefab: "key", at: [-3, 0] }, { prefab: "door", at: [3, 0], size: [1, 9] });
    expect(game.hold("right", 60).at[0]).toBe(2);
    expect(game.hold("left", 60).hold("right", 120).at[0]).toBeGreaterThan(5);
    expect(game.state).toMatchObject({ flags: ["key"], score: 0, outcome: "running" });
  });

  test("a switch flips once for each touch, and tiles come and go with it", () => {
    const layers = [{ at: [3, 0], legend: { a: { prefab: "block", when: "switch" } }, rows: ["a"] }];
    const game = play({ mode, layers, objects: [{ prefab: "switch", at: [0, 0] }] });
    expect(game.hold("", 30).state.flags).toEqual(["switch"]);
    expect(game.hold("right", 60).at[0]).toBeLessThan(3);
    expect(game.hold("left", 60).state.flags).toEqual([]);
    expect(play({ mode, layers }).hold("right", 60).at[0]).toBeGreaterThan(5);
  });

  test("a door that closes on the player kills", () => {
    const trap = [{ prefab: "switch", at: [4.5, 0] }, block(4, 0, 1, 1, { when: "switch" })];
    expect(hasDied(start([0, 0], ...trap).hold("right", 60))).toBe(true);
  });

  test("a finish wins, and with none the last thing to collect", () => {
    const coins = [2, 5].map((x) => ({ prefab: "coin", at: [x, 0] }));
    const endOf = (...objects) => start([0, 0], ...objects).hold("right", ended);
    expect(endOf(...coins).state).toMatchObject({ outcome: "won", score: 2 });
    expect(endOf(...coins, { prefab: "goal", at: [9, 0] }).at[0]).toBeGreaterThan(8);
    expect(
      play({ mode, finish: "right", ground: [{ from: 0, to: 20 }], objects: coins }).hold("right", ended).at[0],
    ).toBeGreaterThan(19);
  });
});

test("a lift crushes against a floor, a ceiling, another lift and the level's side", () => {
  const outcomeOf = (...objects) => play({ objects }).hold("", 600).state.outcome;
  expect([0.875, 0.8].map((y) => outcomeOf(lift([-1, 4], [-1, y])))).toEqual(["running", "died"]);
  expect([4.375, 4.3].map((y) => outcomeOf(lift([-1, -2], [-1, 3]), block(0, y)))).toEqual(["running", "died"]);
  expect(outcomeOf(lift([-6, 0], [-2.5, 0]), lift([4, 0], [0.5, 0]))).toBe("died");
  expect(outcomeOf(lift([-4, 0], [97, 0], flying(20)))).toBe("died");
});

test("a rider is scraped off by a wall, and left on a floor that the lift goes through", () => {
  const scraped = play({ player: { at: [1, 3.5] }, objects: [lift([0, 3], [20, 3]), block(6, 3.6)] });
  expect(scraped.hold("", 300).at).toEqual([5.25, 0]);
  expect(play({ player: { at: [1, 3.5] }, objects: [lift([0, 3], [0, -9])] }).hold("", 200).at).toEqual([1, 0]);
});

test("a lift of any shape crushes nothing in the open", () => {
  let met = 0;
  for (let seed = 0; seed < 80; seed++) {
    const dice = new Dice(seed);
    const point = () => [dice.between(-4, 4), dice.between(-9, 0)];
    const shape = dice.pick("box", "ramp", "triangle", "circle");
    const fields = {
      shape,
      size: [dice.between(1, 6), dice.between(1, 3)],
      angle: dice.pick(0, 0, 30, 200),
      ...flying(dice.pick(3, 10, 60)),
    };
    const objects = [lift([-2, -4], point(), { ...fields, path: dice.several(1, 3, point) })];
    const game = play({ player: { at: [0, 3], airJumps: 100, speed: 3 }, ground: [{ ...FLOOR, top: -50 }], objects });
    while (game.state.tick < 300 && !ended(game.state))
      game.hold(dice.pick("", "left", "right", "jump"), dice.whole(1, 20));
    expect([seed, game.state.outcome]).toEqual([seed, "running"]);
    met += Number(game.states.some(({ grounded, bottom }) => grounded && bottom > -20));
  }
  expect(met).toBeGreaterThan(25);
});

test("a walker kills one who jumps into it from below", () => {
  const objects = [block(-1, 2, 3, 0.5, { oneWay: true }), { prefab: "walker", at: [0, 2.5] }];
  expect(play({ objects }).hold("jump", 30).state.outcome).toBe("died");
});

test("a spring throws as high whether or not Jump is held", () => {
  for (const keys of ["", "jump"]) {
    const game = play({ objects: [{ prefab: "spring", at: [0, 0] }] }).hold("", 2);
    expect(peakOf(game.hold(keys, falling))).toBeCloseTo(25 ** 2 / 100, 1);
  }
});

test("a death ends the run even past a checkpoint, and in a cave leads back to that", () => {
  const objects = [
    { prefab: "checkpoint", at: [4, 0] },
    { at: [9, 0], trigger: onTouch({ type: "kill" }) },
  ];
  expect(play({ objects }).hold("right", 200).state).toMatchObject({ outcome: "died", checkpoints: 1 });
  const xs = play({ mode: "explorer", objects })
    .hold("right", 200)
    .states.map(({ centre }) => centre);
  expect([Math.min(...xs.slice(40)), Math.max(...xs)]).toEqual([expect.closeTo(3.7, 0), expect.closeTo(8.4, 0)]);
});
