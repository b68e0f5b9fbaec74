import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { NO_BEST } from "../../src/engine/session/best";
import { fingerprintOf } from "../../src/engine/session/fingerprint";
import { DiskRecords } from "../../src/node/records";
import { levelOf } from "../support/play";
import { openGame } from "../support/session";

const ground = [{ from: -4, to: 12 }];
const [spike, block] = [
  { prefab: "spike", at: [5, 3] },
  { prefab: "block", at: [8, 3] },
];
const a = { name: "Alpha", ground, objects: [spike, block] };
const of = (level) => fingerprintOf(levelOf(level));
const WON = { progress: 1, score: 0 };

describe("a level's fingerprint", () => {
  test.each([
    ["a comment", `// Mine\n${JSON.stringify(a, null, 4)}`],
    ["a name and a view", { ...a, name: "Beta", description: "New.", view: [60, 10], visualizer: {} }],
    [
      "colours",
      {
        player: { color: "red" },
        ground: [{ ...ground[0], color: "red" }],
        objects: [{ ...spike, color: "blue" }, block],
      },
    ],
    ["a look", { ...a, objects: [spike, { ...block, spin: 9, look: { type: "glyphs", frames: [["x"]] } }] }],
    ["scenery", { ...a, objects: [spike, { at: [40, 40] }, block] }],
    ["the order", { ...a, objects: [block, spike] }],
    ["a flip of what is symmetric", { ...a, objects: [{ ...spike, flip: "x" }, block] }],
    [
      "a prefab's name",
      { ...a, prefabs: { mine: { prefab: "spike" } }, objects: [{ ...spike, prefab: "mine" }, block] },
    ],
    ["tiles for objects", { ground, layers: [{ at: [5, 3], rows: ["^  #"] }] }],
    ["defaults spelt out", { ...a, player: { speed: 6, at: [0, 0] }, physics: { jump: 11.25 } }],
  ])("outlives %s", (_, level) => expect(of(level)).toBe(of(a)));

  test.each([
    ["the ground", { ...a, ground: [{ from: -4, to: 13 }] }],
    ["the speed", { ...a, player: { speed: 7 } }],
    ["the start", { ...a, player: { at: [1, 0] } }],
    ["the physics", { ...a, physics: { gravity: 20 } }],
    ["the game", { ...a, mode: "explorer" }],
    ["a thing less", { ...a, objects: [block] }],
    [
      "two things that change places",
      {
        ...a,
        objects: [
          { ...spike, at: block.at },
          { ...block, at: spike.at },
        ],
      },
    ],
    ["a shape", { ...a, objects: [{ ...spike, flip: "y" }, block] }],
    ["an effect", { ...a, objects: [{ ...spike, trigger: { on: "touch", do: [{ type: "finish" }] } }, block] }],
  ])("changes with %s", (_, level) => expect(of(level)).not.toBe(of(a)));

  test("changes with any move", () => {
    const place = fc.tuple(fc.integer({ min: 20, max: 1e8 }), fc.integer({ min: 20, max: 99 }));
    const withSpikeAt = ([x, y]) => of({ ground, objects: [{ ...spike, at: [x / 10, y / 10] }] });
    fc.assert(
      fc.property(fc.uniqueArray(place, { selector: String, maxLength: 8 }), (places) => {
        expect(new Set(places.map(withSpikeAt)).size).toBe(places.length);
      }),
    );
  });

  test("is what stored results were written under", () => {
    const things = ["ramp", "saw", "orb-gravity", "coin", "bat", "web"].map((prefab, x) => ({
      prefab,
      at: [3 * x + 4, 3],
    }));
    expect(of({ mode: "explorer", ground, objects: things })).toMatchInlineSnapshot(`"d5ce8b094ab0659f"`);
  });
});

function store() {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "eightdot-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = path.join(root, "progress");
  const writeVersion1 = (level, best, into = folder) => {
    mkdirSync(into, { recursive: true });
    const name = `${createHash("sha256").update(level).digest("hex").slice(0, 32)}.json`;
    writeFileSync(path.join(into, name), `${JSON.stringify({ version: 1, level, ...best })}\n`);
  };
  return { records: new DiskRecords(folder), at: (name) => path.join(root, name), folder, writeVersion1 };
}

describe("the store", () => {
  test("gives a best of version 1, whole, to the level as it is first opened, and to no rewrite of it", () => {
    const { records, at, writeVersion1 } = store();
    writeVersion1(at("a"), { progress: 1, score: 2.5 });
    expect(records.read(at("a"), "first")).toEqual({ progress: 1, score: 2.5 });
    expect(records.read(at("a"), "second")).toEqual(NO_BEST);
    expect(records.read(at("a"), "first")).toEqual({ progress: 1, score: 2.5 });
  });

  test("follows a level and a folder, of either version, and leaves their namesakes", () => {
    const { records, at, folder, writeVersion1 } = store();
    writeVersion1(at("old/a"), WON);
    for (const name of ["old/deep/b", "older/a", "c"]) records.write(at(name), "f", WON);
    records.move(at("old"), at("new"));
    records.move(at("c"), at("new/d"));
    const won = (name) => records.read(at(name), "f").progress === 1;
    const names = ["old/a", "old/deep/b", "c", "new/a", "new/deep/b", "new/d", "older/a"];
    expect(names.filter(won)).toEqual(names.slice(3));
    expect(readdirSync(folder)).toHaveLength(4);
  });

  test("keeps a level that is on no disk apart from the file of its path, and follows it too", () => {
    const { records } = store();
    records.write("memfs:/old/a", "f", WON);
    records.move("/old", "/other");
    records.move("memfs:/old", "memfs:/new");
    expect(["memfs:/new/a", "/new/a", "/other/a"].map((id) => records.read(id, "f"))).toEqual([WON, NO_BEST, NO_BEST]);
  });

  test("takes in the better of each result of another, once", () => {
    const { records, at, writeVersion1 } = store();
    writeVersion1(at("a"), { progress: 0.5, score: 0 }, at("profile"));
    writeVersion1(at("b"), WON, at("profile"));
    records.write(at("a"), "f", { progress: 0.7, score: 0 });
    records.absorb(at("profile"));
    expect([records.read(at("a"), "f").progress, records.read(at("b"), "f").progress]).toEqual([0.7, 1]);
    records.reset(at("b"));
    records.absorb(at("profile"));
    expect(records.read(at("b"), "f")).toEqual(NO_BEST);
  });
});

describe("in the game", () => {
  const edit = async (game, level) => {
    game.levels.a = level;
    game.session.refresh();
    await game.screen();
    game.wait(1);
  };

  test("a run outlives a new colour, and its best leaves with a rewrite and comes back with the undo", async () => {
    const game = await openGame({ a }, { records: store().records });
    game.wait(30);
    await edit(game, { ...a, player: { color: "red" } });
    game.wait(100);
    expect(game.play.best).toEqual(WON);
    await edit(game, { ...a, objects: [] });
    expect(game.play.best).toEqual(NO_BEST);
    await game.strike("l");
    expect(await game.screen()).toMatch(/Alpha .* 0%/);
    await edit(game, a);
    expect(await game.screen()).toMatch(/Alpha .* 100%/);
  });

  test("the menu resets a best, but only on a yes", async () => {
    const game = await openGame({ a }, { records: store().records });
    game.wait(130);
    await game.strike("l", "r");
    expect(await game.screen()).toContain("Reset your best in Alpha?");
    await game.strike("\r");
    expect(await game.screen()).toMatch(/100%[^]*R reset best/);
    await game.strike("r", "y");
    expect(await game.screen()).toMatch(/Alpha .* 0%/);
  });

  test("a reset from outside is not undone by the attempt that has just won", async () => {
    const game = await openGame({ a });
    game.wait(130);
    game.records.reset("a");
    game.session.forgetBest("a");
    game.type("q");
    expect(game.bests.size).toBe(0);
  });

  test("a diamond is kept at once", async () => {
    const diamonds = [3, 11].map((x) => ({ prefab: "diamond", at: [x, 0] }));
    const game = await openGame({ a: { mode: "explorer", ground, objects: diamonds } });
    game.type("\x1b[?15u\x1b[C");
    game.wait(20);
    expect(game.bests.get("a")).toEqual({ progress: 0.5, score: 0 });
  });
});
