import { chmodSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../../scripts/until";
import { folderWith } from "../support/cli";
import { openTmux } from "../support/tmux";

const soon = (probe) => expect.poll(probe, { timeout: 20_000 });

const TUNE = "OggS, and then music";
const OFFSET = 100;

/** Notes how it was started, and then does `rest`. */
const standIn = (rest = "setInterval(() => {}, 1000);") => `#!${process.execPath}
const fs = require("node:fs");
let hasTerminal = [0, 1, 2].some(require("node:tty").isatty);
try { hasTerminal ||= fs.openSync("/dev/tty", "r") >= 0; } catch {}
const [program, args, input] = [require("node:path").basename(__filename), process.argv.slice(2), fs.readFileSync(0, "utf8")];
fs.appendFileSync(__dirname + "/../calls", JSON.stringify({ pid: process.pid, program, args, input, hasTerminal }) + "\\n");
${rest}`;

async function playing(players, { name = "tune.ogg", content = TUNE, options = "" } = {}) {
  const level = { name: "Long road", ground: [{ from: -9, to: 9000 }], music: { path: name, offset: OFFSET } };
  const programs = Object.fromEntries(Object.entries(players).map(([program, text]) => [`bin/${program}`, text]));
  const folder = folderWith({ "a.level.json": level, [name]: content, ...programs });
  for (const program of Object.keys(programs)) chmodSync(path.join(folder, program), 0o755);
  const shell = await openTmux(folder);
  await shell.enter(`sh() { /bin/sh "$@"; }; PATH="$PWD/bin"; eightdot play a.level.json ${options}`);
  await soon(shell.screen).toContain("Long road");
  const read = (file) => (existsSync(`${folder}/${file}`) ? readFileSync(`${folder}/${file}`, "utf8") : "");
  const calls = () => read("calls").split("\n").slice(0, -1).map(JSON.parse);
  async function alive() {
    const { stdout } = await execa("ps", ["-A", "-o", "pid=,stat="]);
    return calls().filter(({ pid }) => new RegExp(`^ *${pid} +[^Z ]`, "m").test(stdout));
  }
  async function heard() {
    let players = [];
    await soon(async () => (players = await alive())).toHaveLength(1);
    return players[0];
  }
  const clock = async () => Number(/ 0:(\d\d)/.exec(await shell.screen())?.[1]);
  const reaches = (seconds) => soon(clock).toBeGreaterThanOrEqual(seconds);
  // On a hang-up the game would write its record while the folder is being removed.
  onTestFinished(async () => {
    await shell.press("C-c");
    const isRunning = async () => (await execa("ps", ["-p", read("pid").trim()], { reject: false })).exitCode === 0;
    await until(async () => !(await isRunning()), "the game to end");
  });
  return { ...shell, folder, read, calls, heard, clock, reaches, silence: () => soon(alive).toEqual([]) };
}

const startOf = ({ args }) => Number(args.at(-1));

test("the player starts, stops and seeks with the game, away from the terminal", async () => {
  const game = await playing({ sox: standIn() });
  const first = await game.heard();
  expect(first).toMatchObject({ input: TUNE, hasTerminal: false });
  expect(first.args.slice(0, -1)).toEqual(["-q", "-t", "ogg", "-", "-d", "trim"]);
  expect(startOf(first)).toBeGreaterThanOrEqual(OFFSET);

  await game.reaches(2);
  await game.press("p");
  await game.silence();
  await game.press("Space");
  expect(startOf(await game.heard())).toBeGreaterThanOrEqual(OFFSET + 2);

  await game.press("m");
  await game.silence();
  const later = (await game.clock()) + 2;
  await game.reaches(later);
  await game.press("m");
  expect(startOf(await game.heard())).toBeGreaterThanOrEqual(OFFSET + later);

  const [before, latest] = [game.calls().length, startOf(game.calls().at(-1))];
  await game.press("r");
  await soon(() => Math.min(...game.calls().slice(before).map(startOf))).toBeLessThan(latest);
  await game.heard();
});

test("--mute starts no player until M", async () => {
  const game = await playing({ sox: standIn() }, { options: "--mute" });
  await game.reaches(1);
  expect(game.calls()).toEqual([]);
  await game.press("m");
  expect(startOf(await game.heard())).toBeGreaterThanOrEqual(OFFSET + 1);
});

test.each(["q", "C-c", "SIGTERM", "SIGHUP", "SIGKILL"])("no player outlives %s", async (end) => {
  const game = await playing({ sox: standIn('process.on("SIGTERM", () => {}); setInterval(() => {}, 1000);') });
  await game.heard();
  if (end.startsWith("SIG")) process.kill(Number(game.read("pid")), end);
  else await game.press(end);
  await game.silence();
});

test.each(["sox", "mpv", "ffplay"])("%s is told the format, and an awkward name stays a name", async (program) => {
  const name = "--version $(echo >ran); 'a' [b] é.m3u";
  const game = await playing({ [program]: standIn() }, { name });
  const { args, input } = await game.heard();
  expect(input).toBe(TUNE);
  expect(args.join(" ")).toMatch(/(-t |-f |-format=)ogg /);
  expect(args.filter((word) => word.includes("version"))).toEqual(
    program === "ffplay" ? [`file:${game.folder}/${name}`] : [],
  );
});

test("a player that fails gives way to the next, and is not tried again", async () => {
  const game = await playing({ sox: standIn("process.exit(2);"), mpv: standIn() });
  await soon(() => game.calls().at(-1)?.program).toBe("mpv");
  const before = game.calls().length;
  await game.press("r");
  await soon(() => game.calls().length).toBeGreaterThan(before);
  expect(game.calls()[before].program).toBe("mpv");
  expect(await game.screen()).not.toContain("No music");
});

test("a start past the end of the tune is no failure of mpv", async () => {
  const game = await playing({ mpv: standIn('console.log("AO: [pulse] 44100Hz"); process.exitCode = 2;') });
  await game.reaches(2);
  expect(await game.screen()).not.toContain("No music");
  const before = game.calls().length;
  await game.press("r");
  await soon(() => game.calls().length).toBeGreaterThan(before);
});

test.each([
  ["install SoX, mpv or ffplay.", {}, TUNE],
  ["mpv could not play the tune.", { mpv: standIn("process.exit(2);") }, TUNE],
  ["ffplay could not play the tune.", { ffplay: standIn("console.error(`Failed to open file 'a'`);") }, TUNE],
  ["the tune is not Ogg, MP3, FLAC or WAV.", { mpv: standIn() }, "#EXTM3U\nother.ogg\n"],
])("the game goes on, and says once: %s", async (message, players, content) => {
  const game = await playing(players, { content });
  await soon(game.screen).toContain(`No music: ${message}`);
  await soon(game.screen).not.toContain("No music");
  await game.press("r");
  await soon(game.screen).toMatch(/Attempt 2.* 0:(?!00)/);
  expect(await game.screen()).not.toContain("No music");
  expect(game.calls().filter(({ input }) => input !== TUNE)).toEqual([]);
});
