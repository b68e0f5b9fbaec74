import { expect, test } from "vitest";
import { openBest } from "../../scripts/start/choose.ts";

/** What `npm start` does on a machine that has `programs`, of which those in `broken` don't start. */
async function start(programs: string[], broken: string[] = []) {
  const steps: string[] = [];
  const look = (name, program) => async () => {
    steps.push(`look for ${name}`);
    return programs.includes(name) ? program : undefined;
  };
  const open = async (name) => {
    if (broken.includes(name)) throw new Error("It crashed.");
    steps.push(`open ${name}`);
  };
  await openBest({
    findDesktop: look("desktop", "desktop"),
    getCodeServer: look("server", ["server"]),
    downloadDesktop: look("download", { cli: "download" }),
    openOnDesktop: open,
    openInBrowser: ([program]) => open(program),
    playInTerminal: () => open("terminal"),
    warn: (message) => steps.push(message),
  });
  return steps;
}

const LOOKS = ["look for desktop", "look for server", "look for download"];

test.each([
  [
    ["desktop", "server", "download"],
    [LOOKS[0], "open desktop"],
  ],
  [
    ["server", "download"],
    [LOOKS[0], LOOKS[1], "open server"],
  ],
  [["download"], [...LOOKS, "open download"]],
  [[], [...LOOKS, expect.stringContaining("No VS Code could be had"), "open terminal"]],
])("with %j, it takes the first and looks no further", async (programs, steps) => {
  expect(await start(programs)).toEqual(steps);
});

test("an editor that doesn't start is reported, and the next one is tried", async () => {
  expect(await start(["desktop", "server"], ["desktop"])).toEqual([
    LOOKS[0],
    "VS Code failed. It crashed.",
    LOOKS[1],
    "open server",
  ]);
});
