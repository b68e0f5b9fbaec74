import { expect, test } from "vitest";
import { gameOf } from "../../src/engine/games/games";
import { KEY } from "../../src/engine/games/shared/keys";
import { World } from "../../src/engine/physics/world";
import { read } from "../level/support";
import { rapier } from "../support/play";
import { FILES, imagesIn, sheet, tile, tileIn, TILESETS } from "./support";

const POSES = ["idle", "run", "jump", "fall", "climb", "dash"];
const LOOKS = Object.fromEntries(POSES.map((pose, index) => [pose, tile(index)]));
const SIZE = { columns: 80, rows: 24 };

function playing(mode, player, more = {}, files = FILES) {
  const { level } = read({ mode, tilesets: TILESETS, player, ...more }, files);
  const attempt = gameOf(level).attemptAt(new World(level, rapier));
  return (keys, ticks) => {
    for (let tick = 0; tick < ticks; tick++) attempt.tick(keys, SIZE);
    return imagesIn(attempt.sceneIn(SIZE, { afterwards: 0, checkpoints: [], markColor: 255 }).list);
  };
}

test.each(["platformer", "explorer"])("a %s's player has a look for each thing that it does", (mode) => {
  const after = playing(
    mode,
    { looks: LOOKS, dash: 2 },
    { objects: [{ prefab: "ladder", at: [-4, 0], size: [2, 9] }] },
  );
  const seen = (keys, ticks) => after(keys, ticks).map((item) => POSES[tileIn(item)] + (item.flipX ? " left" : ""))[0];
  expect([
    seen(0, 3),
    seen(KEY.right, 3),
    seen(KEY.jump, 5),
    seen(KEY.jump, 25),
    seen(KEY.dash, 2),
    seen(0, 90),
    seen(KEY.left, 5),
    seen(KEY.left, 90),
    seen(KEY.up, 10),
  ]).toEqual([
    "idle",
    "run",
    "jump",
    "fall",
    "dash",
    "idle",
    "run left",
    expect.stringContaining("left"),
    "climb left",
  ]);
});

test("a runner runs, rises and falls, and spins only without poses", () => {
  const [posed, plain] = [playing("runner", { looks: LOOKS }), playing("runner", { look: tile(9) })];
  const shown = [posed(0, 3), posed(KEY.jump, 5), posed(0, 30)].map(([item]) => [POSES[tileIn(item)], item.angle]);
  expect(shown).toEqual([
    ["run", 0],
    ["jump", 0],
    ["fall", 0],
  ]);
  plain(0, 3);
  expect(plain(KEY.jump, 5)[0].angle).not.toBe(0);
});

test("a pose that is left out is `look`, and else the nearest pose", () => {
  const falling = (player) => tileIn(playing("platformer", { at: [0, 5], ...player })(0, 5)[0]);
  expect([
    falling({ look: tile(9), looks: { idle: tile(0), jump: tile(2) } }),
    falling({ looks: { idle: tile(0), jump: tile(2) } }),
    falling({ looks: { idle: tile(0) } }),
  ]).toEqual([9, 2, 0]);
});

test("the player's tiles have the level's pixels, and stand on the middle of its feet", () => {
  const tilesets = { ...TILESETS, hero: { path: "hero.png", tile: [8, 12] } };
  const files = { ...FILES, "hero.png": sheet({ columns: 1, rows: 1, tile: [8, 12] }) };
  const { level } = read({ mode: "platformer", tilesets, player: { look: { ...tile(0), tileset: "hero" } } }, files);
  expect(level.player.kind.size).toEqual([0.75, 0.875]);
  expect(level.player.kind.look.place).toEqual({ left: -0.625, bottom: 0, right: 1.375, top: 3 });
});

test.each(["platformer", "explorer"])("in a %s, a switch shows its `on` frames", (mode) => {
  const after = playing(
    mode,
    {},
    { objects: [{ prefab: "switch", at: [2, 0], size: [3, 3], look: { ...tile(1), on: [2] } }] },
  );
  expect([after(0, 1), after(KEY.right, 30)].map(([item]) => tileIn(item))).toEqual([1, 2]);
});
