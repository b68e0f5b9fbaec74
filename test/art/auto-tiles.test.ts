import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { clean } from "../level/support";
import { auto, drawn, FILES, imagesIn, tile, tileIn, TILESETS } from "./support";

function gridOf(level, height) {
  const grid = Array.from({ length: height }, () => []);
  for (const item of imagesIn(drawn(level))) grid[height - item.bounds.top][item.bounds.left] = tileIn(item);
  return grid.map((row) => Array.from(row, (index) => index ?? null));
}

const tilesOf = (rows, look, legend = {}) =>
  gridOf(clean({ tilesets: TILESETS, layers: [{ legend: { "#": { look }, ...legend }, rows }] }, FILES), rows.length);

/** Each tile of a layout as the manual draws it: three rows of three characters. */
function drawingsOf(layout) {
  const manual = readFileSync(new URL("../../docs/art.md", import.meta.url), "utf8");
  const block = manual.split(`**\`"${layout}"\`**`)[1].split("```")[1].slice(1);
  return block.split("\n\n").flatMap((band, row) =>
    Array.from({ length: 12 }, (_, column) => [
      12 * row + column,
      band.split("\n", 3).map((line) =>
        line
          .slice(5 * column, 5 * column + 3)
          .replaceAll("█", "#")
          .replaceAll("·", " "),
      ),
    ]).filter(([, rows]) => rows[1][1] === "#"),
  );
}

test.each([
  ["box", 9],
  ["edges", 16],
  ["blob", 47],
])("each tile of a %s is chosen where the manual draws it", (layout, count) => {
  const drawings = drawingsOf(layout);
  expect(drawings).toHaveLength(count);
  const first = layout === "blob" ? 12 : 13;
  for (const [index, rows] of drawings)
    expect([rows, tilesOf(rows, auto({ layout, first }))[1][1]]).toEqual([rows, first + index]);
});

test("a box gives a lone row its top, and a lone column its middle", () => {
  expect(tilesOf(["### # #", "    #", "    #"], auto({ layout: "box" }))).toEqual([
    [0, 1, 2, null, 1, null, 1],
    [null, null, null, null, 13],
    [null, null, null, null, 25],
  ]);
});

test("two blob tiles that touch agree on all of their border", () => {
  const drawings = new Map(drawingsOf("blob"));
  const anyRows = fc.array(fc.string({ unit: fc.constantFrom("#", "#", " "), minLength: 6, maxLength: 6 }), {
    minLength: 5,
    maxLength: 5,
  });
  fc.assert(
    fc.property(anyRows, (rows) => {
      const grid = tilesOf(rows, auto()).map((row) => row.map((index) => drawings.get(index)));
      const column = (drawing, at) => drawing?.map((line) => line[at]).join("") ?? "   ";
      for (const [row, line] of grid.entries()) {
        for (const [at, drawing] of line.entries()) {
          expect(column(drawing, 2)).toBe(column(line[at + 1], 0));
          expect(drawing?.[2] ?? "   ").toBe(grid[row + 1]?.[at]?.[0] ?? "   ");
        }
      }
    }),
    { numRuns: 40 },
  );
});

test("a table gives its own tiles in any spelling, and the nearest for the rest", () => {
  const look = auto({ tiles: { alone: 30, E: 31, "w, e": 32, w: 33 } });
  expect(tilesOf(["# ### ##", "      #"], look)).toEqual([
    [30, null, 31, 32, 33, null, 31, 33],
    [null, null, null, null, null, null, 30],
  ]);
});

test("neighbours are the cells with the same tiles, those that join, and with bleed the outside", () => {
  const edges = (more) => auto({ layout: "edges", ...more });
  const legend = { o: { solid: true, look: edges() }, x: { look: edges({ first: 4 }) }, "/": { look: tile(70) } };
  expect(tilesOf(["#ox #/"], edges(), legend)).toEqual([[37, 39, 40, null, 36, 70]]);
  expect(tilesOf(["#/"], edges({ joins: "/" }), legend)).toEqual([[37, 70]]);
  expect(tilesOf(["  ", "##"], edges({ bleed: true }))).toEqual([[], [2, 2]]);
});

test("water closes behind what lies in it", () => {
  const legend = { "~": { prefab: "water", look: auto({ layout: "edges" }) }, o: "coin" };
  const level = clean({ mode: "platformer", tilesets: TILESETS, layers: [{ legend, rows: ["~o~"] }] }, FILES);
  expect(gridOf(level, 1)).toEqual([[37, 38, 39]]);
});

test("on an object it fills the box with whole tiles, and on ground only where that is seen", () => {
  const look = auto({ layout: "edges" });
  const objects = [
    { at: [0, 0], size: [3, 2], look },
    { at: [4, 1.5], size: [2, 0.5], look },
  ];
  const level = clean({ tilesets: TILESETS, objects }, FILES);
  expect(gridOf(level, 2)).toEqual([
    [1, 2, 3, null, 37, 39],
    [25, 26, 27],
  ]);
  expect(imagesIn(drawn(level)).at(-1).picture).toMatchObject({ width: 4, height: 2 });

  const long = clean({ tilesets: TILESETS, ground: [{ from: 0, to: 1e6, look }] }, FILES);
  const seen = imagesIn(drawn(long, {}, { left: 5000, right: 5010, bottom: -5, top: 5 }));
  expect([seen.length < 15, new Set(seen.map(tileIn))]).toEqual([true, new Set([38])]);
  expect([seen[0].bounds.left <= 5000, seen.at(-1).bounds.right >= 5010]).toEqual([true, true]);
});
