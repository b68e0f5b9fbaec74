import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths";
import { gameOf } from "../../src/engine/games/games";
import { recordFiles } from "../../src/engine/level/files";
import { World } from "../../src/engine/physics/world";
import { readLevel } from "../../src/engine/read/read";
import { fingerprintOf } from "../../src/engine/session/fingerprint";
import { DiskFiles } from "../../src/node/files";
import { filesIn } from "../../src/node/folders";
import { deliver } from "../../src/node/jobs/deliver";
import { DiskFolder } from "../../src/node/jobs/disk-folder";
import { exportLevels } from "../../src/node/jobs/export";
import { openMap } from "../../src/node/maps";
import { auto, FILES, tile, TILESETS } from "../art/support";
import { anyCave } from "../cave/any-cave";
import { coursedLevel, wildLevel } from "../platformer/any-level";
import { Dice } from "../platformer/dice";
import { anyLevel } from "../solve/levels";
import { folderWith } from "../support/cli";
import { rapier } from "../support/play";
import { imported } from "./support";

/** Writes a level into a new folder, and reads that again. */
async function outAndIn(file, format, there = {}, change = (text) => text) {
  const [text, folder] = [readFileSync(file, "utf8"), path.dirname(file)];
  const { files, record } = recordFiles(new DiskFiles(folder, [folder]));
  const { level } = readLevel(text, { fileName: "a", files });
  const product = await exportLevels(
    { type: "export", format, levels: [{ fileName: "a", text, record, folder }], dist: "" },
    () => undefined,
  );
  const target = folderWith(there);
  const written = change((await deliver(new DiskFolder(target), `a.${format}`, product)).text);
  writeFileSync(`${target}/a.${format}`, written);
  const again =
    format === "json"
      ? readLevel(written, { fileName: "a", files: new DiskFiles(target, [target]) })
      : openMap(`${target}/a.${format}`, written, []).map.read().reading;
  return { level, again, written, target };
}

/** Every state of some runs with sticky random keys. */
function playOf(level) {
  const [game, world] = [gameOf(level), new World(level, rapier)];
  return [1, 2, 3].map((seed) => {
    const [dice, state, trace] = [new Dice(seed), game.start(level), []];
    for (
      let keys = 0;
      state.outcome === "running" && state.tick < 400;
      trace.push(`${state.centre} ${state.bottom} ${state.score}`)
    ) {
      if (dice.chance(0.15)) keys = dice.whole(0, 127) & (dice.chance(0.8) ? ~1 : ~0);
      game.step(world, state, keys);
    }
    return [state.outcome, trace.join()];
  });
}

function expectAlike({ level, again }) {
  expect(again.problems.filter(({ severity }) => severity === "error")).toEqual([]);
  expect([fingerprintOf(again.level), again.level.bounds, again.level.end]).toEqual([
    fingerprintOf(level),
    level.bounds,
    level.end,
  ]);
  expect(playOf(again.level)).toEqual(playOf(level));
}

const SHIPPED = filesIn(path.join(ROOT, "levels")).filter((file) => file.endsWith(".level.json"));

test.each(SHIPPED.map((file, index) => [path.basename(file), ["tmx", "tmj", "json"][index % 3], file]))(
  "%s plays the same as .%s",
  async (_, format, file) => {
    const result = await outAndIn(file, format);
    expectAlike(result);
    expect(result.again.problems.filter(({ code }) => code !== "missing-music")).toEqual([]);
  },
);

const fileOf = (data, files = {}) => path.join(folderWith({ "a.level.json": data, ...files }), "a.level.json");

test.each([
  ["runner", anyLevel],
  ["cave", anyCave],
  ["platformer", fc.nat(10_000).map((seed) => (seed % 2 ? coursedLevel(seed, [30, 12]) : wildLevel(seed)))],
])("any %s plays the same, to the last bit, after each way out", async (_, any) => {
  const law = fc.asyncProperty(any, fc.constantFrom("tmx", "tmj", "json"), async (data, format) => {
    // Another game lies where it is written.
    const there = { "eightdot.json": { player: { speed: 3 }, physics: { gravity: 9 }, roles: {} } };
    expectAlike(await outAndIn(fileOf(data), format, there));
  });
  await fc.assert(law, { numRuns: 12 * Number(process.env.RUNS ?? 1) });
});

const GAME = {
  ...FILES,
  "eightdot.json": {
    mode: "platformer",
    finish: "right",
    use: ["kit.prefabs.json"],
    tilesets: TILESETS,
    physics: { jumpHeight: 2 },
  },
  "kit.prefabs.json": { prefabs: { goo: { prefab: "spike", color: "lime", look: tile(60, 61) } } },
};

const LEVEL = {
  player: { at: [0, 1] },
  properties: { world: 2 },
  layers: [
    {
      name: 'The "main" <one>',
      legend: { "#": { solid: true, look: auto({ joins: "/" }) }, "/": "ramp", g: "goo" },
      rows: ["   /g ", "######"],
    },
  ],
  objects: [{ prefab: "goo", at: [2, 1], id: "first", properties: { hurts: 3, tags: ["a"] } }],
};

test("plain JSON has nothing left to resolve, and its pictures beside it", async () => {
  const { written, again } = await outAndIn(fileOf(`// A comment.\n${JSON.stringify(LEVEL)}`, GAME), "json", {
    "art/land.png": "mine",
  });
  expect(written).not.toMatch(/"(prefabs?|use)"|comment/);
  const { mode, finish, physics, tilesets, layers, objects } = JSON.parse(written);
  expect([mode, finish, physics.jumpHeight, physics.gravity, tilesets.land.path]).toEqual([
    "platformer",
    "right",
    2,
    50,
    "art/land-2.png",
  ]);
  expect(objects).toEqual([
    {
      ...LEVEL.objects[0],
      prefab: undefined,
      size: [1, 1],
      shape: "triangle",
      color: "lime",
      look: tile(60, 61),
      trigger: { on: "touch", do: [{ type: "kill" }] },
    },
  ]);
  expect([Object.keys(layers[0].legend).sort().join(""), layers[0].legend["-"].oneWay, again.problems]).toEqual([
    "#-/H^g~",
    true,
    [],
  ]);
});

test("a map has names, classes, properties and chosen tiles, and gives them back", async () => {
  const { written, target } = await outAndIn(fileOf(LEVEL, GAME), "tmj", { "art/land.png": "mine" });
  const { layers, tilesets } = JSON.parse(written);
  expect([layers.map(({ name }) => name), layers[0].data.slice(6)]).toEqual([
    [LEVEL.layers[0].name, "Objects"],
    [38, 39, 39, 27, 39, 40],
  ]);
  expect([tilesets[0].image, tilesets[0].tiles.find(({ id }) => id === 60).animation]).toEqual([
    "art/land-2.png",
    [60, 61].map((tileid) => ({ tileid, duration: 250 })),
  ]);
  const said = Object.fromEntries(layers[1].objects[0].properties.map(({ name, value }) => [name, value]));
  expect([layers[1].objects[0], said]).toMatchObject([
    { name: "first", type: "goo" },
    { deadly: true, hurts: 3, tags: '["a"]' },
  ]);
  const { data, copies } = await imported({ "a.tmj": "" }, {}, target);
  expect([data.properties, data.objects[0], copies]).toMatchObject([
    LEVEL.properties,
    { id: "first", properties: LEVEL.objects[0].properties },
    ["art/land-2.png"],
  ]);
  expect(data.layers[0].rows[0][3]).toBe("/");
});

test("what is moved, painted or added in Tiled comes back so", async () => {
  const edited = (text) => {
    const map = JSON.parse(text);
    const [tiles, things] = map.layers;
    things.objects[0].x -= 2;
    things.objects.push({ id: 9, type: "Coin", x: 20, y: 0, width: 4, height: 4 });
    tiles.data[0] = tiles.data[4];
    return JSON.stringify(map);
  };
  const { level } = (await outAndIn(fileOf(LEVEL, GAME), "tmj", {}, edited)).again;
  expect(level.objects.map(({ x, y, kind }) => [x, y, kind.trigger.do[0].type])).toEqual([[1.5, 1, "kill"], [5, 1, "collect"]]); // prettier-ignore
  expect(level.layers[0].rows[0][0].kind.trigger.do).toEqual([{ type: "kill" }]);
});
