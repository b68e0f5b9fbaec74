import { openCanvas } from "./support/canvas.ts";
import { expect, test } from "./support/test.ts";

const FILE = "a.level.json";
const ROWS = ["###", "# #", "#".repeat(20)];

test.for([
  ["Nothing to win by", [], "Nothing to win by", /^this cave has nothing to win by/],
  [
    "Impossible: the start is in a sealed pocket",
    [8, 14].map((x) => ({ prefab: "diamond", at: [x, 2] })),
    "Impossible",
    /^the start is in a sealed pocket/,
  ],
])("badge, status bar and problems agree on: %s", async ([badge, objects, status, problem], { code }) => {
  const level = { mode: "explorer", player: { at: [1, 2] }, layers: [{ rows: ROWS }], objects };
  const canvas = await openCanvas(code, FILE, JSON.stringify(level));
  const problems = () =>
    code.host(
      ({ languages, Uri }, file) => languages.getDiagnostics(Uri.file(file)).map(({ message }) => message),
      code.path(FILE),
    );
  await expect.poll(() => canvas.frame.locator(".verdict").getByRole("status").textContent()).toBe(badge);
  await expect.poll(() => code.page.locator('.statusbar-item[id$="eightdot.verdict"]').innerText()).toContain(status);
  await expect.poll(problems).toEqual([expect.stringMatching(problem)]);
});
