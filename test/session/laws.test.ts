import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { viewOf } from "../../src/engine/draw/camera";
import { RunnerAttempt } from "../../src/engine/games/runner/attempt";
import { sceneOf } from "../../src/engine/games/runner/scene";
import { KEY, TAP } from "../../src/engine/games/shared/keys";
import { boxOf } from "../../src/engine/physics/body";
import { KEYS } from "../../src/engine/session/input/states";
import { worldOf } from "../support/play";
import { openGame } from "../support/session";

const BYTES = { space: " ", up: "\x1b[A", enter: "\r", escape: "\x1b[27u" };
const keys = [...new Set(Object.values(KEYS.runner).flatMap(Object.keys))].filter((key) => key !== "q" && key !== "l");

test("no order of keys passes an obstacle, or counts an attempt twice", async () => {
  const curtain = { at: [5, 0], size: [0.05, 50], trigger: { on: "touch", do: [{ type: "kill" }] } };
  const inputs = fc.constantFrom(...keys.map((key) => BYTES[key] ?? key), "\x1b[O", "\x1b[?3u", "\x1b[32;1:3u");
  const strokes = fc.array(fc.tuple(inputs, fc.constantFrom(0, 1, 5, 20, 45)), { minLength: 20, maxLength: 80 });
  const visited = new Set();
  await fc.assert(
    fc.asyncProperty(strokes, async (list) => {
      const game = await openGame({ a: { ground: [{ from: -4, to: 9 }], objects: [curtain] } });
      // Each attempt that has been played for a tick, and is over, counts once.
      const played = new Set();
      const check = () => {
        const { attempt, attempts, state } = game.play;
        visited.add(state);
        expect(attempt.actor.centre).toBeLessThan(4.7);
        expect(attempts).toBe(1 + played.size - Number(played.has(attempt)));
        expect(state.includes("dying")).toBe(attempt.actor.outcome === "died");
      };
      for (const [input, ticks] of list) {
        game.type(input);
        check();
        for (let tick = 0; tick < ticks; tick++) {
          if (game.play.state === "playing") played.add(game.play.attempt);
          game.wait(1);
          check();
        }
      }
    }),
    { numRuns: 60 },
  );
  expect([...visited].sort()).toEqual(["dying", "paused", "paused-dying", "playing"]);
});

const zone = (x, effects) => ({ at: [x, -50], size: [1, 100], trigger: { on: "touch", do: effects } });
const violent = JSON.stringify({
  ground: [{ from: -4, to: 150 }],
  objects: [
    { prefab: "block", at: [0, 40], size: [150, 1] },
    zone(5, [{ type: "launch", speed: 40 }]),
    zone(30, [{ type: "gravity", to: "up" }]),
    zone(50, [{ type: "speed", times: 2.5 }]),
    zone(60, [{ type: "launch", speed: 25 }]),
    zone(95, [{ type: "gravity", to: "down" }]),
  ],
});
const samples = new URL("../samples/", import.meta.url);
const texts = readdirSync(samples)
  .filter((name) => name.endsWith(".level.json"))
  .map((name) => readFileSync(new URL(name, samples), "utf8"));

test("the player and the next two seconds are in view, from 80×10 to 300×80", () => {
  const sizes = fc.record({ columns: fc.integer({ min: 80, max: 300 }), rows: fc.integer({ min: 9, max: 79 }) });
  const levels = fc.oneof(fc.constant(violent), fc.constantFrom(...texts));
  fc.assert(
    fc.property(levels, sizes, fc.array(fc.nat(300)), (text, size, presses) => {
      const attempt = new RunnerAttempt(worldOf(text));
      const seen = [];
      while (attempt.actor.outcome === "running") {
        attempt.tick(presses.includes(attempt.actor.tick) ? TAP : 0, size);
        const { camera } = sceneOf(attempt, size, { afterwards: 0, checkpoints: [], markColor: 0 });
        seen.push({ box: boxOf(attempt.actor), view: viewOf(camera, size) });
      }
      const lost = seen.filter(({ box, view }, tick) => {
        const later = seen[tick + 120]?.box ?? box;
        return box.left < view.left || later.right > view.right || box.bottom < view.bottom || box.top > view.top;
      });
      expect(lost.slice(0, 1)).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

function topsOf(level, isHeld) {
  const attempt = new RunnerAttempt(worldOf(level));
  return Array.from({ length: 400 }, () => {
    attempt.tick(isHeld ? KEY.jump : 0, { columns: 125, rows: 12 });
    return attempt.cameraIn({ columns: 125, rows: 12 }).top;
  });
}

test("jumps on flat ground leave the camera still", () => {
  expect(new Set(topsOf({ ground: [{ from: -4, to: 90 }] }, true)).size).toBe(1);
});

test("when gravity turns, the camera goes only toward the new floor", () => {
  const objects = [{ prefab: "block", at: [0, 8], size: [90, 1] }, zone(5, [{ type: "gravity", to: "up" }])];
  const tops = topsOf({ ground: [{ from: -4, to: 90 }], objects }, false);
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  expect(tops.at(-1)).toBeGreaterThan(9);
});
