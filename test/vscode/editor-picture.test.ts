import { writeFile } from "node:fs/promises";
import { colord } from "colord";
import { encode } from "fast-png";
import { openCanvas } from "./support/canvas.ts";
import { FILE, LEVEL, SPIKE } from "./support/editor-level.ts";
import { expect, test } from "./support/test.ts";

test("a long level opens on its start, and only what is in view is drawn", async ({ code }) => {
  const objects = Array.from({ length: 5000 }, (_, x) => ({ prefab: "spike", at: [900_000 + 2 * x, 0] }));
  const level = { player: { at: [905_001, 0] }, ground: [{ from: 0, to: 1_000_000 }], objects };
  const canvas = await openCanvas(code, FILE, JSON.stringify(level));
  expect([await canvas.colorAt([905_001.5, 0.5]), await canvas.colorAt([905_002.5, 0.3])]).toEqual(["#ffe14d", SPIKE]);
  expect(Number(await canvas.stage.getAttribute("data-drawn"))).toBeLessThan(30);
});

test("an object in the background's colour shows in each theme, and the end is marked", async ({ code }) => {
  const canvas = await openCanvas(
    code,
    FILE,
    LEVEL.replace("[10, 4] }", '[10, 4] }, { "at": [12, 4], "color": "#000" }'),
  );
  const brightnessOfEdge = async (x: number) => colord(await canvas.colorAt([x + 0.01, 4.5])).brightness();
  expect(await canvas.colorAt([15.5, 3.5], "overlay")).toBe("");
  expect(await canvas.colorAt([16.5, 3.5], "overlay")).not.toBe("");
  await code.setTheme("light");
  await expect.poll(() => brightnessOfEdge(10)).toBeLessThan(0.6);
  expect(await canvas.colorAt([10.5, 4.5])).toBe("#ffffff");
  await code.setTheme("high-contrast");
  await expect.poll(() => brightnessOfEdge(12)).toBeGreaterThan(0.4);
});

test("shared prefabs and pictures are drawn, and follow their files", async ({ code }) => {
  const paint = (...rgb: number[]) =>
    writeFile(code.path("dot.png"), encode({ width: 1, height: 1, data: new Uint8Array([...rgb, 255]) }));
  const kit = (name: string) =>
    JSON.stringify({ prefabs: { dot: { look: { type: "image", path: "dot.png" } }, [name]: {} } });
  await paint(0, 200, 0);
  await code.writeFile("kit.prefabs.json", kit("first"));
  const level = { use: ["kit.prefabs.json"], prefabs: { own: {} }, objects: [{ prefab: "dot", at: [3, 3] }] };
  const canvas = await openCanvas(code, FILE, JSON.stringify(level));
  const names = () => canvas.frame.locator(".prefab-name").allTextContents();
  expect((await names()).slice(0, 3)).toEqual(["own", "dot", "first"]);
  expect(await canvas.colorAt([3.5, 3.5])).toBe("#00c800");

  await paint(200, 0, 200);
  await code.writeFile("kit.prefabs.json", kit("<b>second</b>"));
  await expect.poll(() => canvas.colorAt([3.5, 3.5])).toBe("#c800c8");
  await expect.poll(names).toContain("<b>second</b>");
});

test("each problem is marked once, explains itself, and can be reached from the count", async ({ code }) => {
  const objects = [
    { prefab: "spik", at: [4, 0] },
    { prefab: "spike", at: [300, 0] },
  ];
  const canvas = await openCanvas(code, FILE, JSON.stringify({ ground: [{ from: -4, to: 16 }], objects }));
  const marks = () => canvas.frame.locator(".problem-mark").evaluateAll((all) => all.map((mark) => mark.ariaLabel));
  const message = 'unknown prefab "spik": did you mean "spike"?';
  expect(await marks()).toEqual([message]);
  await canvas.hover([4.5, 0.5]);
  expect(await canvas.frame.getByRole("tooltip").textContent()).toBe(message);

  await canvas.frame.getByTitle("1 error, 1 warning").click();
  await canvas.frame.getByTitle(/beyond the level's end/).click();
  await expect.poll(marks).toEqual([expect.stringContaining("beyond the level's end")]);
  expect([await canvas.selection(), await canvas.colorAt([300.5, 0.3])]).toEqual(["spike at 300, 0", SPIKE]);
});

test("the page keeps to its content security policy, which allows no other script", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, LEVEL);
  const violations = await canvas.frame.evaluate(
    () =>
      new Promise((resolve) => {
        const directives = (reports: Report[]) => reports.map(({ body }) => Reflect.get(body!, "effectiveDirective"));
        document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
        // Buffered reports include all since the page began to load.
        const options = { types: ["csp-violation"], buffered: true };
        new ReportingObserver((reports) => resolve(directives(reports)), options).observe();
      }),
  );
  expect(violations).toEqual(["script-src-elem"]);
});

test("the Play button plays the level", async ({ code }) => {
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.frame.getByTitle("Play", { exact: true }).click();
  await expect.poll(code.terminalText).toMatch(/[\u2801-\u28ff]/);
});

test("a cave opens in the middle with a legend, and fits an editor of any width", async ({ code }) => {
  const rows = ["#".repeat(120), ...Array.from({ length: 6 }, () => `#${" ".repeat(118)}#`), "#".repeat(120)];
  const cave = {
    mode: "explorer",
    player: { at: [2, 2] },
    layers: [{ rows }],
    objects: [{ prefab: "exit", at: [9, 2] }],
  };
  const canvas = await openCanvas(code, FILE, JSON.stringify(cave));
  const { frame } = canvas;
  const { left, top, height, scale } = await canvas.view();
  expect(-left * scale).toBeLessThan(50);
  expect(top - height / scale / 2).toBeCloseTo(8, 0);
  await expect.poll(() => frame.locator(".legend").textContent()).toContain("reachable");
  const map = await frame.locator(".minimap canvas:visible").boundingBox();
  expect(map!.width / map!.height).toBeCloseTo(120 / 16, 0);

  const size = code.page.viewportSize()!;
  const around = size.width - (await frame.evaluate(() => innerWidth));
  try {
    for (const width of [700, 640, 560, 460, 440, 360, 320]) {
      await code.page.setViewportSize({ ...size, width: width + around });
      await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(width);
      if (width === 700) await frame.locator(".action-showSideBar[aria-pressed='false']").click();
      const cutOff = await frame
        .locator(":is(.toolbar, .verdict, .side-bar) :is(vscode-button, button, input):visible")
        .evaluateAll((all) =>
          all.filter((it) => it.getBoundingClientRect().right > innerWidth).map((it) => it.ariaLabel),
        );
      expect([width, cutOff]).toEqual([width, []]);
      expect((await canvas.view()).width).toBeGreaterThan(width - 80);
      expect((await frame.locator(".toolbar").boundingBox())!.height).toBeLessThan(64);
    }
  } finally {
    await code.page.setViewportSize(size);
  }
});

test("the route passes behind the level, and a pale colour keeps its hue in the light theme", async ({ code }) => {
  const objects = [{ at: [3, 0] }, { at: [6, 3], color: "#5cf2ff" }];
  const canvas = await openCanvas(code, FILE, JSON.stringify({ ground: [{ from: -4, to: 16 }], objects }));
  await expect.poll(() => canvas.colorAt([2.5, 0.49], "overlay")).not.toBe("");
  expect(await canvas.colorAt([3.5, 0.49], "overlay")).toBe("");
  await code.setTheme("light");
  const edge = async () => colord(await canvas.colorAt([6.01, 3.5])).toHsl();
  await expect.poll(async () => (await edge()).l).toBeLessThan(40);
  expect(await edge()).toMatchObject({ h: expect.closeTo(185, -1), s: expect.closeTo(100, -1) });
});

test("a small cave stays in sight beside its text, with a long verdict on one line", async ({ code }) => {
  const rows = [...Array.from({ length: 18 }, () => "######    ##"), "#".repeat(12)];
  const objects = [{ prefab: "diamond", at: [2, 90] }];
  const canvas = await openCanvas(
    code,
    FILE,
    JSON.stringify({ mode: "explorer", player: { at: [2, 38] }, layers: [{ rows }], objects }),
  );
  await code.execute("eightdot.showText");
  await code.execute("workbench.action.splitEditorRight");
  await expect.poll(async () => (await canvas.view()).width).toBeLessThan(420);
  expect(await canvas.colorAt([11.5, 35])).toBe("#a08c78");
  const verdict = canvas.frame.locator(".verdict").getByRole("status");
  await expect.poll(() => verdict.textContent()).toContain("not reached");
  expect((await verdict.boundingBox())!.height).toBe(16);
});
