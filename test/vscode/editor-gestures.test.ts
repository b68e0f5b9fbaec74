import { toLevel, toPixel } from "../../src/webview/view.ts";
import { openCanvas } from "./support/canvas.ts";
import { BLOCK, FILE, LEVEL, SPIKE, withSpikeAt } from "./support/editor-level.ts";
import { expect, test } from "./support/test.ts";

test("panning, zooming and selecting leave the file alone", async ({ code }) => {
  const { mouse, keyboard } = code.page;
  const canvas = await openCanvas(code, FILE, LEVEL);
  const opening = await canvas.view();

  await canvas.hover([4.5, 0.5]);
  await mouse.wheel(0, -100);
  await expect.poll(async () => (await canvas.view()).scale).toBeGreaterThan(opening.scale);
  const wheeled = await canvas.view();
  await keyboard.down("Control");
  await mouse.wheel(0, 5);
  await keyboard.up("Control");
  await expect.poll(async () => (await canvas.view()).scale).toBeLessThan(wheeled.scale);
  const pinched = await canvas.view();
  expect(toLevel(pinched, toPixel(opening, [4.5, 0.5]))).toEqual([expect.closeTo(4.5, 1), expect.closeTo(0.5, 1)]);

  await mouse.wheel(12, -8);
  await expect.poll(async () => (await canvas.view()).left).toBeGreaterThan(pinched.left);
  const scrolled = await canvas.view();
  expect(scrolled.top).toBeGreaterThan(pinched.top);
  expect(scrolled.scale).toBe(pinched.scale);

  await canvas.drag([4.5, 0.3], [6.5, 0.3], { button: "middle" });
  await keyboard.down("Space");
  await canvas.drag([4.5, 0.3], [5.5, 0.3]);
  await keyboard.up("Space");
  expect((await canvas.view()).left).toBeCloseTo(scrolled.left - 3, 1);

  await canvas.click([4.5, 0.3]);
  expect(await canvas.selection()).toBe("spike at 4, 0");
  await canvas.click([7.5, 2.5], { holding: "Shift" });
  expect(await canvas.selection()).toBe("2 objects");
  await canvas.click([4.5, 0.3], { holding: "Shift" });
  expect(await canvas.selection()).toBe("block at 7, 2");
  await canvas.drag([3, 6], [12, 0.5]);
  expect(await canvas.selection()).toBe("3 objects");
  await canvas.click([2, 5]);
  expect(await canvas.selection()).toBe("");
  await keyboard.press("Home");
  expect(await canvas.view()).toEqual(opening);

  expect(await code.isDirty(FILE)).toBe(false);
  await code.execute("workbench.action.closeActiveEditor");
  expect(await code.page.locator(".tab").count()).toBe(0);
  expect(await code.readFile(FILE)).toBe(LEVEL);
});

test("a drag at an odd zoom lands on the grid, as one changed line and one undo step", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.click([2, 5]);
  await code.page.keyboard.press("-");
  await canvas.drag([4.5, 0.3], [12.83, 1.12], {
    async beforeRelease() {
      expect(await canvas.colorAt([12.5, 1.3], "overlay")).toBe(SPIKE);
      expect(await code.documentText(FILE)).toBe(LEVEL);
    },
  });
  await expect.poll(() => code.documentText(FILE)).toBe(withSpikeAt(12, 1));
  expect([await canvas.colorAt([12.5, 1.3]), await canvas.colorAt([4.5, 0.3])]).toEqual([SPIKE, ""]);

  await code.page.keyboard.press("Control+z");
  await expect.poll(() => canvas.colorAt([4.5, 0.3])).toBe(SPIKE);
  expect(await code.documentText(FILE)).toBe(LEVEL);
  expect(await code.isDirty(FILE)).toBe(false);
});

test("ground and the start move too, and defaults are not written", async ({ code }) => {
  const level = '{\r\n\t"player": { "at": [2, 1] },\r\n\t"ground": [{ "from": -4, "to": 16, "top": 1 }]\r\n}';
  const canvas = await openCanvas(code, FILE, level);
  await canvas.drag([8, 0.5], [9, -0.5]);
  await canvas.drag([2.5, 1.5], [0.5, 0.5]);
  await expect
    .poll(() => code.documentText(FILE))
    .toBe('{\r\n\t"player": {},\r\n\t"ground": [{ "from": -3, "to": 17 }]\r\n}');
});

test("a prefab is dragged into place once, or clicked into place many times", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.drag(canvas.prefab("block"), [12.7, 1.2], {
    beforeRelease: async () => expect(await canvas.colorAt([12.5, 1.5], "overlay")).not.toBe(""),
  });
  await canvas.click([2.5, 5.5]);
  await canvas.prefab("spike").click();
  for (const x of [13.2, 14.9, 14.1]) await canvas.click([x, 0.5]);
  await code.page.keyboard.press("Escape");
  await canvas.click([2.5, 5.5]);
  await code.page.keyboard.press("Control+s");

  const added = ['"block", "at": [12, 1]', '"spike", "at": [13, 0]', '"spike", "at": [14, 0]'];
  const lines = added.map((fields) => `,\n    { "prefab": ${fields} }`).join("");
  await expect.poll(() => code.readFile(FILE)).toBe(LEVEL.replace("[10, 4] }", `[10, 4] }${lines}`));
  expect(await canvas.colorAt([12.5, 1.5])).toBe(BLOCK);
});

test("one undo brings back all that was deleted, and selects it", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.drag([3, 3.5], [9, 0.5]);
  await code.page.keyboard.press("Delete");
  await expect.poll(() => code.documentText(FILE)).not.toMatch(/spike|block/);
  await expect.poll(async () => [await canvas.selection(), await canvas.colorAt([7.5, 2.5])]).toEqual(["", ""]);
  await code.page.keyboard.press("Control+z");
  await expect.poll(() => canvas.selection()).toBe("2 objects");
  expect(await code.documentText(FILE)).toBe(LEVEL);
});

test("a key is the canvas's or VS Code's, and never both", async ({ code }) => {
  const { keyboard } = code.page;
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.click([4.5, 0.3]);
  // VS Code's listener is on the window, and hands on each key that gets there.
  const heard = await canvas.frame.evaluateHandle(() => {
    const keys: string[] = [];
    window.addEventListener("keydown", ({ key }) => ["Shift", "Control"].includes(key) || keys.push(key));
    return keys;
  });
  const arrows = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Shift+ArrowRight"];
  for (const key of [...arrows, "+", "-", "0", "Home", "v", "Space", "Control+a"]) await keyboard.press(key);
  expect(await canvas.selection()).toBe("5 things");
  for (const key of ["Escape", "Delete", "Control+s"]) await keyboard.press(key);
  await expect.poll(() => code.readFile(FILE)).toBe(withSpikeAt(14));
  expect(await heard.jsonValue()).toEqual(["s"]);
});
