import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa, execaSync } from "execa";
import { expect, it } from "vitest";
import { CLI, eightdot, folderWith } from "../support/cli";

const FILE = "levels/it's one.level.json";
const level = (...objects) =>
  `{\n  "objects": [\n${objects.map(([x, more = ""]) => `    { "prefab": "${x < 5 ? "spike" : "saw"}", "at": [${x}, 0]${more} }`).join(",\n")}\n  ]\n}\n`;
const RED = ', "color": "red"';

function repository(files) {
  const folder = folderWith(files);
  const identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"];
  const env = { GIT_CONFIG_GLOBAL: path.join(folder, "none"), GIT_CONFIG_NOSYSTEM: "1", PATH: "/usr/bin:/bin" };
  const git = (...args) => execaSync("git", [...identity, ...args], { cwd: folder, env, reject: false, all: true });
  git("init", "-b", "main");
  const read = (name) => readFileSync(path.join(folder, name), "utf8");
  const branch = (name, text) => {
    git("checkout", "-b", name, "main");
    writeFileSync(path.join(folder, FILE), text);
    git("commit", "-am", name);
  };
  return { folder, git, read, branch };
}

it("is set up by init --git, and then serves git's merge, rebase and cherry-pick", async () => {
  const { folder, git, read, branch } = repository({
    [FILE]: level([1]),
    "levels/eightdot.json": "{}",
    ".gitattributes": "*.png binary\r\n*.json conflict-marker-size=9",
  });
  const copy = path.join(folderWith({ "o'dd %A $HOME/x": "" }), "o'dd %A $HOME/cli.cjs");
  cpSync(path.dirname(CLI), path.dirname(copy), { recursive: true });
  const init = () => execa(process.execPath, [copy, "init", "--git"], { cwd: path.join(folder, "levels") });
  expect((await init()).stdout).toContain("commit ../.gitattributes");
  expect((await init()).stdout).not.toContain("commit");
  expect(read(".gitattributes").split("\r\n")).toEqual([
    "*.png binary",
    "*.json conflict-marker-size=9",
    "*.level.json merge=eightdot",
    "*.prefabs.json merge=eightdot",
    "eightdot.json merge=eightdot",
    "",
  ]);
  git("add", "-A");
  git("commit", "-m", "First");
  branch("red", level([1, RED], [5]));
  branch("far", level([3]));
  for (const verb of ["merge", "rebase", "cherry-pick"]) {
    branch(verb, level([2], [9]));
    const { exitCode, all } = git(verb, "red");
    expect([exitCode, read(FILE)], all).toEqual([0, level([2, RED], [5], [9])]);
  }
  expect(git("merge", "far").stderr).toContain(`${FILE}:3: objects[0].at was changed on both sides`);
  expect(read(FILE)).toMatch(/^<{9} ours\n.*\[2, 0\].*red.*\n={9}\n.*\[3, 0\].*red.*\n>{9} theirs\n.*\[5, 0\]/m);
  git("merge", "--abort");

  rmSync(copy);
  const { exitCode, stderr } = git("merge", "far");
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("git merges by lines")]);
  expect(read(FILE)).toMatch(/^={9}\n.*\[3, 0\]/m);
});

it("says so where there is no repository", async () => {
  const { exitCode, stderr } = await eightdot(folderWith(), "init", "--git");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("is in no git repository")]);
});

it.each([
  ["broken text cleanly", ["{a\n\n\nb\n", "{A\n\n\nb\n", "{a\n\n\nB\n"], 0, "{A\n\n\nB\n"],
  ["broken text with markers", ["{a\n", "{b\n", "{c\n"], 1, "<<<<<<< ours\n{b\n=======\n{c\n>>>>>>> theirs\n"],
  ["Latin-1 byte for byte", ['"a"\n\n\n1\n', '"\xe9"\n\n\n1\n', '"a"\n\n\n2\n'], 0, '"\xe9"\n\n\n2\n'],
  ["nothing of what it takes for binary", ["a\0", "b\0", "c\0"], 1, "b\0"],
])("has git merge %s", async (_, texts, status, result) => {
  const [base, ours, theirs] = texts.map((text) => Buffer.from(text, "latin1"));
  const folder = folderWith({ base, ours, theirs });
  const { exitCode, stderr } = await eightdot(folder, "merge", "base", "ours", "theirs");
  expect([exitCode, readFileSync(path.join(folder, "ours"), "latin1")], stderr).toEqual([status, result]);
});
