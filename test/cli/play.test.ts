import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli";
import { openTmux } from "../support/tmux";

const level = { name: "Long road", ground: [{ from: -9, to: 9000 }] };
const soon = (probe) => expect.poll(probe, { timeout: 20_000 });

async function playing(options = "", env = {}) {
  const folder = folderWith({ "a.level.json": level, "fault.cjs": 'process.on("SIGUSR2", () => { null.field; });' });
  const shell = await openTmux(folder, { env: { NODE_OPTIONS: "--require ./fault.cjs", ...env } });
  await shell.tmux("pipe-pane", `cat >'${folder}/output'`);
  await shell.enter(`stty -g >before; eightdot play a.level.json ${options}; echo "status $?"; stty -g >after`);
  await soon(shell.screen).toContain("Long road");
  const read = (name) => readFileSync(`${folder}/${name}`, "utf8");
  return { ...shell, folder, read, signal: (name) => process.kill(Number(read("pid")), name) };
}

test.each([
  ["Q", (shell) => shell.press("q"), "status 0"],
  ["Ctrl+C", (shell) => shell.press("C-c"), "status 0"],
  ["SIGTERM", (shell) => shell.signal("SIGTERM"), "status 143"],
  ["an exception", (shell) => shell.signal("SIGUSR2"), "eightdot: Cannot read properties of null.*\nstatus 2"],
])("after %s the terminal is as it was", async (_, end, ending) => {
  const shell = await playing();
  expect(await shell.modes()).toBe("alternate=1 cursor=0 wrap=0");
  await end(shell);
  await soon(shell.screen).toMatch(new RegExp(`\n${ending}\n\\$\\s*$`));
  expect(await shell.modes()).toBe("alternate=0 cursor=1 wrap=1");
  expect(shell.read("after")).toBe(shell.read("before"));
  // tmux doesn't tell of the key protocol or of focus reports, so those are read from what it was sent.
  await soon(() => shell.read("output").match(/\[(>15u|<u|\?1004[hl])/g)).toEqual([
    "[?1004h",
    "[>15u",
    "[<u",
    "[?1004l",
  ]);
});

test.each([
  ["", { COLORTERM: "truecolor" }, /\[38;2;/, /\[38;5;/],
  ["", { COLORTERM: undefined }, /\[38;5;/, /\[38;2;/],
  ["--colors 256", { COLORTERM: "truecolor" }, /\[38;5;/, /\[38;2;/],
  ["", { NO_COLOR: "1" }, /⣿/, /\[[34]8;/],
  ["--half-block", {}, /█/, /⣿/],
])("with %j and %j it sends %s", async (options, env, sent, unsent) => {
  const shell = await playing(options, env);
  await soon(() => shell.read("output")).toMatch(sent);
  expect(shell.read("output")).not.toMatch(unsent);
});

test("the menu plays, makes and deletes levels, and the best outlives the command", async () => {
  const short = { ground: [{ from: -4, to: 2 }] };
  const folder = folderWith({ "10-last.level.json": short, "9-first.level.json": short });
  const shell = await openTmux(folder);
  const strike = async (keys, expected) => {
    await shell.press(...keys);
    await soon(shell.screen).toMatch(expected);
  };
  await strike(["eightdot play", "Enter"], /▸ 9-first[^]*10-last/);
  await strike(["Enter"], "Enter next level");
  await strike(["q"], /^\$\s*$/m);
  await strike(["eightdot play", "Enter"], /9-first +━+ 100%[^]*10-last +─+ +0%/);
  await strike(["n", "Fresh", "Enter"], "▸ Fresh");
  expect(JSON.parse(readFileSync(`${folder}/Fresh.level.json`, "utf8")).name).toBe("Fresh");
  await strike(["d"], "Move Fresh.level.json to the trash?");
  await strike(["y"], "▸ 10-last");
  expect(existsSync(`${folder}/Fresh.level.json`)).toBe(false);
  expect(readFileSync(`${folder}/9-first.level.json`, "utf8")).toBe(JSON.stringify(short));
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
  await soon(shell.screen).toContain("last good version");
  writeFileSync(`${shell.folder}/a.level.json`, JSON.stringify({ ...level, name: "Renamed" }));
  await soon(shell.screen).toContain("Renamed");
});

test("--samples lists the shipped levels from any folder, and offers no way to change them", async () => {
  const shell = await openTmux(folderWith());
  await shell.press("eightdot play --samples", "Enter");
  await soon(shell.screen).toMatch(/▸ First steps[^]*The shore[^]*The tower/);
  expect(await shell.screen()).not.toMatch(/delete/i);
});

test.each([
  ["1.46.0", false],
  ["1.51.0", true],
])("on Windows with libuv %s, whether key events are asked for is %s", async (uv, isAsked) => {
  const folder = folderWith({
    "a.level.json": level,
    "windows.cjs": `Object.defineProperty(process, "platform", { value: "win32" });
      Object.defineProperty(process.versions, "uv", { value: "${uv}" });`,
  });
  const shell = await openTmux(folder, { env: { NODE_OPTIONS: "--require ./windows.cjs" } });
  await shell.tmux("pipe-pane", `cat >'${folder}/output'`);
  await shell.enter("eightdot play a.level.json");
  const output = () => readFileSync(`${folder}/output`, "utf8");
  await soon(output).toContain("Long");
  expect(/\[>\d+u/.test(output())).toBe(isAsked);
});
