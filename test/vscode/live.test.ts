import { existsSync, rmSync } from "node:fs";
import { ACTION_NAMES, ACTIONS } from "../../src/engine/actions/all.ts";
import { run } from "../support/play.ts";
import { openCanvas } from "./support/canvas.ts";
import { expect, test } from "./support/test.ts";

const FILE = "a.level.json";
const sign = (text, at) => ({ at, size: [2, 1], look: { type: "glyphs", frames: [[text]] } });
const level = (objects, more = {}) =>
  JSON.stringify({ name: "Live", ground: [{ from: -12, to: 900 }], objects, ...more });

const replace = (code, old, text) =>
  code.host(
    async ({ workspace, WorkspaceEdit, Range }, { file, old, text }) => {
      const document = await workspace.openTextDocument(file);
      const offset = document.getText().indexOf(old);
      const edit = new WorkspaceEdit();
      edit.replace(
        document.uri,
        new Range(document.positionAt(offset), document.positionAt(offset + old.length)),
        text,
      );
      await workspace.applyEdit(edit);
    },
    { file: code.path(FILE), old, text },
  );

/** What the canvas was last told, by the type of the message. */
async function overhear(canvas) {
  await canvas.frame.evaluate(() => {
    window.heard = {};
    window.addEventListener("message", ({ data }) => (window.heard[data.type] = data));
  });
  return () => canvas.frame.evaluate(() => window.heard);
}

test("edits on the canvas and in the text show in the terminal, at the place that is edited", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, level([sign("near", [6, 2]), sign("far", [500, 2])]));
  await code.runCommand("Eightdot: Play");
  await expect.poll(code.terminalText).toContain("Attempt 1");
  await canvas.click([3, 5]);
  await canvas.click([7, 2.5]);
  await expect.poll(code.terminalText).toMatch(/Showing where you edit[^]*near/);
  await code.page.keyboard.press("Delete");
  await expect.poll(code.terminalText).not.toContain("near");

  await code.openFile(FILE, { editor: "default", beside: true });
  await code.host(({ window, Selection }) => {
    const { document } = window.activeTextEditor;
    const position = document.positionAt(document.getText().indexOf("far"));
    window.activeTextEditor.selection = new Selection(position, position);
  });
  await expect.poll(code.terminalText).toContain("far");
  await replace(code, '"far"', '"typed');
  await expect.poll(code.terminalText).toMatch(/last good version[^]*far/);
  await replace(code, '"typed', '"typed"');
  await expect.poll(code.terminalText).toMatch(/Attempt 1[^]*typed/);
  expect(await code.isDirty(FILE)).toBe(true);
});

test("an edit that another overtakes is refused, and the game shows the document", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, level([sign("kept", [6, 2])]));
  await code.execute("eightdot.play");
  await expect.poll(code.terminalText).toContain("Attempt 1");
  await canvas.click([7, 2.5]);
  await expect.poll(code.terminalText).toMatch(/Showing where you edit[^]*kept/);
  // The extension host stalls with a change on its way out, so that the canvas's edit sets out just behind it.
  // It does so for as long as the lock file is there.
  const lock = code.path("lock");
  const stalled = code.host(
    ({ workspace, WorkspaceEdit, Range, Uri }, { file, lock }) => {
      const [edit, fs] = [new WorkspaceEdit(), process.getBuiltinModule("fs")];
      edit.replace(Uri.file(file), new Range(0, 9, 0, 13), "Other");
      void workspace.applyEdit(edit);
      fs.writeFileSync(lock, "");
      while (fs.existsSync(lock));
    },
    { file: code.path(FILE), lock },
  );
  await expect.poll(() => existsSync(lock)).toBe(true);
  await code.page.keyboard.press("Delete").finally(() => rmSync(lock));
  await stalled;
  await code.page.getByText("was not done: the text changed at the same moment").first().waitFor();
  await expect.poll(code.terminalText).toMatch(/Other[^]*kept/);
});

test("play from a point after a gravity portal has the state of a run from the start", async ({ code }) => {
  const gate = {
    at: [2, 0],
    size: [1, 4],
    trigger: {
      on: "touch",
      do: [
        { type: "gravity", to: "up" },
        { type: "scale", to: 0.5 },
      ],
    },
  };
  const objects = [gate, { prefab: "block", at: [0, 4], size: [900, 1] }, { prefab: "spike-hanging", at: [12, 3] }];
  const canvas = await openCanvas(code, FILE, level(objects));
  const heard = await overhear(canvas);
  await canvas.click([9, 1.5]);
  await code.page.keyboard.press("p");
  await expect.poll(code.terminalText).toContain("Attempt 2");
  const { box } = (await heard()).run.run;
  expect(box).toMatchObject({ top: expect.closeTo(4), bottom: expect.closeTo(3.5) });
  expect(box.left).toBeGreaterThan(8.6);

  // The cross of the deaths, and nothing of a trail before the starting point.
  await canvas.click([3, -2]);
  await code.page.keyboard.press("w");
  await expect.poll(() => canvas.colorAt([11.8, 3.75], "overlay")).not.toBe("");
  expect(await canvas.colorAt([7, 3.75], "overlay")).toBe("");
});

test("the drawn arc agrees with real play, for take-offs one tick apart at a spike", async ({ code }) => {
  const text = level([{ prefab: "spike", at: [8, 0] }], { player: { at: [0.05, 0] } });
  const canvas = await openCanvas(code, FILE, text);
  const heard = await overhear(canvas);
  const outcomes = [];
  for (const tick of [40, 41, 42, 43, 44]) {
    const centre = 0.55 + (tick - 1) / 10;
    await canvas.hover([centre, 1]);
    await expect.poll(async () => (await heard()).arc?.arc.reaches[0].points[0][0]).toBeCloseTo(centre);
    const { outcome, points } = (await heard()).arc.arc.reaches[0];
    outcomes.push(outcome);
    expect(outcome === "died").toBe(run(text, [tick], 200).outcome === "died");
    const drawn = async () => Promise.all(points.slice(20, 26).map((point) => canvas.colorAt(point, "overlay")));
    await expect.poll(async () => (await drawn()).some(Boolean)).toBe(true);
  }
  expect(new Set(outcomes)).toEqual(new Set(["died", "running"]));
});

test("snap steps and beats decide where a drag lands", async ({ code }) => {
  const canvas = await openCanvas(
    code,
    FILE,
    level([{ prefab: "block", at: [4, 2] }], { music: { path: "t.ogg", bpm: 150 } }),
  );
  const at = async () => JSON.parse(await code.documentText(FILE)).objects[0].at;
  await canvas.click([1, 5]);
  await code.page.keyboard.press("s");
  await canvas.drag([4.5, 2.5], [5.9, 3.1]);
  await expect.poll(at).toEqual([5.5, 2.5]);
  await code.page.keyboard.press("Shift+S");
  await canvas.drag([6, 3], [9, 3]);
  await expect.poll(at).toEqual([8.4, 2.5]);
});

test("the minimap and the palette's commands move the view, and a sheet lists every action", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, level([]));
  const minimap = canvas.frame.locator(".minimap:has(canvas:visible)");
  await minimap.click();
  const middle = async () => canvas.view().then(({ left, width, scale }) => left + width / scale / 2);
  await expect.poll(middle).toBeGreaterThan(440);
  await code.runCommand("Eightdot: Fit the Level");
  await expect.poll(async () => (await canvas.view()).left).toBeLessThan(-12);
  expect(await middle()).toBeCloseTo(444);

  await canvas.stage.focus();
  await code.page.keyboard.press("?");
  const sheet = await canvas.frame.getByRole("dialog").textContent();
  for (const name of ACTION_NAMES) expect(sheet).toContain(ACTIONS[name].title);
  await code.page.keyboard.press("Escape");
  await expect.poll(() => canvas.frame.getByRole("dialog").count()).toBe(0);
});

test("the hitbox overlay shows what collides, and not what is drawn", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, level([{ at: [4, 1], solid: true, hitbox: { size: [3, 1] } }]));
  await canvas.click([1, 5]);
  const edge = () => canvas.colorAt([7, 1.5]);
  const before = await edge();
  await code.page.keyboard.press("h");
  await expect.poll(edge).not.toBe(before);
});
