import { expect, test } from "vitest";
import { cave } from "../cave/support";
import { eightdot, folderWith } from "../support/cli";

const files = {
  "a.level.json": cave("........d.\n......####\n.p....####\n##########"),
  "keys.json": [
    [1, ["right"]],
    [10, ["right", "jump"]],
    [11, ["right"]],
  ],
  "typo.json": [[1, ["rigth"]]],
};
const call = (...args) => eightdot(folderWith(files), ...args);

test("run and frame take a cave's inputs", async () => {
  const run = await call("run", "a.level.json", "--inputs", "keys.json", "--json");
  expect(JSON.parse(run.stdout)).toMatchObject({ outcome: "won", score: 1 });
  const idle = await call("run", "a.level.json", "--ticks", "9", "--json");
  expect(JSON.parse(idle.stdout)).toEqual({ outcome: "running", tick: 9, at: [1, 2], score: 0 });
  const frame = await call("frame", "a.level.json", "--inputs", "keys.json", "--tick", "9", "--no-color");
  expect(frame.stdout).toMatch(/<>[^]*p {2,3}[⠁-⣿]{4}/);
  expect(await call("run", "a.level.json", "--inputs", "typo.json")).toMatchObject({
    exitCode: 2,
    stderr: 'eightdot: typo.json: unknown key "rigth": did you mean "right"?',
  });
});

test("solve gives inputs that run wins with", async () => {
  const { inputs, ...rest } = JSON.parse((await call("solve", "a.level.json", "--json")).stdout);
  expect(rest).toMatchObject({ verdict: "beatable", unreachable: [] });
  const run = await eightdot(
    folderWith({ ...files, "won.json": inputs }),
    "run",
    "a.level.json",
    "--inputs",
    "won.json",
  );
  expect(run.stdout).toMatch(/^won/);
});
