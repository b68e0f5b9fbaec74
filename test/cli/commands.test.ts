import { describe, expect, test } from "vitest";
import { eightdot, folderWith } from "../support/cli";
import { emulator } from "../support/terminal";

const good = {
  name: "Good",
  player: { at: [0.05, 0] },
  ground: [{ from: -4, to: 16 }],
  objects: [{ prefab: "spike", at: [8, 0] }],
};
const typo = '{\n  "ground": [{ "from": 0, "to": 9 }],\n  "objects": [{ "prefab": "spik", "at": [5, 0] }]\n}\n';
const files = { "good.level.json": good, "more/typo.level.json": typo };
const call = (...args) => eightdot(folderWith(files), ...args);

describe("check", () => {
  test("prints each problem as a compiler does, and fails on an error", async () => {
    expect(await call("check", ".")).toMatchObject({
      exitCode: 1,
      stdout: 'more/typo.level.json:3:27: error: unknown prefab "spik": did you mean "spike"?',
    });
  });

  test("with --json prints one value, which lists clean files too", async () => {
    const problem = { severity: "error", code: "unknown-prefab", message: expect.any(String), line: 3, column: 27 };
    expect(JSON.parse((await call("check", "good.level.json", "more", "--json")).stdout)).toEqual({
      files: [
        { path: "good.level.json", problems: [] },
        { path: "more/typo.level.json", problems: [problem] },
      ],
    });
  });

  test("passes on warnings alone", async () => {
    const result = await eightdot(folderWith({ "a.level.json": { ...good, nmae: "" } }), "check", "a.level.json");
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("warning: unknown key") });
  });

  test("goes on past a file that can't be read", async () => {
    expect(await call("check", "gone.level.json", "more")).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining("unknown prefab"),
      stderr: "eightdot: gone.level.json: no such file or directory",
    });
  });

  test("reads a byte order mark and CRLF as nothing special, and names UTF-16", async () => {
    const folder = folderWith({
      "windows.level.json": `\ufeff${typo.replaceAll("\n", "\r\n")}`,
      "wide.level.json": Buffer.from(`\ufeff${typo}`, "utf16le"),
    });
    const { stdout } = await eightdot(folder, "check", ".");
    expect(stdout).toMatch(/^wide.level.json:1:1: error: .*UTF-16.*\nwindows.level.json:3:27: error: unknown prefab/);
  });

  test("follows a path within the working folder, and not out of it", async () => {
    const folder = folderWith({ "x.prefabs.json": {}, "in/a.level.json": { ...good, use: ["../x.prefabs.json"] } });
    expect((await eightdot(folder, "check", "in")).exitCode).toBe(0);
    expect((await eightdot(`${folder}/in`, "check", ".")).stdout).toContain("leaves the workspace");
  });
});

describe("run", () => {
  test.each([
    [[], { outcome: "died", tick: 70, at: [7.05, expect.closeTo(0.002)], score: 0 }],
    [["--presses", "58"], { outcome: "won", tick: 155 }],
    [["--presses", "[140, 58]"], { outcome: "won" }],
    [["--presses", ""], { outcome: "died" }],
    [["--ticks", "10"], { outcome: "running", tick: 10, at: [1.05, expect.closeTo(0.002)] }],
  ])("%j", async (options, expected) => {
    const { stdout, exitCode } = await call("run", "good.level.json", "--json", ...options);
    expect({ exitCode, ...JSON.parse(stdout) }).toMatchObject({ exitCode: 0, ...expected });
  });

  test("never plays a level with an error", async () => {
    expect(await call("run", "more/typo.level.json")).toMatchObject({
      exitCode: 1,
      stdout: "",
      stderr: expect.stringContaining("typo.level.json:3:27: error"),
    });
  });
});

describe("frame", () => {
  const options = ["frame", "good.level.json", "--cols", "60", "--rows", "12", "--tick", "65", "--presses", "58"];

  test("prints one line for each row, the same in colour as without", async () => {
    const [plain, colored] = await Promise.all([call(...options, "--no-color"), call(...options)]);
    const lines = plain.stdout.split("\n");
    expect(lines.map((line) => line.length)).toEqual(new Array(12).fill(60));
    expect(plain.stdout).toContain("⣿⣿⣿⣿");
    const terminal = emulator(60, 12);
    await terminal.write(colored.stdout.replaceAll("\n", "\r\n"));
    expect(terminal.lines()).toEqual(lines);
    expect(colored.stdout).toContain("\x1b[38;2;");
  });

  test("shows the presses", async () => {
    expect((await call(...options)).stdout).not.toBe((await call(...options.slice(0, -2))).stdout);
  });
});

test.each([
  [[], "Usage: eightdot"],
  [["chek"], 'did you mean "check"?'],
  [["check"], "too few arguments"],
  [["run", "good.level.json", "--jsno"], 'did you mean "--json"?'],
  [["run", "good.level.json", "--presses", "1,x"], '--presses takes whole numbers from 1 to 100000000, not "x"'],
  [["run", "good.level.json", "--ticks"], "--ticks"],
  [["run", "more"], "is a folder"],
  [["frame", "good.level.json", "--cols", "0"], "--cols"],
  [["play", "good.level.json"], "needs a terminal"],
])("%j is a wrong call", async (args, message) => {
  const { exitCode, stdout, stderr } = await call(...args);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each(["play", "check", "run", "frame"])("%s has help", async (name) => {
  expect(await call(name, "--help")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining(`eightdot ${name}`),
  });
});
