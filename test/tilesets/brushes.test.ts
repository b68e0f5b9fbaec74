import { expect, test } from "vitest";
import * as edit from "../../src/engine/edit/index.ts";
import { GAMES } from "../../src/engine/games/games.ts";
import { MODES } from "../../src/engine/level/index.ts";
import { Bench, BOX, COLUMNS, tile, TILESETS } from "./support.ts";

const land = new Bench({ tilesets: TILESETS }).project.level.tilesets.get("land")!;
const auto =
  (character, layer = 0) =>
  (project, tileset) =>
    edit.addAutoTile(project, tileset, { look: BOX, character, layer });

test.each(MODES)("an auto-tile dresses the # of a %s, and deleting it leaves the level as it played", (mode) => {
  const bench = new Bench({ mode, player: { at: [0, 9] }, layers: [{ rows: ["##"] }] }, { tilesets: TILESETS });
  const prefab = GAMES[mode].defaults.legend["#"];
  expect(bench.write(auto("#")).project.data.layers).toEqual([
    { legend: { "#": { prefab, look: BOX } }, rows: ["##"] },
  ]);
  expect(new Bench({ mode }, bench.gameText).swatches.brushes).toMatchObject([
    { look: BOX, role: "solid", character: "#" },
  ]);
  expect([bench.problems, edit.characterForAuto(bench.project, 0)]).toEqual([[], "*"]);
  bench.write((project, tileset) => edit.deleteBrush(project, tileset, BOX));
  expect([bench.project.data.layers[0].legend, bench.project.game]).toEqual([{ "#": prefab }, { tilesets: TILESETS }]);
});

test("an auto-tile plays as its character did, and makes a layer if there is none", () => {
  const bench = new Bench({ mode: "platformer", tilesets: TILESETS }).write(auto("~", { name: "tiles" }));
  expect(bench.project.data.layers).toEqual([{ name: "tiles", legend: { "~": { prefab: "water", look: BOX } } }]);
  expect(bench.text).toContain('\n      "legend": {\n        "~": {');
});

test("marked tiles suggest a layout, or a table if they lie apart", () => {
  const marked = (width, height) => edit.tilesBetween(COLUMNS, 65, 65 + (height - 1) * COLUMNS + width - 1);
  const layouts = [marked(1, 1), marked(3, 3), marked(4, 4), marked(12, 4)].map((tiles) => edit.layoutFor(land, tiles));
  expect(layouts).toEqual(["box", "box", "edges", "blob"].map((layout) => ({ layout, first: 65 })));
  expect([edit.firstThatFits(land, "blob", 4095), edit.firstThatFits({ ...land, columns: 8 }, "blob", 0)]).toEqual([
    60 * 64 + 52,
    undefined,
  ]);
  expect(edit.tableFor(land, marked(3, 3))).toBeUndefined();
  const tiles = edit.writtenTable(edit.tableFor(land, [0, 2, 4, 128, 130, 132, 256, 258, 260])!);
  expect(edit.autoTilesIn(["###", "###", "###"], { ...BOX, tiles }, land)).toEqual([
    [0, 2, 4],
    [128, 130, 132],
    [256, 258, 260],
  ]);
});

test("the table has each of the 47 cases once, and a layout that is made one shows the same", () => {
  expect([edit.ALL_CASES.length, new Set(edit.ALL_CASES).size]).toEqual([47, 47]);
  const rows = [" ###  # #", "#####  ##", "## ## # #", " ####    "];
  for (const layout of ["box", "edges", "blob"] as const) {
    const tiles = edit.writtenTable(edit.tableOf({ ...BOX, layout }, land));
    expect(edit.autoTilesIn(rows, { ...BOX, tiles }, land)).toEqual(edit.autoTilesIn(rows, { ...BOX, layout }, land));
  }
});

test("a change of an animation reaches all that shows it, and deleting it leaves its first frame", () => {
  const look = { ...tile(3, 1), fps: 8 };
  const level = {
    layers: [{}],
    objects: [
      { at: [0, 3], look: { ...look, size: [2, 2] } },
      { at: [1, 3], look: tile(1, 3) },
    ],
  };
  const bench = new Bench(level, { tilesets: TILESETS, player: { looks: { run: look } } });
  bench.write((project, tileset) => edit.addAnimation(project, tileset, look, "hazard")).paint(look, [[4, 0]]);
  const { data, game } = bench.write((project, tileset) =>
    edit.changeBrush(project, tileset, look, { fps: 2 }),
  ).project;
  const slow = { ...look, fps: 2 };
  expect(data.layers[0].legend).toEqual({ "*": { prefab: "spike", look: slow } });
  expect(data.objects.map((object) => object.look)).toEqual([{ ...slow, size: [2, 2] }, tile(1, 3)]);
  expect(game.player.looks.run).toEqual(slow);
  expect(game.tilesets.land.palette.brushes).toEqual([
    { role: "hazard", look: { type: "tile", frames: [3, 1], fps: 2 } },
  ]);
  bench.write((project, tileset) => edit.deleteBrush(project, tileset, slow));
  expect([bench.project.data.layers[0].legend["*"], bench.swatches.brushes]).toEqual([
    { prefab: "spike", look: tile(3) },
    [],
  ]);
});

test("objects, ground and prefabs take a look, and play as before", () => {
  const bench = new Bench({
    tilesets: TILESETS,
    ground: [{ from: 0, to: 9 }],
    objects: [
      { prefab: "spike", at: [3, 0] },
      { prefab: "coin", at: [5, 0] },
    ],
  });
  bench.write((project) =>
    edit.dressSelection(
      project,
      [
        { type: "objects", index: 0 },
        { type: "ground", index: 0 },
      ],
      BOX,
    ),
  );
  for (const frame of [1, 2]) bench.write((project) => edit.dressPrefab(project, "coin", tile(frame)));
  const { data, level } = bench.project;
  expect(data.prefabs).toEqual({ coin: { prefab: "coin", look: tile(2) } });
  expect([...level.ground, ...level.objects].map(({ kind }) => [kind.look.type, kind.trigger?.do[0]?.type])).toEqual([
    ["auto", undefined],
    ["auto", "kill"],
    ["tile", "collect"],
  ]);
});

test("the player's looks go to the game file only if its sheet is there, and a level's own start from the game's", () => {
  const dress = (pose, look?) => (project, tileset) => edit.dressPlayer(project, tileset, pose, look);
  const shared = new Bench({}, { mode: "platformer", tilesets: TILESETS }).write(dress("idle", tile(0)));
  expect([shared.project.data, shared.project.game.player]).toEqual([{}, { looks: { idle: tile(0) } }]);
  const own = new Bench({ tilesets: TILESETS }, shared.gameText).write(dress("run", tile(1, 2)));
  expect([own.project.data.player, own.gameText]).toEqual([
    { looks: { idle: tile(0), run: tile(1, 2) } },
    shared.gameText,
  ]);
  expect(shared.write(dress("idle")).project.level.player.poses).toBeUndefined();
  const cave = new Bench({ mode: "explorer" }, shared.gameText).write(dress("idle", tile(0)));
  expect(cave.project.data.player).toEqual({ looks: { idle: { ...tile(0), size: [2, 2] } } });
});

test("a tileset gets a free name, and its grid only the fields that it needs", () => {
  const bench = new Bench({}, { tilesets: TILESETS });
  const names = ["Land (16x16).PNG", "tileset_cave.png", "0x72.png"].map((file) =>
    edit.nameForSheet(bench.project, file),
  );
  expect(names).toEqual(["land-2", "cave", "tiles"]);
  bench.write(() => edit.addTileset("land", "land.png", { tile: [4, 4], margin: 1, spacing: 0 }, "level"));
  expect(bench.project.data.tilesets).toEqual({ land: { path: "land.png", tile: [4, 4], margin: 1 } });
  bench.write((project, tileset) => edit.changeGrid(project, tileset, { tile: [4, 8], margin: 0, spacing: 2 }));
  expect(bench.project.data.tilesets).toEqual({ land: { path: "land.png", tile: [4, 8], spacing: 2 } });
  const { project } = bench.write(edit.removeTileset);
  expect([project.data, edit.removeTileset(project, project.level.tilesets.get("land")!)]).toEqual([{}, undefined]);
});
