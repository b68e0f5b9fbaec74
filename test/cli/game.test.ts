import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths";
import { eightdot, folderWith } from "../support/cli";
import { partsOf } from "../support/page-parts";

/** A runner level that the usual jump can beat, and a jump of 1 can't. */
const step = { ground: [{ from: -4, to: 20 }], objects: [{ prefab: "block", at: [9, 0], size: [3, 1.5] }] };
const flat = { ground: [{ from: -4, to: 9 }] };
const levelsAt = (...names) => Object.fromEntries(names.map((name) => [`${name}.level.json`, flat]));
const checked = async (folder, ...args) =>
  JSON.parse((await eightdot(folder, "check", "--json", ...args)).stdout).files;

test("check takes the game's levels in their order, given its folder, its file or nothing", async () => {
  const levels = ["intro.level.json", "w [1]\\*.level.json", "!**/wip*", "more/**", "w [1]/boss (a).level.json"];
  const folder = folderWith({
    "eightdot.json": { levels },
    ...levelsAt("intro", "unlisted", "w [1]/10", "w [1]/2", "w [1]/boss (a)", "w [1]/wip", "more/deep/a"),
  });
  const order = ["intro", "w [1]/2", "w [1]/10", "more/deep/a", "w [1]/boss (a)"];
  for (const operands of [["."], ["eightdot.json"], []]) {
    const files = await checked(folder, "--no-solve", ...operands);
    expect(files).toEqual(order.map((name) => ({ path: `${name}.level.json`, problems: [] })));
  }
});

test("an entry that matches nothing is an error on its line, and the rest is still checked", async () => {
  const game = '{\n  "levels": [\n    "a.level.json",\n    "b",\n    "gone/*",\n    "../*"\n  ],\n  "nmae": ""\n}';
  const folder = folderWith({ "eightdot.json": game, ...levelsAt("a", "b") });
  const { exitCode, stdout } = await eightdot(folder, "check");
  expect([exitCode, ...stdout.split("\n")]).toEqual([
    1,
    'eightdot.json:4:5: error: "b" matches no level: did you mean "b.level.json"?',
    expect.stringMatching(/^eightdot.json:5:5: error: "gone\/\*" matches no level/),
    expect.stringMatching(/^eightdot.json:6:5: error: "..\/\*" leaves the workspace/),
    'eightdot.json:8:3: warning: unknown key "nmae": did you mean "name"?',
  ]);
  expect(await eightdot(folder, "export", "-o", "game")).toMatchObject({ exitCode: 1, stdout: "" });
});

test("a level takes the nearest game file within the working folder, or within the game that is named", async () => {
  const folder = folderWith({
    "game/eightdot.json": { physics: { jumpHeight: 1 }, use: ["art/a.prefabs.json"] },
    "game/art/a.prefabs.json": { prefabs: { crate: { prefab: "block" } } },
    "game/levels/a.level.json": step,
    "game/other/eightdot.json": {},
    "game/other/a.level.json": step,
    "elsewhere/x.txt": "",
  });
  const codes = (files) => files.flatMap(({ path, problems }) => problems.map(({ code }) => [path, code]));
  expect(codes(await checked(path.join(folder, "elsewhere"), "../game"))).toEqual([
    ["../game/levels/a.level.json", "impossible"],
  ]);
  expect(await eightdot(path.join(folder, "game/levels"), "check", "a.level.json")).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining("../eightdot.json is outside the working folder"),
  });
});

test("an exported page has the game's name, order and numbers, and none of its comments", async () => {
  const game = '{ "name": "Moth", /* secret */ "levels": ["b.level.json", "a.level.json"], "player": { "speed": 7 } }';
  const folder = folderWith({ "eightdot.json": game, ...levelsAt("a", "b", "c") });
  await eightdot(folder, "export", "-o", "game");
  const page = readFileSync(path.join(folder, "game.html"), "utf8");
  const { levels } = partsOf(page).cartridge;
  expect(page).toContain("<title>Moth</title>");
  expect(levels.map(({ fileName }) => fileName)).toEqual(["b.level.json", "a.level.json"]);
  expect(levels[0]).toMatchObject({
    gameFile: "eightdot.json",
    prefabFiles: [["eightdot.json", '{"name":"Moth","player":{"speed":7}}']],
  });
});

test.for([{ mode: "platformer" }, { mode: "runner", player: { speed: 9 }, physics: { jumpHeight: 1.5 } }])(
  "a runner level that is generated in the game %j can be beaten there",
  async (game) => {
    const folder = folderWith({ "eightdot.json": game });
    await eightdot(folder, "generate", "runner", "--seed", "1", "--width", "60", "-o", "run");
    expect(await checked(folder)).toEqual([{ path: "run.level.json", problems: [] }]);
  },
);

test("the manual's five minutes print what it says", async () => {
  const page = readFileSync(path.join(ROOT, "docs/check-your-game.md"), "utf8");
  const blocksOf = (language) =>
    Array.from(page.matchAll(RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, "gs")), ([, text]) => text);
  const [game, level] = blocksOf("jsonc");
  const printed = [];
  for (const text of [game, game.replace("3.5", "2.75")]) {
    const { stdout } = await eightdot(folderWith({ "eightdot.json": text, "pit.level.json": level }), "check");
    printed.push(`$ eightdot check\n${stdout}`);
  }
  expect(printed).toEqual(blocksOf("console"));
});
