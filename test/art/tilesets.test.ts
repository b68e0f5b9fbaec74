import { expect, test } from "vitest";
import { checkPrefabFile } from "../../src/engine/read/prefab-files";
import { readGame } from "../../src/engine/read/game-file";
import { clean, filesOf, png, problemsOf, read, withObject } from "../level/support";
import { auto, drawn, FILES, imagesIn, pixelOf, sheet, tile, tileIn, TILESETS } from "./support";

const looking = (look, tilesets = TILESETS) => withObject({ look }, { tilesets });

test("tiles count row by row, between the margin and the spacing", () => {
  const grid = { tile: [3, 2], margin: 2, spacing: 1 };
  const files = { "land.png": sheet({ columns: 5, rows: 3, ...grid }) };
  const level = clean(looking(tile(7), { land: { path: "land.png", ...grid } }), files);
  expect(level.tilesets.get("land")).toMatchObject({ columns: 5, count: 15 });
  const [{ picture }] = imagesIn(drawn(level));
  expect([...picture.rgba]).toEqual([0, 1].flatMap((y) => [0, 1, 2].flatMap((x) => pixelOf(7, x, y))));
});

test("frames follow each other at their rate", () => {
  const level = clean(looking({ ...tile(3, 4, 5), fps: 10 }), FILES);
  const shown = [0, 5, 6, 12, 17, 18].map((tick) => tileIn(imagesIn(drawn(level, { tick }))[0]));
  expect(shown).toEqual([3, 3, 4, 5, 5, 3]);
});

test("a look with a size stands on the middle of its box, flips with it, and changes no bounds", () => {
  const look = { ...tile(0), size: [3, 2], offset: [0.5, 0] };
  const boundsOf = (flip) => {
    const level = clean(withObject({ look, flip }, { tilesets: TILESETS }), FILES);
    expect(level.bounds.top).toBe(1);
    // From a view that holds only the part beyond the box.
    const view = flip ? { left: 3.6, right: 3.9, bottom: -1, top: -0.5 } : { left: 7, right: 8, bottom: 1.5, top: 2 };
    return imagesIn(drawn(level, {}, view))[0].bounds;
  };
  expect(boundsOf(undefined)).toEqual({ left: 4.5, bottom: 0, right: 7.5, top: 2 });
  expect(boundsOf("xy")).toEqual({ left: 3.5, bottom: -1, right: 6.5, top: 1 });
});

test.each([
  ["missing-picture", '"land.png"', "is not there", tile(0), {}],
  ["missing-picture", '"land.png"', "is not a PNG", auto(), { "land.png": Uint8Array.of(1, 2, 3) }],
  ["missing-picture", '"land.png"', "is a broken PNG", tile(0), { "land.png": sheet().slice(0, 60) }],
  [
    "missing-tile",
    "[4,4]",
    "no tile of 4×4 fits",
    tile(0),
    { "land.png": sheet({ columns: 1, rows: 1, tile: [3, 3] }) },
  ],
  ["missing-tile", "72", "whose last is 71", tile(71, 72), FILES],
  ["missing-tile", "99", "tile 99", { ...tile(0), on: [99] }, FILES],
  ["missing-tile", "36", "12×4 tiles from tile 36", auto({ first: 36 }), FILES],
  ["missing-tile", "10", "3×3 tiles from tile 10", auto({ layout: "box", first: 10 }), FILES],
  ["missing-tile", "80", "tile 80", auto({ tiles: { alone: 1, n: 80 } }), FILES],
  ["unknown-tileset", '"lnad"', 'did you mean "land"', { ...tile(0), tileset: "lnad" }, FILES],
])("%s at %s says %j, and the shape is drawn", (code, text, message, look, files) => {
  expect(problemsOf(looking(look), files)).toEqual([[code, text, expect.stringContaining(message)]]);
  const { level, problems } = read(looking(look), files);
  expect([problems[0].severity, drawn(level).map(({ type }) => type)]).toEqual(["warning", ["box", "box"]]);
});

test("one sheet that is cut in ever more ways comes to the limit of pixels", () => {
  const files = {
    "land.png": png({ width: 4096, height: 1024, depth: 1, type: 0, rows: Array(1024).fill(Array(512).fill(0)) }),
  };
  const tilesets = Object.fromEntries(
    Array.from({ length: 17 }, (_, index) => [`t${index}`, { path: "land.png", tile: [4096 - index, 1024] }]),
  );
  expect(problemsOf({ tilesets }, files)).toEqual([
    ["missing-picture", '"land.png"', expect.stringContaining("past the limit")],
  ]);
});

test("a slip in one tileset is one error, and spares the others", () => {
  const tilesets = { land: { path: "land.png", tile: "4" }, other: TILESETS.land };
  const level = {
    tilesets,
    objects: [tile(1), { ...tile(2), tileset: "other" }].map((look) => ({ at: [5, 0], look })),
  };
  expect(problemsOf(level, FILES).map(([code]) => code)).toEqual(["invalid-value"]);
  expect(imagesIn(drawn(read(level, FILES).level)).map(tileIn)).toEqual([2]);
});

test("a key of `tiles` that names no neighbours is an error there", () => {
  expect(problemsOf(looking(auto({ tiles: { north: 1 } })), FILES)).toEqual([
    ["invalid-value", expect.anything(), expect.stringContaining("n, ne, e")],
  ]);
});

const shifted = (by) => sheet({ paint: (index, x, y) => pixelOf(index + by, x, y) });

const GAME = {
  "eightdot.json": { background: "#102030", tilesets: { game: { path: "game.png", tile: [2, 2] } } },
  "kit/a.prefabs.json": {
    tilesets: TILESETS,
    prefabs: { tuft: { look: tile(1) }, own: { look: { ...tile(0), tileset: "game" } } },
  },
  "kit/land.png": shifted(100),
  "game.png": shifted(50),
  ...FILES,
};

test("a prefab file's sheet is found from its own folder, and the level's own hides it", () => {
  const level = { use: ["kit/a.prefabs.json"], objects: ["tuft", "own"].map((prefab) => ({ prefab, at: [5, 0] })) };
  expect(imagesIn(drawn(clean(level, GAME))).map(tileIn)).toEqual([101, 50]);
  expect(imagesIn(drawn(clean({ ...level, tilesets: TILESETS }, GAME))).map(tileIn)).toEqual([1, 50]);
});

test("the game file gives the background and the first tileset", () => {
  const level = clean({ use: ["kit/a.prefabs.json"], tilesets: { mine: TILESETS.land } }, GAME);
  expect([...level.tilesets.keys()]).toEqual(["game", "mine", "land"]);
  expect(level).toMatchObject({ background: 0x102030ff, pixelsPerUnit: [2, 2] });
  expect(clean({ background: "red" }, GAME).background).toBe(0xff0000ff);
});

test("a file that is checked by itself may name a level's tileset, but not a tile past its own", () => {
  const looks = [{ ...tile(0), tileset: "theirs" }, tile(72)];
  const prefabs = JSON.stringify({ tilesets: TILESETS, prefabs: { a: { look: looks[0] }, b: { look: looks[1] } } });
  const game = JSON.stringify({ tilesets: TILESETS, player: { looks: { idle: looks[0], run: looks[1] } } });
  for (const problems of [checkPrefabFile(prefabs, filesOf(FILES)), readGame(game, filesOf(FILES)).problems])
    expect(problems.map(({ code }) => code)).toEqual(["missing-tile"]);
});
