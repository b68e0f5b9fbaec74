import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { ldtk, LDTK_LEVEL } from "../convert/support";
import { CLI, eightdot, folderWith } from "../support/cli";

const fault = (name) => readFileSync(new URL(`../faults/maps/${name}`, import.meta.url));
const CELLAR = String(fault("tile-property.tmx"));
const TILED_JSON = {
  type: "map",
  width: 2,
  height: 1,
  tilewidth: 8,
  tileheight: 8,
  layers: [{ type: "tilelayer", name: "Ground", width: 2, height: 1, data: [1, 1] }],
};
const PROJECT = ldtk(LDTK_LEVEL, { ...LDTK_LEVEL, identifier: "Two" });

test("check finds the maps of a folder, with the game's own jump, and writes nothing", async () => {
  const others = { "maps/data.json": { layers: [] }, "maps/scores.csv": "a,b", "maps/w/backups/w.ldtk": "{" };
  const files = { "maps/a.tmx": CELLAR, "maps/sheet.png": fault("sheet.png"), ...others };
  const folder = folderWith(files);
  const passed = await eightdot(folder, "check", "maps");
  expect([passed.exitCode, passed.stdout]).toEqual([
    0,
    expect.stringMatching(/^maps.a.tmx: note: chosen as the ground: "Main"[^]*start[^]*goal/),
  ]);
  writeFileSync(`${folder}/eightdot.json`, '{ "physics": { "jumpHeight": 0.5, "hopHeight": 0.5 } }');
  const failed = await eightdot(folder, "check", "maps");
  expect([failed.exitCode, failed.stdout]).toEqual([
    1,
    expect.stringMatching(/a.tmx:8:\d+: error: the cell 4, 1 of the layer "Main"/),
  ]);
  expect([readdirSync(`${folder}/maps`).length, String(readFileSync(`${folder}/maps/a.tmx`))]).toEqual([5, CELLAR]);
});

test("export takes a folder's maps, but not those that lie beside its levels", async () => {
  const folder = folderWith({ "in/a.tmx": CELLAR, "in/sheet.png": fault("sheet.png") });
  const exported = async (output) => {
    await eightdot(folder, "export", "in", "-o", output, "--format", "json");
    return readdirSync(`${folder}/${output}`).filter((name) => name.endsWith(".json"));
  };
  expect(await exported("maps")).toEqual(["a.json"]);
  writeFileSync(`${folder}/in/b.level.json`, '{ "ground": [{ "from": -4, "to": 9 }] }');
  expect(await exported("levels")).toEqual(["b.json"]);
});

test.each([
  ["a.tmx", "b.tmx", CELLAR],
  ["a.level.json", "b.level.json", '{ "ground": [{ "from": -4, "to": 9 }] }'],
])("export never writes over the %s of its folder, and passes over what it wrote there", async (one, other, text) => {
  const folder = folderWith({ [one]: text, [other]: text, "sheet.png": fault("sheet.png") });
  expect((await eightdot(folder, "export", ".", "-o", one, "--force")).exitCode).toBe(2);
  const exportInPlace = (format) => eightdot(folder, "export", ".", "-o", ".", "--format", format, "--force");
  for (const format of ["json", "tmj", "tmj"]) expect((await exportInPlace(format)).exitCode).toBe(0);
  await exportInPlace("tmx");
  expect(readFileSync(`${folder}/${one}`, "utf8")).toBe(text);
});

test("check takes Tiled's JSON, each level of a project, and a grid that is listed", async () => {
  const game = { levels: ["*.json", "*.ldtk", "*.csv"], roles: { Loot: "goal" } };
  const folder = folderWith({ "eightdot.json": game, "a.json": TILED_JSON, "w.ldtk": PROJECT, "g.csv": "1,1" });
  const { files } = JSON.parse((await eightdot(folder, "check", "--json")).stdout);
  expect(files.map(({ path, level, problems }) => [path, level, problems.map(({ code }) => code)])).toEqual([
    ["a.json", undefined, ["no-start", "no-goal"]],
    ["w.ldtk", "One", []],
    ["w.ldtk", "Two", []],
    ["g.csv", undefined, ["no-start", "no-goal"]],
  ]);
});

test("solve, run and frame agree on a level of a project, and only solve needs a goal", async () => {
  const folder = folderWith({ "w.ldtk": PROJECT, "a.json": TILED_JSON });
  const proof = JSON.parse(
    (await eightdot(folder, "solve", "w.ldtk", "--level", "two", "--json", "--no-margin")).stdout,
  );
  writeFileSync(`${folder}/proof.json`, JSON.stringify(proof));
  const run = await eightdot(folder, "run", "w.ldtk", "--level", "Two", "--inputs", "proof.json", "--json");
  expect([proof.verdict, JSON.parse(run.stdout)]).toMatchObject(["beatable", { outcome: "won", tick: proof.ticks }]);
  expect(await eightdot(folder, "solve", "w.ldtk")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--level"),
  });
  const refused = await eightdot(folder, "solve", "a.json", "--json");
  expect([refused.exitCode, JSON.parse(refused.stdout).verdict]).toEqual([1, undefined]);
  expect(await eightdot(folder, "frame", "a.json", "--no-color")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("⣿"),
  });
});

test("a map that is cut off, and a role that names no prefab, are errors that say so", async () => {
  const cut = await eightdot(folderWith({ "a.tmx": CELLAR.slice(0, -40) }), "check", "a.tmx");
  expect([cut.exitCode, cut.stdout]).toEqual([1, expect.stringContaining("the file is cut off")]);
  const slip = await eightdot(folderWith({ "a.tmx": CELLAR, "eightdot.json": { roles: { Goo: "spkie" } } }), "check");
  expect([slip.exitCode, slip.stdout]).toEqual([
    1,
    expect.stringMatching(/eightdot.json:1:\d+: error: .*did you mean "spike"/),
  ]);
});

test("init writes a game file that changes no verdict, and never over one", async () => {
  const folder = folderWith({
    "maps/a.tmx": CELLAR.replace('name="Exit"', 'name="Exit"/><object type="Goo"'),
    "maps/b.tmx": CELLAR,
  });
  expect((await eightdot(folder, "init")).exitCode).toBe(0);
  const text = readFileSync(`${folder}/eightdot.json`, "utf8");
  expect([text.includes('"levels": ["maps/*.tmx"]'), text]).toEqual([
    true,
    expect.stringMatching(/Not sure.*\n *\/\/ "Goo": "scenery"/),
  ]);
  expect((await eightdot(folder, "check", "maps/b.tmx")).exitCode).toBe(0);
  expect([(await eightdot(folder, "init")).exitCode, readFileSync(`${folder}/eightdot.json`, "utf8")]).toEqual([
    2,
    text,
  ]);
});

test("a level that is imported out of its game takes the game's roles along", async () => {
  const game = { use: ["kit.prefabs.json"], roles: { Exit: "hole" } };
  const kit = { prefabs: { hole: { prefab: "goal", color: "red" } } };
  const folder = folderWith({ "game/eightdot.json": game, "game/kit.prefabs.json": kit, "game/a.tmx": CELLAR });
  for (const output of ["game/in.level.json", "out.level.json"]) {
    await eightdot(folder, "import", "game/a.tmx", "-o", output);
    expect([output, (await eightdot(folder, "check", output)).exitCode]).toEqual([output, 0]);
    expect(readFileSync(`${folder}/${output}`, "utf8").includes('"hole"')).toBe(output.startsWith("game"));
  }
});

test("--format writes a file for each level, and --watch again when one is saved", async () => {
  const level = (name) => JSON.stringify({ name, ground: [{ from: -4, to: 9 }] });
  const folder = folderWith({ "a.level.json": level("first"), "w.ldtk": PROJECT, "eightdot.json": { levels: ["."] } });
  expect(await eightdot(folder, "export", ".", "-o", "all.tmx")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--format tmx"),
  });
  const watcher = execa(process.execPath, [CLI, "export", ".", "-o", "out", "--format", "tmj", "--watch"], {
    cwd: folder,
    reject: false,
  });
  onTestFinished(() => watcher.kill() && watcher.then(() => undefined));
  const patience = { timeout: 60_000 };
  await expect.poll(() => existsSync(`${folder}/out/w-Two.tmj`), patience).toBe(true);
  for (const text of ["{ slip", level("second")]) writeFileSync(`${folder}/a.level.json`, text);
  await expect.poll(() => readFileSync(`${folder}/out/a.tmj`, "utf8"), patience).toContain("second");
  expect(readdirSync(`${folder}/out`).sort()).toEqual(["a.tmj", "art", "w-One.tmj", "w-Two.tmj"]);
});
