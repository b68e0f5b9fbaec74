import fc from "fast-check";
import { expect, test } from "vitest";
import { changeBrush, fieldsOfRole, setRole, USUAL_ROLES } from "../../src/engine/edit/index.ts";
import { MODES } from "../../src/engine/level/index.ts";
import { Bench, BOX, tile, TILESETS } from "./support.ts";

const making =
  (role, ...frames) =>
  (project, land) =>
    setRole(
      project,
      land,
      frames.map((frame) => tile(frame)),
      role,
    );

const PLAY = {
  scenery: { solid: false, climbable: false, trigger: undefined },
  solid: { solid: true, oneWay: false, trigger: undefined },
  ledge: { solid: true, oneWay: true },
  hazard: { solid: false, trigger: { do: [{ type: "kill" }] } },
  ladder: { solid: false, climbable: true },
  "slope-up": { solid: true, outline: { type: "polygon" } },
  "slope-down": { solid: true, flipX: false, outline: { type: "polygon" } },
  coin: { solid: false, trigger: { do: [{ type: "collect" }] } },
};

test("in any mode and any order of painting and clicking, each cell plays as its tile's last role, and fills its cell", () => {
  const step = fc.record({ frame: fc.nat(2), role: fc.constantFrom(undefined, ...USUAL_ROLES, "coin") });
  fc.assert(
    fc.property(
      fc.constantFrom(...MODES),
      fc.boolean(),
      fc.array(step, { minLength: 2, maxLength: 8 }),
      (mode, isShared, steps) => {
        const level = { mode, player: { at: [-9, 0] }, layers: [{ cell: [2, 2] }] };
        const bench = isShared ? new Bench(level, { tilesets: TILESETS }) : new Bench({ ...level, tilesets: TILESETS });
        const [roles, painted] = [new Map(), [] as number[]];
        for (const { frame, role } of steps) {
          if (!role) bench.paint(tile(frame), [[painted.push(frame) - 1, 0]]);
          else if (fieldsOfRole(bench.project.level, role)) {
            bench.write(making(role, frame));
            roles.set(frame, role);
          }
        }
        const [row = []] = bench.project.level.layers[0]!.rows;
        expect(row.map((thing) => thing?.kind)).toMatchObject(
          painted.map((frame) => ({ ...PLAY[roles.get(frame) ?? "scenery"], size: [2, 2], look: { type: "tile" } })),
        );
        expect(bench.swatches.roles).toEqual(new Map([...roles].filter(([, role]) => role !== "scenery")));
        expect(bench.problems).toEqual([]);
        if (isShared) expect(new Bench({ mode }, bench.gameText).swatches.roles).toEqual(bench.swatches.roles);
      },
    ),
  );
});

test("a role replaces what plays in every entry of the tile, and keeps the rest", () => {
  const bench = new Bench(`{
    "mode": "platformer",
    "tilesets": { "land": { "path": "land.png", "tile": [2, 2] } },
    "layers": [{
      "legend": {
        "a": { "solid": true, /* mine */ "look": ${JSON.stringify(tile(1))}, "note": 1 },
        "b": { "prefab": "spike", "flip": "x", "when": "key", "look": ${JSON.stringify(tile(1))} },
        "c": { "solid": true, "look": ${JSON.stringify(tile(2))} }
      },
      "rows": ["abc"]
    }],
    "objects": [
      { "prefab": "block", "at": [0, 3], "size": [3, 1], "look": ${JSON.stringify(tile(1))} },
      { "prefab": "key", "at": [5, 3], "look": ${JSON.stringify(tile(1))} }
    ]
  }`);
  expect(bench.swatches.roles).toEqual(
    new Map([
      [1, "solid"],
      [2, "solid"],
    ]),
  );
  const { layers, objects } = bench.write(making("ledge", 1)).project.data;
  expect(layers[0].legend).toEqual({
    a: { prefab: "ledge", look: tile(1), note: 1 },
    b: { prefab: "ledge", flip: "x", when: "key", look: tile(1) },
    c: { solid: true, look: tile(2) },
  });
  expect(objects).toMatchObject([{ prefab: "ledge", size: [3, 1] }, { prefab: "key" }]);
  expect(bench.text).toMatch(/"a": \{ "prefab": "ledge", ?\/\* mine \*\//);
});

test("what a level has painted wins over what is remembered, but not on a layer with parallax", () => {
  const game = { tilesets: { land: { ...TILESETS.land, palette: { roles: { hazard: [1, 2], unknown: [3] } } } } };
  const layers = [
    { parallax: [0.5, 1], legend: { a: { look: tile(2) } }, rows: ["a"] },
    { legend: { a: { prefab: "block", look: tile(1) } }, rows: ["a"] },
  ];
  expect([...new Bench({ layers }, game).swatches.roles]).toEqual([
    [1, "solid"],
    [2, "hazard"],
  ]);
});

test("a runner has no ledges and no ladders", () => {
  const { level } = new Bench({}).project;
  expect(USUAL_ROLES.filter((role) => !fieldsOfRole(level, role))).toEqual(["ledge", "ladder"]);
});

test("a tileset of a prefab file gets its roles in the level, with a path from there", () => {
  const bench = new Bench({ use: ["kit/a.prefabs.json"] }, undefined, { "kit/a.prefabs.json": { tilesets: TILESETS } });
  expect(bench.write(making("solid", 4, 3)).project.data.tilesets).toEqual({
    land: { path: "kit/land.png", tile: [2, 2], palette: { roles: { solid: [3, 4] } } },
  });
  expect(bench.write(making("scenery", 3, 4)).project.data.tilesets.land).not.toHaveProperty("palette");
});

test("a palette that is faulty, and unknown keys of one that is not, are left as they are", () => {
  const after = (palette) =>
    new Bench({ tilesets: { land: { ...TILESETS.land, palette } } }).write(making("solid", 1)).project.data.tilesets
      .land.palette;
  expect(after({ roles: { solid: "1-9" } })).toEqual({ roles: { solid: "1-9" } });
  expect(after({ mine: 0 })).toEqual({ mine: 0, roles: { solid: [1] } });
});

test("a prefab's look is a swatch that paints the prefab, and a change of it reaches what is painted with that", () => {
  const prefabs = { block: { prefab: "block", look: BOX }, coin: { prefab: "coin", look: tile(5) } };
  const level = { mode: "platformer", player: { at: [0, 5] }, use: ["a.prefabs.json"], layers: [{ rows: ["#"] }] };
  const bench = new Bench(level, { tilesets: TILESETS }, { "a.prefabs.json": { prefabs } });
  expect([bench.swatches.brushes, [...bench.swatches.roles]]).toMatchObject([
    [{ look: BOX, role: "solid" }],
    [[5, "coin"]],
  ]);
  const layer = () => bench.project.data.layers[0];
  bench.paint(BOX, [[1, 0]]).paint(tile(5), [[2, 0]]);
  expect(layer()).toEqual({ legend: { "*": "coin" }, rows: ["##*"] });
  bench.write(making("hazard", 5)).write((project, land) => changeBrush(project, land, BOX, { first: 3 }));
  expect(layer().legend).toEqual({
    "*": { prefab: "spike", look: tile(5) },
    "#": { prefab: "block", look: { ...BOX, first: 3 } },
  });
});
