import { expect, test } from "vitest";
import { routeOf } from "../../src/engine/games/shared/keys";
import { World } from "../../src/engine/physics/world";
import { stillOf } from "../../src/engine/session/still";
import { read } from "../level/support";
import { rapier } from "../support/play";
import { sheet, tile, TILESETS } from "./support";

const [BLACK, WHITE, TUFT] = [0, 1, 2];

const paint = (index, x, y) => (index === BLACK ? [4, 4, 8, 255] : [250, 250, 250, index === TUFT && y < 2 ? 0 : 255]);

function screenOf(fields, depth = "none", rows = 24) {
  const { level } = read({ tilesets: TILESETS, ...fields }, { "land.png": sheet({ paint }) });
  const lines = stillOf(
    new World(level, rapier),
    routeOf([]),
    0,
    { columns: 60, rows },
    { renderer: "braille", depth },
  );
  return lines.slice(1).join("\n");
}

const wall = (more) => ({
  at: [-60, -40],
  cell: [1, 1],
  legend: { w: { look: tile(WHITE) } },
  rows: Array(90).fill("w".repeat(140)),
  ...more,
});

test.each(["runner", "explorer", "platformer"])(
  "in a %s, a backdrop and a front layer take no dot from what plays",
  (mode) => {
    const level = { mode, player: { look: tile(WHITE) }, objects: [{ prefab: "spike", at: [4, 0], look: tile(TUFT) }] };
    const layers = [wall({ parallax: [0.5, 0.5] }), wall({ parallax: [1.5, 1], front: true })];
    expect(screenOf({ ...level, layers })).toBe(screenOf(level));
    expect(screenOf({ ...level, layers }, "24-bit")).toContain("48;2;40;40;40m");
    expect(screenOf(level)).not.toBe(screenOf({ ...level, player: { look: tile(TUFT) } }));
  },
);

test("a solid fills its cells though its tile is black, or its layer unseen", () => {
  const withBlock = (entry, more) => ({
    mode: "platformer",
    layers: [{ at: [3, 0], legend: { x: entry }, rows: ["xx"], ...more }],
  });
  const plain = screenOf(withBlock("block"));
  expect(screenOf(withBlock({ solid: true, look: tile(BLACK) }))).toBe(plain);
  expect(screenOf(withBlock({ solid: true, look: tile(WHITE) }, { opacity: 0 }))).toBe(plain);
  const [scenery, nothing] = [{ look: tile(WHITE) }, { color: "transparent" }].map((entry) =>
    screenOf(withBlock(entry)),
  );
  expect(new Set([plain, scenery, nothing]).size).toBe(3);
});

test("in few rows, the kit's tiles are its signs, and water ripples", () => {
  const things = (look) =>
    ["ladder", "key", "goal", "water"].map((prefab, index) => ({ prefab, at: [3 + 3 * index, 0], size: [1, 1], look }));
  const [plain, drawn] = [undefined, tile(WHITE)].map((look) =>
    screenOf({ mode: "platformer", objects: things(look) }, "none", 13),
  );
  expect([drawn, drawn.includes("├┤")]).toEqual([plain, true]);
});

test("a dark background is kept, and a bright one darkened", () => {
  expect(screenOf({ background: "#1b1f3b" }, "24-bit")).toContain("48;2;27;31;59m");
  expect(screenOf({ background: "white" }, "24-bit")).toContain("48;2;46;46;46m");
});
