import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { encode } from "fast-png";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importMap } from "../../src/engine/convert/import";
import { Undecided, Unimportable } from "../../src/engine/convert/source";
import { isError } from "../../src/engine/level/problems";
import { NO_FILES } from "../../src/engine/level/files";
import { readLevel } from "../../src/engine/read/read";
import { folderWith } from "../support/cli";
import { asCave, imported, layer, ldtk, LDTK_LEVEL, termdash, TERMDASH_PREFABS, tmx, trigger } from "./support";

describe("LDtk", () => {
  const expected = {
    name: "One",
    mode: "explorer",
    player: { at: [1, 2] },
    layers: [{ name: "Grid", rows: ["|", "|  ~", "####"] }],
    objects: [{ prefab: "diamond", at: [2, 4], description: "Loot", properties: { worth: null } }],
  };

  test("values and entities go by their names and tags", async () => {
    const { data, notes } = await asCave({ "a.ldtk": ldtk(LDTK_LEVEL) });
    expect([data, notes[0]]).toEqual([expected, 'chosen as the ground: "Grid" (by the name "walls")']);
  });

  test("of several levels one must be chosen, and it may have a file of its own", async () => {
    const files = {
      "a.ldtk": ldtk(
        { identifier: "One", externalRelPath: "a/1.ldtkl", layerInstances: null },
        { identifier: "Two", externalRelPath: "a/2.ldtkl" },
      ),
      "a/1.ldtkl": LDTK_LEVEL,
    };
    await expect(asCave(files)).rejects.toMatchObject({ choice: "level", among: ["One", "Two"] });
    expect((await asCave(files, { level: "one" })).data).toEqual(expected);
    await expect(asCave(files, { level: "Two" })).rejects.toThrow('"a/2.ldtkl" is not there');
  });
});

describe("plain text", () => {
  const text = (...lines) => imported({ "a.txt": `${lines.join("\n")}\n` });
  const thingsOf = ({ data }) =>
    data.objects.map(({ prefab, at, path }) => `${prefab} ${at}${path ? ` ${path.join(" ")}` : ""}`);

  test("things leave the rows whole, and letters in words stay", async () => {
    const result = await text("   //O\\\\  \\,,/ loop", "p<>  | oo$ \\|/ pop", '#####|#~}<(((">~#');
    expect(thingsOf(result)).toEqual([
      "diamond 1,2",
      "spider 3,4",
      "diamond 7,2",
      "fish 8,0",
      "diamond 8,2",
      "diamond 9,2",
      "bat 10,4",
      "plant 11,2",
    ]);
    expect(result.data.layers[0].rows).toEqual(["     |         loop", "     |         pop", "#####|#~~~~~~~~~#"]);
    expect(result.data.player.at).toEqual([0, 2]);
  });

  test("# is a trunk where the ground is T, and a dot is empty where there are no spaces", async () => {
    const isSolid = async (...lines) =>
      (await text(...lines)).level.layers[0].rows.map((row) =>
        row.map((tile) => (tile ? Number(tile.kind.solid) : " ")).join(""),
      );
    expect(await isSolid("@ #.", "TTTX")).toEqual(["  00", "1111"]);
    expect(await isSolid("@.#. ", "###T")).toEqual(["  1", "1111"]);
  });

  test("a bat follows its trail through the stars", async () => {
    const result = await text("  B..*", "     .", "      ..*", "p", "#########");
    expect([thingsOf(result), result.data.layers[0].rows]).toEqual([["bat 2,8 5,8 8,4"], ["#########"]]);
  });

  test.each([
    [["p B...*", "    .", "    *"], "forks at line 1, column 5"],
    [["p B..*", "      .", "     . ."], "forks at line 2, column 7"],
    [["p\t#"], "line 1, column 2 has a tab"],
    [[" "], "the file is empty"],
  ])("%j is refused", async (lines, cause) => {
    await expect(text(...lines)).rejects.toThrow(cause);
  });
});

describe("Termdash", () => {
  const wheel = encode({ width: 64, height: 64, data: new Uint8Array(64 * 64 * 4).fill(255) });
  const assets = (objects, more?, files = {}) => ({
    "assets/worlds/a.json": termdash(objects, more),
    "assets/prefabs.json": TERMDASH_PREFABS,
    ...files,
  });

  test("centres become corners, pixels units, and colours sRGB", async () => {
    const { data } = await imported(
      assets([
        { prefab: "fang", position: [320, 16] },
        { prefab: "crate", position: [640, 16], scale: 0.5, color: null },
      ]),
    );
    expect(data).toEqual({
      name: "Dash",
      player: { at: [0, 0], color: "#ffffff" },
      ground: [{ from: -3, to: 27, depth: 0.5, color: "#0080ff" }],
      prefabs: {
        fang: { size: [1, 1], shape: "triangle", trigger: { on: "touch", do: [{ type: "kill" }] } },
        crate: { size: [1, 2], solid: true },
      },
      objects: [
        { prefab: "fang", at: [9.5, 0] },
        { prefab: "crate", at: [19.75, 0], size: [0.5, 1] },
      ],
    });
  });

  test.each([
    [{ type: "set_min_vertical_speed_px", speed_px: 160 }, [{ type: "launch", speed: 15 }]],
    [
      { type: "flip_gravity", min_vertical_speed_px: 32 },
      [
        { type: "gravity", to: "flip" },
        { type: "launch", speed: 3 },
      ],
    ],
    [{ type: "set_gravity_up" }, [{ type: "gravity", to: "up" }]],
    [{ type: "multiply_scroll_speed", multiplier: 1.5 }, [{ type: "speed", times: 1.5 }]],
    [{ type: "set_scroll_speed_multiplier", multiplier: 2 }, [{ type: "speed", to: 2 }]],
    [{ type: "set_player_scale", scale: 0.6 }, [{ type: "scale", to: 0.6 }]],
  ])("%j", async (effect, effects) => {
    const { level } = await imported(
      assets([{ prefab: "crate", position: [320, 300], behavior: trigger(effect, "jump_pressed") }]),
    );
    expect(level.objects[0].kind).toMatchObject({ solid: false, trigger: { on: "jump", do: effects } });
  });

  test("a sprite has its picture's box and its collider as a hitbox, or with no picture the collider's box", async () => {
    const objects = [{ prefab: "wheel", position: [320, 0], scale: 0.5 }];
    const full = await imported(
      assets(objects, { music_path: "m/t.mp3" }, { "assets/sprites/wheel.png": wheel, "assets/m/t.mp3": "OggS" }),
    );
    const bare = await imported(assets(objects));
    expect([full.copies, full.data.music]).toEqual([["art/wheel.png", "music/t.ogg"], { path: "music/t.ogg" }]);
    expect(
      [full, bare].map(
        ({
          level: {
            objects: [{ x, kind }],
          },
        }) => [x, kind.size[0], kind.collider.radius, kind.spin, kind.look.type],
      ),
    ).toEqual([
      [9.5, 1, 0.25, 90, "image"],
      [9.75, 0.5, 0.25, 90, "shape"],
    ]);
  });

  test("one that our rules make impossible says so", async () => {
    const { notes } = await imported(assets([{ prefab: "crate", position: [320, 64], scale: 2 }]));
    expect(notes).toEqual(["under Eightdot's rules this level is impossible: no run gets past this crate at x 9"]);
  });

  test.each(["../private/p.png", "link.png", "folder/p.png", "note.png", "ABSOLUTE", "..\\private\\p.png"])(
    "%s is not carried off",
    async (written) => {
      const folder = folderWith({
        "private/p.png": wheel,
        "assets/note.png": "a secret",
        "assets/prefabs.json": {},
        "assets/worlds/keep": "",
      });
      symlinkSync("../private/p.png", path.join(folder, "assets/link.png"));
      symlinkSync("../private", path.join(folder, "assets/folder"));
      const named = written.replace("ABSOLUTE", path.join(folder, "private/p.png"));
      const world = termdash([{ position: [320, 300], visual: { type: "sprite", path: named } }], {
        music_path: named,
      });
      writeFileSync(path.join(folder, "assets/worlds/a.json"), JSON.stringify(world));
      const { copies, notes } = await imported({ "assets/worlds/a.json": "" }, {}, folder);
      expect([copies, notes.length > 0]).toEqual([[], true]);
    },
  );

  test("opened as a level, it has one problem, which says what it is", () => {
    const { problems } = readLevel(JSON.stringify(termdash([])), { fileName: "", files: NO_FILES });
    expect(problems.map(({ code }) => code)).toEqual(["termdash"]);
  });
});

test("a mutated map gives a level with no error, or a refusal that names a cause", () => {
  const shapes =
    '<objectgroup name="Walls"><object x="1" y="2" width="30" height="9" rotation="20"><ellipse/></object><object><polygon points="0,0 9,0 9,9 5,2"/></object></objectgroup>';
  const maps = [
    ["a.tmx", tmx(`<group>${layer("Ground")}</group>${shapes}`)],
    ["a.ldtk", JSON.stringify(ldtk(LDTK_LEVEL))],
    [
      "a.json",
      JSON.stringify(
        termdash(Object.values(TERMDASH_PREFABS).map((parts) => ({ ...parts, position: [300, 16], scale: 2 }))),
      ),
    ],
    ["a.txt", "  B..*  //O\\\\\np <> o~~~ |\n###########"],
  ];
  const stray = fc.constantFrom(
    "0",
    "-1",
    "1e999",
    "99999999999",
    "0.00001",
    "null",
    '""',
    "[]",
    "{}",
    "",
    "NaN",
    "__proto__",
    "\u0000",
    "😀",
    "*",
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...maps),
      fc.array(fc.tuple(fc.nat(999), stray), { minLength: 1, maxLength: 3 }),
      fc.constantFrom(undefined, "runner"),
      ([fileName, map], changes, mode) => {
        const tokens = map.split(/(-?\d+(?:\.\d+)?|"\w+"|\.)/);
        for (const [index, value] of changes) tokens[(2 * index + 1) % tokens.length] = value;
        const missing = () => ({ fault: "missing" });
        try {
          const { text } = importMap(
            {
              fileName,
              text: tokens.join(""),
              read: missing,
              load: missing,
              files: NO_FILES,
              unpack: () => new Uint8Array(),
            },
            { mode },
          );
          expect(readLevel(text, { fileName: "", files: NO_FILES }).problems.filter(isError)).toEqual([]);
          outcomes.add("level");
        } catch (error) {
          if (!(error instanceof Unimportable || error instanceof Undecided)) throw error;
          outcomes.add("refusal");
        }
      },
    ),
    { numRuns: 1500 },
  );
  expect(outcomes.size).toBe(2);
});
