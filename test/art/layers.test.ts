import fc from "fast-check";
import { expect, test } from "vitest";
import { gameOf } from "../../src/engine/games/games";
import { replay } from "../../src/engine/games/shared/game";
import { routeOf } from "../../src/engine/games/shared/keys";
import { World } from "../../src/engine/physics/world";
import { fingerprintOf } from "../../src/engine/session/fingerprint";
import { workOut } from "../../src/engine/solve/core/work";
import { searchProof } from "../../src/engine/solve/service/proof-search";
import { anyCave } from "../cave/any-cave";
import { clean, codesOf, filesOf } from "../level/support";
import { coursedLevel } from "../platformer/any-level";
import { anyLevel } from "../solve/levels";
import { levelOf, rapier } from "../support/play";
import { auto, drawn, FILES, imagesIn, tile, tileIn, TILESETS } from "./support";

const MODES = ["runner", "explorer", "platformer"];

const layerOf = (index, more = {}) => ({
  cell: [1, 1],
  at: [0, 3],
  legend: { x: { look: tile(index) } },
  rows: ["x"],
  ...more,
});

const withLayers = (mode, layers, more = {}) =>
  clean(
    { mode, tilesets: TILESETS, layers, ...more, objects: [{ prefab: "coin", at: [9, 0], look: tile(50) }] },
    FILES,
  );

test.each(MODES)("in a %s, the backdrop is behind the ground, and the front over the player", (mode) => {
  const layers = [layerOf(1, { front: true, opacity: 0.5 }), layerOf(2, { parallax: [0.5, 1] }), layerOf(3)];
  const level = withLayers(mode, layers, { player: { look: tile(60) }, ground: [{ from: 0, to: 12, look: tile(40) }] });
  const attempt = gameOf(level).attemptAt(new World(level, rapier));
  const { list } = attempt.sceneIn({ columns: 80, rows: 24 }, { afterwards: 0, checkpoints: [], markColor: 255 });
  expect(imagesIn(list).map(tileIn)).toEqual([2, 40, 3, 50, 60, 1]);
  expect(imagesIn(list).map(({ opacity = 1 }) => opacity)).toEqual([1, 1, 1, 1, 1, 0.5]);
});

test("parallax moves a layer in play, and not on the canvas", () => {
  const level = withLayers("platformer", [layerOf(1, { at: [10, 3], parallax: [0.25, 0] })]);
  const cornerIn = (left, bottom, hasParallax) => {
    const { bounds } = imagesIn(drawn(level, { hasParallax }, { left, bottom, right: left + 20, top: bottom + 10 }))[0];
    return [bounds.left - left, bounds.bottom - bottom];
  };
  expect([cornerIn(0, 0, true), cornerIn(32, 50, true), cornerIn(8, 2, false)]).toEqual([
    [10, 3],
    [2, 3],
    [2, 1],
  ]);
});

test("a layer that repeats fills the picture anywhere, with no edges between its copies", () => {
  const layer = { parallax: [0.5, 1], repeat: true, legend: { x: { look: auto({ layout: "edges" }) } }, rows: ["xxx"] };
  const level = withLayers("platformer", [layer]);
  for (const left of [-1000, 5001]) {
    const images = imagesIn(drawn(level, { hasParallax: true }, { left, right: left + 10, bottom: 0, top: 1 }));
    expect(new Set(images.map(tileIn))).toEqual(new Set([38]));
    expect(images.map(({ bounds }) => bounds.left - images[0].bounds.left)).toEqual(images.map((_, index) => index));
    expect([images[0].bounds.left <= left, images.at(-1).bounds.right >= left + 10]).toEqual([true, true]);
  }
  expect(codesOf({ layers: [{ repeat: true, rows: ["#"], at: [5, 0] }] })).toEqual(["no-effect"]);
});

test("a layer plays though it is unseen, in front, or has a parallax of 1", () => {
  const level = clean({ layers: [{ at: [5, 0], rows: ["^"], opacity: 0, front: true, parallax: [1, 1] }] });
  expect(replay(gameOf(level), new World(level, rapier), routeOf([]), 600).outcome).toBe("died");
});

/** Scenery that would change everything if it played, on a grid of its own. */
const HOSTILE = {
  parallax: [0.5, 1],
  at: [-40.3, -20.3],
  legend: { a: "block", b: "spike", c: "goal", d: "coin", e: "water", f: "walker", g: "ladder", h: "key" },
  rows: Array.from({ length: 45 }, (_, row) => "abcdefgh".repeat(14).slice(row % 8)),
};

const dressed = (data) => ({
  ...data,
  background: "navy",
  tilesets: TILESETS,
  player: { ...data.player, looks: { run: { ...tile(1), size: [9, 9] } } },
  ground: data.ground?.map((strip) => ({ ...strip, look: auto() })),
  layers: [HOSTILE, ...(data.layers ?? []).map((layer) => ({ ...layer, opacity: 0, front: true })), HOSTILE],
});

function outcomeOf(level) {
  const search = searchProof(new World(level, rapier), "", 0);
  workOut(search.stages[0], search.effort, 40_000);
  return { ...search.report(true), fingerprint: fingerprintOf(level), bounds: level.bounds };
}

test.each([
  ["runner", anyLevel],
  ["cave", anyCave],
  ["platformer", fc.nat(10_000).map((seed) => coursedLevel(seed, [30, 12]))],
])("art and scenery change no verdict, run or best of a %s", { timeout: 120_000 }, (_, any) => {
  const law = fc.property(any, (data) => {
    const levels = [levelOf(data), levelOf(dressed(data), filesOf(FILES))];
    const [plain, artful] = levels.map(outcomeOf);
    expect([artful.fingerprint, artful.bounds]).toEqual([plain.fingerprint, plain.bounds]);
    if (![plain.verdict, artful.verdict].includes("undecided")) expect(artful.verdict).toBe(plain.verdict);
    const [one, other] = levels.map((level) => {
      const { outcome, tick, centre, bottom, score } = replay(
        gameOf(level),
        new World(level, rapier),
        routeOf(plain.inputs),
        1200,
      );
      return [outcome, tick, centre, bottom, score];
    });
    expect(other).toEqual(one);
  });
  fc.assert(law, { numRuns: 8 * Number(process.env.RUNS ?? 1) });
});
