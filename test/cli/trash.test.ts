import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli";
import { openTmux } from "../support/tmux";

const LEVEL = '{ "ground": [{ "from": -4, "to": 2 }] }';
const soon = (probe) => expect.poll(probe, { timeout: 20_000 });

/** Deletes the first level in the menu. The test's folder is the home folder. */
async function deleteFirst(files) {
  const folder = folderWith(files);
  const shell = await openTmux(folder);
  await shell.enter("eightdot play");
  await soon(shell.screen).toContain("D delete");
  await soon(shell.screen).toContain("▸");
  await shell.press("d", "y");
  return { folder, screen: shell.screen };
}

test("the menu moves a level to the trash, and takes its name for no pattern", async () => {
  const { folder, screen } = await deleteFirst({ "[b].level.json": LEVEL, "b.level.json": "{}" });
  await soon(screen).toContain("▸ b");
  const inTrash = (part) => {
    const place = `${folder}/.local/share/Trash/${part}`;
    return readdirSync(place).map((name) => readFileSync(`${place}/${name}`, "utf8"));
  };
  expect(inTrash("files")).toEqual([LEVEL]);
  expect(inTrash("info")).toEqual([expect.stringContaining(`Path=${folder}/%5Bb%5D.level.json\n`)]);
  expect(["[b]", "b"].map((name) => existsSync(`${folder}/${name}.level.json`))).toEqual([false, true]);
});

test("where there can be no trash, it says so and the level stays", async () => {
  const { folder, screen } = await deleteFirst({ "a.level.json": LEVEL, ".local/share/Trash": "" });
  await soon(screen).toMatch(/a.level.json stays.*ENOTDIR/);
  expect(readFileSync(`${folder}/a.level.json`, "utf8")).toBe(LEVEL);
});
