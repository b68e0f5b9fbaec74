import { describe, expect, test } from "vitest";
import { KEY } from "../../src/engine/games/shared/keys";
import { SKIN } from "../../src/engine/physics/contact";
import { pressing, run, trace } from "../support/play";

const ground = [{ from: -4, to: 30 }];
const player = { at: [0.05, 0] };
const level = (...objects) => ({ player, ground, objects });
const zone = (at, on, effects, size = [1, 1]) => ({ at, size, trigger: { on, do: effects } });
const launch = (speed) => ({ type: "launch", speed });
const peak = (states) => Math.max(...states.map(({ bottom }) => bottom));

describe("faults of Termdash that the order of a tick avoids", () => {
  test("a second press after take-off is no second jump", () => {
    for (let again = 11; again <= 17; again++) {
      expect(peak(trace(level(), pressing(10, again)))).toBe(peak(trace(level(), pressing(10))));
    }
  });

  test("a press just after a pad doesn't weaken the launch", () => {
    const pad = level(zone([6, 0], "touch", [launch(17)]));
    for (let tick = 51; tick <= 57; tick++) expect(peak(trace(pad, pressing(tick)))).toBe(peak(trace(pad)));
    expect(peak(trace(pad))).toBeGreaterThan(4.9);
  });

  test("the side of a ground strip kills", () => {
    const result = run({ player, ground: [...ground, { from: 8, to: 30, top: 0.5 }] });
    expect(result).toMatchObject({ outcome: "died", tick: 70 });
  });

  test("falling past the end is no win", () => {
    const strips = [
      { from: -4, to: 6 },
      { from: 10, to: 10.5 },
    ];
    expect(run({ player, ground: strips })).toMatchObject({ outcome: "died", tick: 100 });
  });

  test("an orb takes a press that came a tick early", () => {
    const orb = level(zone([4, 2], "jump", [launch(17)]));
    expect(trace(orb, pressing(10, 29))[30].velocity).toBe(17);
    expect(trace(orb, pressing(10))[30].velocity).toBeLessThan(3);
  });

  test("a gravity pad throws the cube toward its new floor", () => {
    const states = trace(level(zone([6, 0], "touch", [launch(10), { type: "gravity", to: "flip" }])));
    expect(states[50]).toMatchObject({ gravity: 1, velocity: 10, grace: 0 });
    expect(states[51].velocity).toBeGreaterThan(10);
  });
});

describe("a tick", () => {
  test("starts one skin above the start, and stays there on flat ground", () => {
    for (const { bottom } of trace(level())) expect(bottom).toBeCloseTo(SKIN, 8);
  });

  test("a held key jumps on each landing, but fires no orb", () => {
    const states = trace(level(zone([2, 1], "jump", [launch(17)], [2, 2])), () => KEY.jump);
    expect(
      states
        .filter(({ velocity }) => velocity === 11.25)
        .map(({ tick }) => tick)
        .slice(0, 3),
    ).toEqual([1, 50, 99]);
    expect(peak(states)).toBeLessThan(2.4);
  });

  test("a fall is no faster than 30", () => {
    expect(Math.min(...trace({ player: { at: [0, 60] }, ground }).map(({ velocity }) => velocity))).toBe(-30);
  });

  test("a ceiling stops a jump without killing", () => {
    const states = trace(level({ prefab: "block", at: [2, 1.5], size: [9, 1] }), pressing(30));
    expect(peak(states)).toBeCloseTo(0.5 - SKIN, 8);
    expect(states.at(-1).outcome).toBe("won");
  });

  test("flying off upward kills 8 units above everything", () => {
    const result = run(level(zone([1, 0], "touch", [{ type: "gravity", to: "up" }], [1, 3])));
    expect(result.outcome).toBe("died");
    expect(result.at[1]).toBeGreaterThan(11);
    expect(result.at[1]).toBeLessThan(11.5);
  });

  test("plays the same nine million units from the origin", () => {
    const at = (x, y) => ({
      player: { at: [x + 0.05, y] },
      ground: [{ from: x - 4, to: x + 30, top: y }],
      objects: [{ prefab: "block", at: [x + 8, y], size: [3, 2] }],
    });
    const [near, far] = [run(at(0, 0), [46]), run(at(9e6, -9e6), [46])];
    expect(far).toMatchObject({ outcome: "won", tick: near.tick });
    expect(far.at[1] + 9e6).toBeCloseTo(near.at[1], 6);
  });

  test("a start that fits a tunnel exactly is not stuck in its ceiling", () => {
    expect(run(level({ prefab: "block", at: [-2, 1], size: [6, 1] })).outcome).toBe("won");
  });
});

describe("triggers", () => {
  const double = { type: "speed", times: 2 };

  test("touching edges is no overlap", () => {
    expect(run({ ground, objects: [{ prefab: "spike", at: [-1, 0] }] }).outcome).toBe("won");
    expect(run(level({ prefab: "spike", at: [5, 1 + SKIN + 1e-8] })).outcome).toBe("won");
  });

  test("one fires once while it is overlapped, and again after it has been left", () => {
    const strip = level(zone([2, 0], "touch", [{ type: "speed", times: 0.9 }], [20, 0.5]));
    expect(run(strip).factor).toBe(0.9);
    expect(run(strip, [40]).factor).toBeCloseTo(0.81);
  });

  test("one that collects or scales fires once an attempt", () => {
    expect(run(level(zone([2, 0], "touch", [{ type: "collect", score: 3 }], [20, 0.5])), [40]).score).toBe(3);
    expect(run(level(zone([2, 0], "touch", [{ type: "scale", to: 1 }, double], [25, 0.5])), [30]).factor).toBe(2);
  });

  test("each of two in one place fires, and each tile of a row", () => {
    const coin = zone([5, 0], "touch", [{ type: "collect" }]);
    const layer = { at: [8, 0], legend: { o: { trigger: coin.trigger } }, rows: ["ooooo ooooo"] };
    expect(run({ ...level(coin, coin), layers: [layer, layer] }).score).toBe(22);
  });

  test("they fire in file order: layers as they are read, then objects", () => {
    const speed = (effect) => ({ trigger: { on: "touch", do: [{ type: "speed", ...effect }] } });
    const legend = { a: speed({ to: 0.5 }), b: speed({ times: 3 }) };
    const layers = [{ at: [5, 0], cell: [1, 0.5], legend, rows: ["a", "b"] }];
    expect(run({ ...level(), layers }).factor).toBe(1.5);
    expect(run({ ...level({ at: [5, 0], ...speed({ to: 2 }) }), layers }).factor).toBe(2);
  });

  test("a death or a win ends the tick at once", () => {
    const coin = zone([5, 0], "touch", [{ type: "collect" }]);
    expect(run(level(zone([5, 0], "touch", [{ type: "kill" }, { type: "collect" }]), coin)).score).toBe(0);
    expect(run(level(coin, zone([5, 0], "touch", [{ type: "finish" }, { type: "kill" }])))).toMatchObject({
      outcome: "won",
      score: 1,
      tick: 40,
    });
  });

  test("side fires on running into it, and not on landing on it", () => {
    const wall = level(zone([5, 0], "side", [{ type: "kill" }], [10, 1]));
    expect(run(wall)).toMatchObject({ outcome: "died", tick: 40 });
    expect(run(wall, [25]).outcome).toBe("won");
  });

  test("one press fires only the first of two orbs", () => {
    const orb = zone([3, 1], "jump", [double], [2, 3]);
    expect(run(level(orb, orb), [10, 30]).factor).toBe(2);
  });

  test("scale keeps the centre and the floor-side edge", () => {
    const shrink = zone([8, 0], "touch", [{ type: "scale", to: 0.5 }], [1, 4]);
    expect(run(level(shrink), [], 70).at).toEqual([expect.closeTo(7.3), expect.closeTo(SKIN, 6)]);
    const ceiling = { prefab: "block", at: [0, 3], size: [30, 1] };
    const hanging = level(zone([1, 0], "touch", [{ type: "gravity", to: "up" }]), ceiling, shrink);
    expect(run(hanging, [], 70).at).toEqual([expect.closeTo(7.3), expect.closeTo(2.5 - SKIN, 6)]);
  });

  test("growing into a solid kills", () => {
    const scale = (x, to) => zone([x, 0], "touch", [{ type: "scale", to }]);
    const roof = { prefab: "block", at: [6, 0.75], size: [6, 1] };
    expect(run(level(scale(2, 0.5), roof, scale(9, 1))).outcome).toBe("died");
    expect(run(level(scale(2, 0.5), roof, scale(9, 0.7))).outcome).toBe("won");
  });

  test("gravity toward where it already pulls leaves the grace alone", () => {
    expect(trace(level(zone([5, 0], "touch", [{ type: "gravity", to: "down" }])))[40].grace).toBe(6);
  });

  test("speeds that multiply without end stop at the limit", () => {
    const portals = Array.from({ length: 400 }, () => zone([2, 0], "touch", [{ type: "speed", times: 1000 }]));
    expect(run(level(...portals))).toMatchObject({ outcome: "won", factor: 100 });
  });
});

test("an object that removes itself fires once, and adds no score", () => {
  const pad = (...more) => level(zone([6, 0], "touch", [launch(9), ...more], [12, 0.2]));
  const launches = (states) => states.filter(({ velocity }) => velocity === 9).length;
  expect(launches(trace(pad()))).toBeGreaterThan(2);
  expect(launches(trace(pad({ type: "remove" })))).toBe(1);
  expect(run(pad({ type: "remove" }))).toMatchObject({ outcome: "won", score: 0 });
});
