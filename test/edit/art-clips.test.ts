import { expect, test } from "vitest";
import { backHome, copy, draftOfClip, readClip } from "../../src/engine/edit/clipboard/clip.ts";
import { contentsOf, paste, thingsIn } from "../../src/engine/edit/clipboard/paste.ts";
import { flip } from "../../src/engine/edit/transform.ts";
import { applyOperations } from "../../src/engine/json/edit/operations.ts";
import { filesOf, png, read } from "../level/support.ts";

const SHEET = png({
  width: 3,
  height: 3,
  rows: [0, 1, 2].map((y) => [0, 1, 2].flatMap((x) => [3 * y + x, 0, 0, 255])),
});
const sheet = (path, more = {}) => ({ path, tile: [1, 1], ...more });
const tile = (tileset, frame = 1) => ({ look: { type: "tile", tileset, frames: [frame] } });
const ROCK = { solid: true, look: { type: "auto", tileset: "land", layout: "box" } };

const FILES = {
  "kit/a.prefabs.json": { tilesets: { things: sheet("../art/things.png") }, prefabs: { jar: tile("things") } },
  "art/land.png": SHEET,
  "art/things.png": SHEET,
};
const SOURCE = {
  ground: [],
  use: ["kit/a.prefabs.json"],
  tilesets: { land: sheet("art/land.png"), unused: sheet("art/land.png", { margin: 1 }) },
  layers: [{ at: [4, 4], legend: { "#": ROCK, f: tile("land") }, rows: ["f  ", "## ", "###"] }],
  objects: [{ prefab: "jar", at: [9, 4] }],
};
const source = read(SOURCE, FILES);
const TEXT = copy(source, contentsOf(source.level), "one");

function pasted(level, folder, files = {}, text = TEXT) {
  const draft = read({ ground: [], ...level }, files);
  const edit = paste(draft, draftOfClip(readClip(text, folder, draft)), [0, 20]);
  return applyOperations(draft.data, edit.operations);
}
const namesIn = ({ prefabs, layers }) =>
  [prefabs.jar, ...Object.values(layers[0].legend)].map(({ look }) => look.tileset);

test("a paste in another folder declares the sheets that it needs, and no others", () => {
  expect(pasted({}, "two/deep").tilesets).toEqual({
    land: sheet("../../one/art/land.png"),
    things: sheet("../../one/art/things.png"),
  });
  const above = { "one/art/land.png": SHEET, "one/art/things.png": SHEET };
  const { level } = read(pasted({}, "."), above);
  expect(thingsIn(level).map(({ kind }) => kind.look.type)).toEqual(
    thingsIn(source.level).map(({ kind }) => kind.look.type),
  );
});

test("a sheet that the level has is used under its name there, and a name that is taken is left alone", () => {
  const tilesets = { earth: sheet("./one/art/land.png", { margin: 0 }), things: sheet("mine.png") };
  const data = pasted({ tilesets }, ".");
  expect(data.tilesets).toEqual({ ...tilesets, "things-2": sheet("one/art/things.png") });
  expect(namesIn(data)).toEqual(["things-2", "earth", "earth"]);
});

test("a sheet of the game file is not declared again, but the same picture on another grid is", () => {
  const game = { tilesets: { land: sheet("art/land.png"), things: sheet("art/things.png", { spacing: 1 }) } };
  expect(Object.keys(pasted({}, "one", { "eightdot.json": game }).tilesets)).toEqual(["things-2"]);
});

test("a ground strip brings its sheet or its picture", () => {
  const ground = [
    { from: 0, to: 4, look: ROCK.look },
    { from: 5, to: 6, look: { type: "image", path: "art/things.png" } },
  ];
  const draft = read({ tilesets: SOURCE.tilesets, ground }, FILES);
  const data = pasted({}, ".", {}, copy(draft, contentsOf(draft.level), "one"));
  expect([data.tilesets.land.path, data.ground[1].look.path]).toEqual(["one/art/land.png", "one/art/things.png"]);
});

test("back in its own level, a clip follows a sheet that has moved", () => {
  const draft = read({ ...SOURCE, tilesets: { land: sheet("art/moved.png") } }, FILES);
  const clip = draftOfClip(backHome(readClip(TEXT, "one", draft), draft));
  const { operations } = paste(draft, clip, [0, 20], { isHome: true });
  expect(applyOperations(draft.data, operations).tilesets).toEqual(draft.data.tilesets);
});

test.each([
  [{ parallax: [0.5, 1], repeat: true }, "Rock"],
  [{ opacity: 0.5, front: true }, "Mist"],
])("tiles of a layer with %j get such a layer, and a second paste joins them there", (look, name) => {
  const from = read({ ground: [], layers: [{ name, at: [4, 4], ...look, rows: ["##"] }] });
  const text = copy(from, contentsOf(from.level), ".");
  const once = pasted({ layers: [{ name: "Rock", at: [4, 0], rows: ["#"] }] }, ".", {}, text);
  expect(once.layers).toMatchObject([{ rows: ["#"] }, { ...look, rows: ["##"] }]);
  const twice = pasted({ layers: [once.layers[0], { ...once.layers[1], at: [4, 25] }] }, ".", {}, text);
  expect(twice.layers).toMatchObject([{ rows: ["#"] }, { ...look, rows: ["##", "##"] }]);
});

test("rock is not pasted into a backdrop, where it would not play", () => {
  const from = read({ ground: [], layers: [{ name: "Rock", at: [4, 4], rows: ["##"] }] });
  const backdrop = { name: "Rock", parallax: [0.5, 1], rows: ["#"] };
  const { layers } = pasted({ layers: [backdrop] }, ".", {}, copy(from, contentsOf(from.level), "."));
  expect(layers).toEqual([backdrop, { name: "Rock 2", at: [4, 24], rows: ["##"] }]);
});

test("a faulty tileset is refused", () => {
  expect(readClip('{ "tilesets": { "a": { "path": "a.png" } }, "objects": [{ "at": [0, 0] }] }', ".")).toContain(
    "tile",
  );
});

test("a stamp's auto-tiles join each other", () => {
  const { level } = draftOfClip(readClip(TEXT, "one"), filesOf(FILES));
  expect(new Set(thingsIn(level).flatMap(({ neighbours }) => neighbours ?? [])).size).toBe(5);
});

test.each([
  ["x", [" ##", "###"], 0],
  ["y", ["###", "##"], 2],
])("flipped in %s, auto-tiles only change places, and a tile is mirrored", (axis, rock, rowOfTile) => {
  const flipped = (draft) => {
    const tiles = contentsOf(draft.level).filter(({ type }) => type === "tiles");
    return read(applyOperations(draft.data, flip(draft, tiles, axis, 1).operations), FILES);
  };
  const once = flipped(source);
  const [{ legend, rows }] = once.data.layers;
  expect(rows.filter((row) => row.includes("#")).map((row) => row.trimEnd())).toEqual(rock);
  expect(legend[rows[rowOfTile].trim()]).toEqual({ ...tile("land"), flip: axis });
  expect(flipped(once).data.layers[0].rows.map((row) => row.trimEnd())).toEqual(["f", "##", "###"]);
});
