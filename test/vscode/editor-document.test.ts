import { findCanvas, openCanvas } from "./support/canvas.ts";
import { FILE, LEVEL, SPIKE, withSpikeAt } from "./support/editor-level.ts";
import { expect, test, type VsCode } from "./support/test.ts";

const messages = async (code: VsCode) => (await code.page.locator(".notification-toast").allTextContents()).join("\n");

test("the canvas follows rewrites from outside, and the tab stays clean", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, LEVEL);
  for (const [x, text] of [
    [12, withSpikeAt(12)],
    [2, withSpikeAt(2).replaceAll("\n", "\r\n")],
    [13, withSpikeAt(13)],
  ] as const) {
    await code.writeFile(FILE, text);
    await expect.poll(() => canvas.colorAt([x + 0.5, 0.3])).toBe(SPIKE);
    expect(await code.isDirty(FILE)).toBe(false);
  }
  await canvas.drag([13.5, 0.3], [4.5, 0.3]);
  await expect.poll(() => code.documentText(FILE)).toBe(LEVEL);
});

test("broken text leaves the last good picture, read-only, with a link to the line", async ({ code }) => {
  const { keyboard } = code.page;
  await code.writeAndOpen(FILE, LEVEL, { editor: "default" });
  await code.execute("eightdot.showCanvas");
  const canvas = await findCanvas(code);
  await code.execute("eightdot.showText");
  await code.host(({ window, Selection }) => void (window.activeTextEditor!.selection = new Selection(6, 32, 6, 33)));
  await code.page.getByText("Ln 7, Col 34").waitFor();
  await keyboard.type("2");
  await expect.poll(() => canvas.colorAt([2.5, 0.3])).toBe(SPIKE);
  await keyboard.type("?");
  await keyboard.press("Control+Home");
  const notice = canvas.frame.getByRole("alert");
  await expect.poll(() => notice.textContent()).toMatch(/^Line 7: .+read-only/);

  await canvas.drag([2.5, 0.3], [5.5, 0.3]);
  await keyboard.press("Delete");
  expect(await canvas.colorAt([2.5, 0.3])).toBe(SPIKE);
  await notice.getByText("Line 7").click();
  await expect.poll(() => code.host(({ window }) => window.activeTextEditor?.selection.start.line)).toBe(6);
  expect(await code.page.locator(".tab").count()).toBe(2);
  await keyboard.press("Control+z");
  await notice.waitFor({ state: "detached" });
  expect(await code.documentText(FILE)).not.toMatch(/\?|\[5, 0\]/);
});

test("a file of a newer version is never rewritten", async ({ code }) => {
  const newer = LEVEL.replace('"mine"', '"version": 2, "mine"');
  const canvas = await openCanvas(code, FILE, LEVEL);
  await code.writeFile(FILE, newer);
  await expect.poll(() => canvas.frame.getByRole("alert").textContent()).toContain("needs a newer Eightdot");
  await canvas.drag([4.5, 0.3], [5.5, 0.3]);
  await code.page.keyboard.press("Delete");
  expect(await canvas.colorAt([4.5, 0.3])).toBe(SPIKE);
  expect(await code.documentText(FILE)).toBe(newer);
});

test("an edit of a read-only file is told, and the canvas shows the document", async ({ code }) => {
  await code.setSettings({ "files.readonlyInclude": { "**/*.level.json": true } });
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.drag([4.5, 0.3], [9.5, 0.3]);
  await expect.poll(() => messages(code)).toContain('"Move spike" was not done: the file is read-only');
  await expect.poll(() => canvas.colorAt([4.5, 0.3])).toBe(SPIKE);
  expect(await code.documentText(FILE)).toBe(LEVEL);
});

test("an edit that another change overtakes is refused, and never lands on the wrong thing", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.click([4.5, 0.3]);
  // The host is kept busy until the key has been pressed, so the canvas can't have heard of the new object.
  const intruder = '{ "at": [1, 6] },\n    ';
  const [started, pressed] = [code.path("started"), code.path("pressed")];
  const overtaking = code.host(
    async ({ workspace, WorkspaceEdit, Position, Uri }, { file, intruder, started, pressed }) => {
      const { existsSync, writeFileSync } = process.getBuiltinModule("node:fs");
      const edit = new WorkspaceEdit();
      edit.insert(Uri.file(file), new Position(6, 4), intruder);
      const applied = workspace.applyEdit(edit);
      writeFileSync(started, "");
      while (!existsSync(pressed));
      return applied;
    },
    { file: code.path(FILE), intruder, started, pressed },
  );
  try {
    await expect.poll(() => code.readFile("started")).toBe("");
    await code.page.keyboard.press("ArrowRight");
    await code.page.keyboard.press("ArrowRight");
    await expect.poll(() => canvas.selection()).toBe("spike at 6, 0");
  } finally {
    await code.writeFile("pressed", "");
  }
  expect(await overtaking).toBe(true);

  await expect.poll(() => messages(code)).toContain('"Move spike" was not done: the text changed');
  expect(await code.documentText(FILE)).toBe(LEVEL.replace('{ "prefab": "spike"', `${intruder}$&`));
  await expect.poll(() => canvas.selection()).toBe("spike at 4, 0");
});

test("an empty file offers a template, and takes a prefab as its first edit", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, "");
  await canvas.frame.getByTitle("Start with a playable level").click();
  await expect.poll(() => code.documentText(FILE)).toContain('"name": "a"');
  await canvas.frame.getByText("No problems").waitFor();
  await canvas.frame.locator(".undo").click();
  await expect.poll(() => code.documentText(FILE)).toBe("");

  await canvas.drag(canvas.prefab("spike"), [3.5, 0.5]);
  await code.page.keyboard.press("Control+s");
  await expect.poll(() => code.readFile(FILE)).toContain('{ "prefab": "spike", "at": [3, 0] }');
  await expect.poll(() => code.isDirty(FILE)).toBe(false);
  await code.execute("workbench.action.closeActiveEditor");
  await code.openFile(FILE);
  expect(await (await findCanvas(code)).colorAt([3.5, 0.3])).toBe(SPIKE);
});
