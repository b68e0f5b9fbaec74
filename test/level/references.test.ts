import { expect, test } from "vitest";
import { recordFiles, replayFiles } from "../../src/engine/level/files";
import { playable, readLevel } from "../../src/engine/read/read";
import { clean, filesOf, GROUND, kindOf, png, problemsOf, read, withObject } from "./support";

const image = (path) => ({ look: { type: "image", path } });
const use = ["lib/a.prefabs.json"];
const FILES = {
  [use[0]]: { prefabs: { saw: image("saw.png"), up: image("../saw.png") } },
  "lib/saw.png": png({ rows: [[9, 9, 9, 9]] }),
  "saw.png": png({ rows: [[1, 1, 1, 1]] }),
};

test("a path is relative to the file that holds it", () => {
  const redOf = (fields) => kindOf(fields, { use }, FILES).look.picture.rgba[0];
  const things = [
    { prefab: "saw" },
    { prefab: "saw", spin: 1 },
    { prefab: "up" },
    image("saw.png"),
    image("lib\\saw.png"),
  ];
  expect(things.map(redOf)).toEqual([9, 9, 1, 1, 9]);
});

test("the player and a tile can have pictures", () => {
  const { player, layers } = clean({ player: image("saw.png"), layers: [{ legend: { a: image("saw.png") } }] }, FILES);
  expect([player.kind.look.type, layers[0].tiles.get("a").kind.look.type]).toEqual(["image", "image"]);
});

const NOT_THERE = "is not there: paths are relative to the file that holds them";

test("a missing prefab file is an error, and the names that it may hold are not", () => {
  expect(problemsOf(withObject({ prefab: "saw" }, { use }))).toEqual([
    ["missing-file", `"${use[0]}"`, `"${use[0]}" ${NOT_THERE}`],
  ]);
});

test("a missing or broken picture and a missing tune leave the level playable", () => {
  const level = {
    objects: ["a.png", "b.png"].map((path) => ({ at: [5, 0], ...image(path) })),
    music: { path: "a.ogg" },
  };
  const files = { "b.png": new Uint8Array(9) };
  expect(problemsOf(level, files)).toEqual([
    ["missing-picture", '"a.png"', `"a.png" ${NOT_THERE}`],
    ["missing-picture", '"b.png"', '"b.png" is not a PNG: its shape is drawn instead'],
    ["missing-music", '"a.ogg"', `"a.ogg" ${NOT_THERE}`],
  ]);
  const shape = { kind: { look: { type: "shape" } } };
  expect(playable(read(level, files))).toMatchObject({ objects: [shape, shape], music: { path: undefined } });
});

const NOT_RELATIVE = "is not a relative path: copy the file into the workspace, and give its path from this file";

test.each([
  ["../a", "leaves the workspace: copy the file into it"],
  ["lib\\..\\..\\a", "leaves the workspace: copy the file into it"],
  ...["/a", "C:\\a", "\\\\host\\a", "https://example.com/a", "data:,a"].map((path) => [path, NOT_RELATIVE]),
])("%s is an error wherever a path goes", (path, cause) => {
  const level = withObject(image(path), { use: [path], music: { path }, player: image(path) });
  const quoted = JSON.stringify(path);
  expect(problemsOf(level)).toEqual(Array(4).fill(["outside-workspace", quoted, `${quoted} ${cause}`]));
  expect(playable(read(level))).toBeUndefined();
});

// prettier-ignore
test.each([
  ['{\n  "prefabs": {', "syntax", "2:15: a closing } is missing"],
  ['{ "version": 2 }', "newer-version", "1:14: version 2 needs a newer Eightdot: this one reads version 1"],
  ['{ "use": [] }', "invalid-value", '1:3: a prefab file can\'t "use" others: list them all in the level'],
  ['{ "objects": [] }', "unknown-key", '1:3: unknown key "objects": it is ignored'],
  ['{ "prefabs": {\r\n"a": { "prefab": "spik" } } }', "unknown-prefab", '2:18: unknown prefab "spik": did you mean "spike"?'],
  ['{ "prefabs": { "a": { "look": { "type": "image", "path": "../../a" } } } }', "outside-workspace", '1:58: "../../a" leaves the workspace: copy the file into it'],
])("a fault in the shared file %j is shown at its path", (text, code, message) => {
  expect(problemsOf({ use }, { [use[0]]: text })).toEqual([[code, `"${use[0]}"`, `in ${use[0]}:${message}`]]);
});

test("a record of the files gives the same reading after it is posted", () => {
  const text = JSON.stringify(withObject({ prefab: "saw" }, { ground: GROUND, use, music: { path: "saw.png" } }));
  const { files, record } = recordFiles(filesOf(FILES));
  const first = readLevel(text, { fileName: "a", files });
  expect(first.problems).toEqual([]);
  expect(readLevel(text, { fileName: "a", files: replayFiles(structuredClone(record)) })).toEqual(first);
});
