import { describe, expect, test } from "vitest";
import { lineFinder } from "../../src/engine/json/lines";
import { entriesIn, entryAt } from "../../src/engine/level/things";
import { playable } from "../../src/engine/read/read";
import { clean, codesOf, KILL, kindOf, problemsOf, read, withObject } from "./support";

const EXAMPLE = `{
  "name": "Première 一 😀",
  "player": { "at": [0, 0], "speed": 6 },
  "ground": [{ "from": -4, "to": 30 }, { "from": 33, "to": 60 }],
  "prefabs": {
    "trap😀": { "prefab": "spike", "color": "orange", "size": [2, 1] }
  },
  "objects": [
    { "prefab": "spike", "at": [12, 0] },
    { "prefab": "trap😀", "at": [20, 0] }, // one object, one line
    { "at": [44, 0], "size": [1, 3], "color": "cyan",
      "trigger": { "on": "touch", "do": [{ "type": "speed", "times": 1.5 }, { "type": "scale", "to": 0.6 }] } }
  ]
}
`;

test("a level is read whole", () => {
  expect(clean(EXAMPLE)).toMatchObject({
    name: "Première 一 😀",
    objects: [
      { index: 0, x: 12, y: 0, kind: { prefab: "spike", size: [1, 1], trigger: KILL } },
      { index: 1, x: 20, y: 0, kind: { prefab: "trap😀", size: [2, 1], color: 0xffa500ff, trigger: KILL } },
      {
        index: 2,
        x: 44,
        y: 0,
        kind: { size: [1, 3], color: 0x00ffffff, trigger: { do: [{ times: 1.5 }, { to: 0.6 }] } },
      },
    ],
    bounds: { left: -4, bottom: -1, right: 60, top: 3 },
    end: { x: 60, underside: -1 },
  });
});

describe.each([
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["tabs", (text) => text.replaceAll("  ", "\t")],
  ["trailing commas", (text) => text.replaceAll(" }", ", }")],
  ["comments", (text) => `/* é */${text.replaceAll(": ", ": /* 😀 */")}// end`],
  ["one line", (text) => text.replace(/\/\/.*|\n/g, "")],
  ["escapes", (text) => text.replace("trap😀", "trap\\ud83d\\ude00")],
])("a file with %s", (_, save) => {
  test("gives the same level", () => {
    expect(clean(save(EXAMPLE))).toEqual(clean(EXAMPLE));
  });

  test("has its problems in the right place", () => {
    expect(problemsOf(save(EXAMPLE.replace('"spike", "at"', '"spik", "at"')))).toEqual([
      ["unknown-prefab", '"spik"', 'unknown prefab "spik": did you mean "spike"?'],
    ]);
  });
});

describe("defaults", () => {
  test("of a runner level", () => {
    expect(clean({})).toMatchObject({
      name: "first",
      description: "",
      mode: "runner",
      player: { x: 0, y: 0, speed: 6, kind: { size: [1, 1] } },
      physics: { gravity: 28.125, jump: 11.25 },
      ground: [{ x: -4, y: -1, kind: { size: [34, 1], solid: true } }],
      layers: [],
      objects: [],
      view: undefined,
      music: undefined,
      visualizer: undefined,
    });
  });

  test("of a cave", () => {
    const level = clean(withObject({ prefab: "diamond" }, { mode: "explorer", ground: undefined }));
    expect(level.player.kind.size).toEqual([1, 2]);
  });

  test("of an object", () => {
    expect(kindOf({})).toMatchObject({
      size: [1, 1],
      outline: { type: "box" },
      flipX: false,
      flipY: false,
      angle: 0,
      color: 0xffffffff,
      look: { type: "shape" },
      spin: 0,
      solid: false,
      trigger: undefined,
    });
  });

  test("give way to what is written, one field at a time", () => {
    const fields = {
      version: 1,
      description: "Short",
      player: { at: [1, 2], size: [0.5, 2], color: "red", look: { type: "glyphs", frames: [["p"]] } },
      physics: { gravity: 20 },
      ground: [{ from: 0, to: 9, top: 2, depth: 5, color: "#00f8" }],
      view: [40, 14],
      music: { path: "tune.ogg", bpm: 120 },
      visualizer: {},
    };
    expect(clean(fields, { "tune.ogg": "" })).toMatchObject({
      description: "Short",
      player: { x: 1, y: 2, speed: 6, kind: { size: [0.5, 2], color: 0xff0000ff, look: { frames: [["p"]], fps: 4 } } },
      physics: { gravity: 20, jump: 11.25 },
      ground: [{ x: 0, y: -3, kind: { size: [9, 5], color: 0x0000ff88 } }],
      view: [40, 14],
      music: { path: "tune.ogg", bpm: 120, offset: 0 },
      visualizer: { bars: 48 },
    });
  });
});

test.each(["touch", "side", "jump"])("a %s trigger takes every effect, in order", (on) => {
  const effects = [
    { type: "kill" },
    { type: "launch", speed: 17 },
    ...["up", "down", "flip"].map((to) => ({ type: "gravity", to })),
    { type: "speed", times: 1.5 },
    { type: "speed", to: 1 },
    ...[0.5, 1].map((to) => ({ type: "scale", to })),
    { type: "collect", score: 1 },
    { type: "collect" },
    { type: "finish" },
  ];
  expect(kindOf({ trigger: { on, do: effects } }).trigger).toEqual({ on, do: effects });
});

test.each(["", "\uFEFF", " \n", "// soon"])("%j is an empty level", (text) => {
  expect(read(text).data).toEqual({});
  expect(codesOf(text)).toEqual(["no-end"]);
});

test("an error stops play, and a warning doesn't", () => {
  expect(playable(read(withObject({ prefab: "spik" })))).toBeUndefined();
  expect(playable(read(withObject({ note: 1 })))?.objects).toHaveLength(1);
});

test("an unknown key stays in the data, and out of the level", () => {
  const { data, level } = read({ physics: { wind: 3 } });
  expect(data.physics).toEqual({ wind: 3 });
  expect(level.physics).toEqual(read({}).level.physics);
});

test("a faulty object leaves the others their indices, and is marked where it stands", () => {
  const { level, problems } = read({ objects: [{}, { at: [2, 3], size: [2, 1], color: 5 }, { at: [9, 0] }] });
  expect([0, 1, 2].map((index) => entryAt(level.objects, index)?.x)).toEqual([undefined, 2, 9]);
  expect(problems.map(({ place }) => place)).toEqual([undefined, { left: 2, bottom: 3, right: 4, top: 4 }]);
});

test("objects are found by place, in drawing order", () => {
  const { objects } = clean({ objects: [9, 20, 7, 8].map((x) => ({ at: [x, 0] })) });
  // The later searches go through an index.
  for (let search = 0; search < 50; search++) {
    expect(entriesIn(objects, { left: 6, bottom: 0, right: 12, top: 1 }).map(({ x }) => x)).toEqual([9, 7, 8]);
    expect(entriesIn(objects, { left: 10, bottom: 1, right: 12, top: 3 }).map(({ x }) => x)).toEqual([9]);
  }
});

test("lines and columns count from 1, after any kind of line end", () => {
  const found = [0, 3, 5, 8].map(lineFinder("a\r\nb\rc\nde"));
  expect(found.map(({ line, column }) => `${line}:${column}`)).toEqual(["1:1", "2:1", "3:1", "4:2"]);
});
