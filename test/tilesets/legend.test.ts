import { diffLines } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dressedOn, isTileCharacter, rectangleOfCells, setRole, tileSurface } from "../../src/engine/edit/index.ts";
import { spareCharacters } from "../../src/engine/edit/tiles/characters.ts";
import { GAMES } from "../../src/engine/games/games.ts";
import { MODES } from "../../src/engine/level/index.ts";
import { Bench, BOX, COLUMNS, tile, TILESETS } from "./support.ts";

const ROWS = '"rows": [\n        "#  ?#",\n        "",\n        "#####"\n      ]';
const ENTRY = '{ "look": { "frames": [1], "tileset": "land", "type": "tile" } }';

// prettier-ignore
const LAYERS = [
  `{\n      ${ROWS}\n    }`,
  `{ "name": "hugged", ${ROWS} }`,
  `{\n      "legend": {},\n      ${ROWS}\n    }`,
  `{\n      "legend": { "a": ${ENTRY} },\n      ${ROWS}\n    }`,
  `{\n      "legend": {\n        "a": ${ENTRY} // last\n      },\n      ${ROWS}\n    }`,
  `{\n      "legend": {\n        "b": "spike",\n        // above\n        "a": ${ENTRY},\n      },\n      ${ROWS},\n    }`,
  `{\n      ${ROWS},\n      "legend": { "b": "spike",\n        "a": ${ENTRY} }\n    }`,
  `{\n      ${ROWS},\n      "legend": {\n        "a": ${JSON.stringify(JSON.parse(ENTRY), undefined, 2)}\n      }\n    }`,
  `{\n      "legend": {\n      },\n      ${ROWS}\n    }`,
];

const levelWith = (mode, layer) =>
  `{\n  "mode": "${mode}",\n  "tilesets": ${JSON.stringify(TILESETS)},\n  "layers": [\n    ${layer}\n  ]\n}\n`;

function changedLines(before, after) {
  const count = (sort) => diffLines(before, after).reduce((sum, part) => sum + (part[sort] ? part.count : 0), 0);
  return Math.max(count("added"), count("removed"));
}

test("painting one tile changes one line, or two when the tile is new, and no character ever changes its meaning", () => {
  const click = fc.record({
    frame: fc.nat(5),
    column: fc.nat(6),
    row: fc.nat(2),
    flip: fc.constantFrom(undefined, "x"),
  });
  const lineEnd = fc.constantFrom("\n", "\r\n");
  fc.assert(
    fc.property(
      fc.constantFrom(...MODES),
      fc.constantFrom(...LAYERS),
      lineEnd,
      fc.array(click, { minLength: 1, maxLength: 6 }),
      (mode, layer, end, clicks) => {
        const bench = new Bench(levelWith(mode, layer).replaceAll("\n", end));
        for (const { frame, column, row, flip } of clicks) {
          const [before, { legend = {}, rows }] = [bench.text, bench.project.data.layers[0]];
          const entry = { look: tile(frame), ...(flip && { flip }) };
          const isKnown = Object.values(legend).some((old) => old.look?.frames[0] === frame && old.flip === flip);
          const after = bench.paint({ looks: [[tile(frame)]], pose: { flip } }, [[column, row]]).project.data.layers[0];
          const character = after.rows[2 - row][column];
          expect(after.legend).toEqual({ ...legend, [character]: entry });
          expect(character in legend).toBe(isKnown);
          expect([...Object.keys(GAMES[mode].defaults.legend), "?"]).not.toContain(character);
          expect(changedLines(before, bench.text)).toBe(Number(rows[2 - row][column] !== character) + Number(!isKnown));
          expect(bench.text.match(/\/\/.*/g)).toEqual(before.match(/\/\/.*/g));
        }
      },
    ),
    { numRuns: 100 },
  );
});

test("a stroke that brings new tiles gives each a line, and a new layer starts so", () => {
  const piece = { looks: [[tile(0), tile(1)]], pose: {} };
  for (const layer of [{ rows: ["#"] }, { legend: { b: "spike" }, rows: ["#"] }, { name: "Tiles" }]) {
    const { text } = new Bench({ tilesets: TILESETS, layers: [layer] }).paint(piece, rectangleOfCells([0, 0], [1, 0]));
    expect(text).toMatch(/\n {8}"\*": \{ "look": \{ "type": "tile", "tileset": "land", "frames": \[0\] \} \},?\n/);
    expect(text).toMatch(/\n {6}\},\n {6}"rows": \[\n {8}"\*\+"\n {6}\]\n/);
  }
});

test("each of 4,096 tiles gets a character of its own, and reads back", () => {
  const looks = Array.from({ length: COLUMNS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => tile(row * COLUMNS + column)),
  );
  const bench = new Bench({ tilesets: TILESETS, player: { at: [-2, 0] }, layers: [{}] });
  bench.paint({ looks, pose: {} }, rectangleOfCells([0, 0], [63, 63]));
  expect(bench.problems).toEqual([]);
  expect(bench.framesOn()).toEqual(looks.map((row) => row.map(({ frames }) => frames[0]).join(" ")));
  expect(bench.text).not.toContain("\\");
});

test("the spare characters are many, differ, need no escape, and take one column from left to right", async () => {
  const { Terminal } = (await import("@xterm/headless")).default;
  const all = [...spareCharacters()];
  expect(new Set(all).size).toBe(all.length);
  expect(all.length).toBeGreaterThan((4096 / 16) ** 2);
  expect(all.filter((character) => !/\p{Co}/u.test(character)).length).toBeGreaterThan(4096);
  const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufeff]/;
  // VS Code's own ranges of characters that take two columns.
  const wide = /[\u2e80-\ud7af\uf900-\ufaff\uff01-\uff5e\p{Emoji}]/u;
  const isOdd = (each) =>
    JSON.stringify(each) !== `"${each}"` || rightToLeft.test(each) || (each !== "*" && wide.test(each));
  expect(all.filter((each) => isOdd(each) || !isTileCharacter(each))).toEqual([]);
  const terminal = new Terminal({ cols: 7000, rows: 1, allowProposedApi: true });
  await new Promise<void>((resolve) => terminal.write(all.slice(0, 6000).join(""), resolve));
  expect(terminal.buffer.active.cursorX).toBe(6000);
  expect(["", " ", '"', "\\", "ab", "語", "😀", "\u0301", "א"].filter(isTileCharacter)).toEqual([]);
});

test("a tile has the same character on each layer where that is free", () => {
  const bench = new Bench({ tilesets: TILESETS, layers: [{}, {}] });
  bench
    .paint(tile(0), [[0, 0]])
    .paint(tile(1), [[1, 0]])
    .paint(tile(1), [[0, 0]], 1);
  expect(bench.project.data.layers.map(({ rows }) => rows)).toEqual([["*+"], ["+"]]);
});

test("a remembered auto-tile takes its character only where that plays the same", () => {
  const rowsWith = (brush, layer) => {
    const palette = { brushes: [{ ...brush, look: { type: "auto", layout: "box", first: 0 } }] };
    const bench = new Bench({ mode: "platformer", tilesets: { land: { ...TILESETS.land, palette } }, layers: [layer] });
    return bench.paint(BOX, [[1, 0]]).project.data.layers[0].rows;
  };
  expect(rowsWith({ character: "#", role: "solid" }, { rows: ["#"] })).toEqual(["##"]);
  expect(rowsWith({ character: "#", role: "hazard" }, { rows: ["#"] })).toEqual(["#*"]);
  expect(rowsWith({ character: "#", role: "solid" }, { legend: { "#": "door" }, rows: ["#"] })).toEqual(["#*"]);
  expect(rowsWith({ character: "two", role: "solid" }, { rows: ["#"] })).toEqual(["#*"]);
});

test("the block of the prefabs paints # also once that is an auto-tile, but not once it plays as something else", () => {
  const bench = new Bench({
    tilesets: TILESETS,
    layers: [{ legend: { "#": { solid: true, look: BOX } }, rows: ["#"] }],
  });
  const paintBlock = (column) => (project) => {
    const brush = dressedOn(project, 0, { prefab: "block" });
    return tileSurface(project.level, project.level.layers[0], brush, [0, 0])
      .paint([[column, 0]])
      .gesture(project);
  };
  bench
    .write(paintBlock(1))
    .write((project, land) => setRole(project, land, [BOX], "hazard"))
    .write(paintBlock(2));
  expect(bench.project.data.layers[0].rows).toEqual(["##b"]);
});
