import { openCanvas, type Canvas } from "./canvas.ts";
import { FILE, LEVEL, withSpikeAt } from "./editor-level.ts";
import type { VsCode } from "./support/index.ts";
import { expect, test } from "./support/test.ts";

function panelOf(code: VsCode, canvas: Canvas) {
  const bar = canvas.frame.locator(".side-bar");
  const field = (label: string) => bar.locator(`[aria-label="${label}"]:is(input, select, vscode-button)`);
  return {
    bar,
    field,
    text: () => code.documentText(FILE),
    async type(label: string, text: string, key = "Enter") {
      await field(label).click({ clickCount: 3 });
      await code.page.keyboard.type(text);
      if (key) await code.page.keyboard.press(key);
    },
  };
}

const withSpike = (fields: string) => LEVEL.replace("[4, 0]", `[4, 0], ${fields}`);

test("a field is overridden, refused and reset, for one object and for many", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, LEVEL);
  const { bar, field, text, type } = panelOf(code, canvas);
  await canvas.click([4.5, 0.3]);
  await type("color", "lime");
  await expect.poll(text).toBe(withSpike('"color": "lime"'));
  expect(await bar.locator(".written .name").allTextContents()).toEqual(["prefab", "at", "color"]);
  await type("size 1", "0");
  expect(await bar.getByRole("alert").textContent()).toContain("must be at least 0.001");
  expect(await field("size 1").inputValue()).toBe("1");
  await field("Reset color").click();
  await expect.poll(text).toBe(LEVEL);

  // What is half typed goes to the object that it was typed for.
  await type("angle", "90", "");
  await canvas.click([7.5, 2.5], { holding: "Shift" });
  await expect.poll(text).toBe(withSpike('"angle": 90'));
  expect(await field("angle").getAttribute("placeholder")).toBe("(mixed)");
  await type("at 2", "2");
  await type("angle", "0");
  await expect.poll(text).toBe(withSpikeAt(4, 2));
});

test("undo in a half-typed field cancels the typing, and the history is whole", async ({ code }) => {
  const { keyboard } = code.page;
  const canvas = await openCanvas(code, FILE, LEVEL);
  const { field, text } = panelOf(code, canvas);
  await canvas.click([4.5, 0.3]);
  await keyboard.press("Enter");
  await keyboard.type("6\n");
  await expect.poll(text).toBe(withSpikeAt(6));
  for (const key of ["Control+z", "Escape"]) {
    await keyboard.type("12");
    await keyboard.press(key);
    expect(await field("at 1").inputValue()).toBe("6");
  }
  await keyboard.press("Tab");
  await keyboard.type("3\n");
  await expect.poll(text).toBe(withSpikeAt(6, 3));
  await keyboard.press("Control+z");
  await expect.poll(text).toBe(withSpikeAt(6));
  await keyboard.press("Escape");
  await keyboard.press("Control+z");
  await expect.poll(text).toBe(LEVEL);
});

test("effects are added and reordered, and the object becomes a prefab", async ({ code }) => {
  const { keyboard } = code.page;
  const canvas = await openCanvas(
    code,
    FILE,
    '{ "ground": [{ "from": -4, "to": 16 }], "objects": [{ "at": [4, 0] }] }',
  );
  const { field, text, type } = panelOf(code, canvas);
  const data = async () => JSON.parse(await text());
  await canvas.click([4.5, 0.5]);
  await field("Add trigger").click();
  await field("Add to trigger do").focus();
  await keyboard.press("l");
  await type("trigger do 2 speed", "17");
  await field("Move trigger do 2 up").click();
  await field("Remove trigger do 2").click();
  const trigger = { on: "touch", do: [{ type: "launch", speed: 17 }] };
  await expect.poll(async () => (await data()).objects).toEqual([{ at: [4, 0], trigger }]);

  await canvas.click([4.5, 0.5]);
  await keyboard.press("Shift+P");
  await code.page.locator(".quick-input-widget input:focus").fill("spring");
  await keyboard.press("Enter");
  await expect.poll(async () => (await data()).prefabs).toEqual({ spring: { trigger } });
  expect((await data()).objects).toEqual([{ prefab: "spring", at: [4, 0] }]);
});

test("a built-in prefab and the level's settings are edited, and the history restores a version", async ({ code }) => {
  const { keyboard } = code.page;
  const canvas = await openCanvas(code, FILE, LEVEL);
  const { bar, field, text, type } = panelOf(code, canvas);
  await type("name", "<b>Mine</b>");
  await expect.poll(text).toContain('"name": "<b>Mine</b>"');
  const named = await text();
  await field("Add music").click();
  await type("music bpm", "120");
  await canvas.click([4.5, 0.3]);
  await keyboard.press("Shift+I");
  await type("color", "#00ff00");
  await expect.poll(text).toContain('"spike": { "prefab": "spike", "color": "#00ff00" }');
  expect(await canvas.colorAt([4.5, 0.3])).toBe("#00ff00");
  const last = await text();
  expect(last).toContain('"bpm": 120');

  await keyboard.press("Escape");
  await keyboard.press("Shift+H");
  const labels = ["Set color of prefab spike", "Set music of level", "Set music of level", "Set name of level", "Open"];
  await expect.poll(() => bar.locator(".history button").allTextContents()).toEqual(labels);
  for (const key of ["End", "ArrowUp", "Enter"]) await keyboard.press(key);
  await expect.poll(text).toBe(named);
  await expect.poll(() => bar.locator('[aria-current="true"]').textContent()).toBe("Restore: Set name of level");
  await keyboard.press("Control+z");
  await expect.poll(text).toBe(last);
  await bar.getByText("Open", { exact: true }).click();
  await expect.poll(text).toBe(LEVEL);

  await keyboard.press("\\");
  await expect.poll(() => bar.count()).toBe(0);
  await keyboard.press("\\");
  await expect.poll(() => bar.count()).toBe(1);
  await code.runCommand("Eightdot: Show Text Beside");
  await expect.poll(() => bar.count()).toBe(0);
});
