import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli";
import { openTmux } from "../support/tmux";

const level = { name: "Long road", ground: [{ from: -9, to: 9000 }] };
const soon = (probe) => expect.poll(probe, { timeout: 20_000 });

async function playing(options = "", settings = {}) {
  const folder = folderWith({ "a.level.json": level });
  const shell = await openTmux(folder, settings);
  await shell.enter(`stty -g >before; eightdot play a.level.json ${options}; echo "status $?"; stty -g >after`);
  await soon(shell.screen).toContain("Long road");
  return { ...shell, folder, read: (name) => readFileSync(`${folder}/${name}`, "utf8") };
}

test.each([
  ["Q", (shell) => shell.press("q"), 0],
  ["Ctrl+C", (shell) => shell.press("C-c"), 0],
  ["SIGTERM", (shell) => process.kill(Number(shell.read("pid")), "SIGTERM"), 143],
])("after %s the terminal is as it was", async (_, end, status) => {
  const shell = await playing();
  expect(await shell.modes()).toBe("alternate=1 cursor=0 wrap=0");
  await end(shell);
  await soon(shell.screen).toMatch(new RegExp(`\nstatus ${status}\n\\$\\s*$`));
  expect(await shell.modes()).toBe("alternate=0 cursor=1 wrap=1");
  expect(shell.read("after")).toBe(shell.read("before"));
});

test("it takes keys, and follows a resize", async () => {
  const shell = await playing();
  await shell.press("p");
  await soon(shell.screen).toContain("Paused");
  await shell.tmux("resize-window", "-x", "140", "-y", "30");
  await soon(shell.screen).toMatch(/^⣿{140}$/m);
});

test("--watch reloads on a save, and outlives a broken one", async () => {
  const shell = await playing("--watch");
  writeFileSync(`${shell.folder}/a.level.json`, "{ broken");
  await shell.press("p");
  await soon(shell.screen).toContain("Paused");
  writeFileSync(`${shell.folder}/a.level.json`, JSON.stringify({ ...level, name: "Renamed" }));
  await soon(shell.screen).toContain("Renamed");
});
