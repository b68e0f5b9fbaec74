import { thingsIn } from "../../src/engine/edit/clipboard/paste.ts";
import { draftOf } from "../edit/support.ts";
import { png } from "../level/support.ts";
import { findCanvas, openCanvas } from "./support/canvas.ts";
import { FILE, LEVEL, SPIKE } from "./support/editor-level.ts";
import type { VsCode } from "./support/index.ts";
import { expect, test } from "./support/test.ts";
import { writeFile } from "node:fs/promises";

const objectsIn = async (code: VsCode, file = FILE) => JSON.parse((await code.documentText(file)) || "{}").objects;
const levelOf = (objects, rest = {}) => JSON.stringify({ ground: [{ from: -4, to: 16 }], ...rest, objects });
const spike = (x, y, rest = {}) => ({ prefab: "spike", at: [x, y], ...rest });

async function answer(code: VsCode, title: string, text: string) {
  await code.page.locator(".quick-input-title", { hasText: title }).waitFor();
  await code.page.locator(".quick-input-box input").fill(text);
  await code.page.keyboard.press("Enter");
}

test("a marquee is copied by Alt+drag, flipped and turned, and a handle resizes", async ({ code }) => {
  const { keyboard } = code.page;
  const canvas = await openCanvas(code, FILE, levelOf([spike(3, 0), spike(4, 0)]));
  await canvas.drag([2.5, 2], [5.5, -0.5]);
  expect(await canvas.selection()).toBe("2 objects");
  await keyboard.down("Alt");
  await canvas.drag([3.5, 0.3], [6.5, 3.3]);
  await keyboard.up("Alt");
  await keyboard.press("y");
  await keyboard.press("r");
  const turned = { flip: "y", angle: -90 };
  await expect
    .poll(() => objectsIn(code))
    .toEqual([spike(3, 0), spike(4, 0), spike(6, 4, turned), spike(6, 3, turned)]);

  await canvas.click([4.5, 0.3]);
  await canvas.drag([5, 1], [6.1, 2.1], {
    beforeRelease: async () => expect(await canvas.colorAt([5, 1.3], "overlay")).not.toBe(""),
  });
  await keyboard.press("Shift+PageUp");
  await expect.poll(async () => (await objectsIn(code)).at(-1)).toEqual(spike(4, 0, { size: [2, 2] }));
});

test("tiles are selected, dragged, nudged, flipped, cut and pasted", async ({ code }) => {
  const { keyboard } = code.page;
  const canvas = await openCanvas(code, FILE, levelOf([], { layers: [{ at: [3, 0], rows: ["^", "## #"] }] }));
  const layer = async () => JSON.parse(await code.documentText(FILE)).layers[0];
  await canvas.click([1.5, 5.5]);
  await keyboard.press("Shift+T");
  await canvas.drag([2.5, 2.5], [4.5, 0.5]);
  await canvas.drag([3.5, 0.5], [2.5, 2.5], {
    async beforeRelease() {
      expect(await canvas.colorAt([2.5, 3.3], "overlay")).not.toBe("");
    },
  });
  await keyboard.press("ArrowRight");
  await keyboard.press("x");
  await expect.poll(layer).toEqual({ at: [2, 0], rows: ["  ^", " ##", "", "    #"] });
  await canvas.click([6.5, 0.5], { holding: "Shift" });
  await keyboard.press("Control+x");
  await expect.poll(async () => (await layer()).rows.join("")).toBe("");
  await canvas.hover([8.5, 1.5]);
  await keyboard.press("Control+v");
  await expect.poll(layer).toEqual({ at: [2, 0], rows: ["      ^", "     ##", "", "        #"] });
});

test("a paste into an empty file of another folder, as the first action, is there after reopening", async ({
  code,
}) => {
  const { keyboard } = code.page;
  await writeFile(code.path("dot.png"), png({ rows: [[255, 0, 0, 255]] }));
  const prefabs = { dot: { look: { type: "image", path: "dot.png" } } };
  const source = await openCanvas(code, FILE, levelOf([spike(3, 0), { prefab: "dot", at: [5, 0] }], { prefabs }));
  await source.drag([2.5, 2], [6.5, 0.5]);
  await keyboard.press("Control+x");
  await expect.poll(() => objectsIn(code)).toEqual([]);
  await code.execute("workbench.action.revertAndCloseActiveEditor");

  const other = "deep/b.level.json";
  const empty = await openCanvas(code, other, "");
  await empty.click([4.5, 1.5]);
  await keyboard.press("Control+v");
  await expect.poll(() => objectsIn(code, other)).toEqual([spike(3, 1), { prefab: "dot", at: [5, 1] }]);
  await keyboard.press("Control+s");
  await expect.poll(() => code.readFile(other)).toContain('"path": "../dot.png"');
  await expect.poll(() => code.isDirty(other)).toBe(false);
  await code.execute("workbench.action.closeActiveEditor");
  await code.openFile(other);
  const reopened = await findCanvas(code);
  expect(await reopened.colorAt([3.5, 1.3])).toBe(SPIKE);
  await expect.poll(() => reopened.colorAt([5.5, 1.5])).toBe("#ff0000");

  await code.host(({ env }) => env.clipboard.writeText('{ "prefab": "spik", "at": [0, 0] }'));
  await reopened.click([7.5, 3.5]);
  await keyboard.press("Control+v");
  await code.page.locator(".notification-toast", { hasText: 'did you mean "spike"?' }).waitFor();
});

test("one undo of deleted columns that held objects gives the same bytes", async ({ code }) => {
  const { keyboard } = code.page;
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.click([2, 3]);
  await keyboard.press("c");
  await canvas.drag([3.5, 3], [7.5, 3], {
    button: "right",
  });
  await expect.poll(() => code.documentText(FILE)).toMatch(/"to": 11.*"at": \[5, 4\]/s);
  expect(await code.documentText(FILE)).not.toMatch(/spike|block/);
  await keyboard.press("Control+z");
  await expect.poll(() => code.documentText(FILE)).toBe(LEVEL);
  await canvas.drag([8.5, 3], [9.5, 3]);
  await expect.poll(() => code.documentText(FILE)).toBe(LEVEL.replace("16", "18").replace("[10, 4]", "[12, 4]"));
});

test("all of a prefab is selected and replaced, and kept as a stamp for another level", async ({ code }) => {
  const { keyboard } = code.page;
  const block = (x, y) => ({ prefab: "block", at: [x, y] });
  const first = await openCanvas(code, FILE, levelOf([block(3, 0), block(5, 0), { at: [7, 0] }]));
  await first.click([3.5, 0.5], { button: "right" });
  const item = code.page.getByRole("menuitem", { name: "Select All of This Prefab" });
  await item.hover();
  await keyboard.press("Enter");
  await expect.poll(() => first.selection()).toBe("2 objects");
  await first.stage.press("Shift+A");
  await answer(code, "Replace every block", "spike");
  await expect.poll(() => objectsIn(code)).toEqual([spike(3, 0), spike(5, 0), { at: [7, 0] }]);
  await first.stage.press("k");
  await answer(code, "Name the stamp", "<b>pair");
  await first.frame.locator(".stamp").waitFor();
  await code.execute("workbench.action.revertAndCloseActiveEditor");

  const other = "b.level.json";
  const second = await openCanvas(code, other, levelOf([]));
  const search = second.frame.getByLabel("Search prefabs");
  await second.frame.locator(".stamp").waitFor();
  await search.fill("spike");
  await second.frame.locator(".stamp").waitFor({ state: "detached" });
  await search.fill("PAIR");
  await second.frame.locator(".stamp-name", { hasText: "<b>pair" }).click();
  await keyboard.press("y");
  await second.click([4.5, 2.5]);
  await expect.poll(() => objectsIn(code, other)).toEqual([spike(3, 2, { flip: "y" }), spike(5, 2, { flip: "y" })]);
  await second.frame.locator(".stamp-delete").click();
  await answer(code, "Delete the stamp", "Delete");
  await second.frame.locator(".stamp").waitFor({ state: "detached" });
});

test("a ledge is moved, flipped, doubled, cut and pasted with what stands on it, each as one undo step", async ({
  code,
}) => {
  const { keyboard } = code.page;
  const text = levelOf([spike(3, 3)], { layers: [{ at: [3, 2], rows: ["###"] }] });
  const canvas = await openCanvas(code, FILE, text);
  const places = async () =>
    thingsIn({ ...draftOf(await code.documentText(FILE)).level, ground: [] })
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  await canvas.drag([2.5, 4.5], [6.5, 1.5]);
  expect(await canvas.selection()).toBe("3 tiles and 1 object");
  await canvas.drag([4.5, 2.5], [3.3, 3.6]);
  await expect.poll(places).toBe("2,3 3,3 4,3 2,4");
  await keyboard.press("Control+z");
  await expect.poll(() => code.documentText(FILE)).toBe(text);
  await expect.poll(() => canvas.colorAt([5.5, 2.5])).not.toBe("");
  for (const key of ["ArrowLeft", "x", "Control+d"]) await keyboard.press(key);
  await expect.poll(places).toBe("2,2 3,2 4,2 5,2 6,2 7,2 4,3 7,3");
  await keyboard.press("Control+x");
  await expect.poll(places).toBe("2,2 3,2 4,2 4,3");
  await canvas.hover([7.5, 5]);
  await keyboard.press("Control+v");
  await expect.poll(places).toBe("6,4 7,4 8,4 2,2 3,2 4,2 4,3 8,5");
  await keyboard.press("Delete");
  await expect.poll(places).toBe("2,2 3,2 4,2 4,3");
});

test("a drag that is held at the edge scrolls, and takes its object along", async ({ code }) => {
  const { mouse } = code.page;
  const canvas = await openCanvas(code, FILE, levelOf([spike(3, 0)]));
  const [start, box, { left, width, scale }] = [
    await canvas.locate([3.5, 0.3]),
    await canvas.stage.boundingBox(),
    await canvas.view(),
  ];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(box.x + box.width - 2, start.y, { steps: 3 });
  await expect.poll(async () => (await canvas.view()).left).toBeGreaterThan(left + 3);
  await mouse.up();
  await expect.poll(async () => (await objectsIn(code))[0].at[0]).toBeGreaterThan(left + width / scale + 1);
  expect(await canvas.view()).toEqual(await canvas.view());
});

test("a stamp is kept while the clipboard is refused, and follows its own level's prefab", async ({ code }) => {
  const { keyboard } = code.page;
  const trap = (x, y) => ({ prefab: "trap", at: [x, y] });
  const level = (color) => levelOf([trap(3, 0)], { prefabs: { trap: { prefab: "spike", color } } });
  const canvas = await openCanvas(code, FILE, level("#00ff00"));
  await canvas.click([3.5, 0.3]);
  await code.page.evaluate(() => {
    navigator.clipboard.readText = () => {
      delete navigator.clipboard.readText;
      return Promise.reject(new Error("refused"));
    };
  });
  await keyboard.press("Control+v");
  await keyboard.press("k");
  await answer(code, "Name the stamp", "trap");
  await canvas.frame.locator(".stamp").waitFor();
  await code.host(({ workspace, WorkspaceEdit, Range }, text) => {
    const edit = new WorkspaceEdit();
    const { uri } = workspace.textDocuments.find(({ fileName }) => fileName.endsWith("a.level.json"));
    edit.replace(uri, new Range(0, 0, 1, 0), text);
    return workspace.applyEdit(edit);
  }, level("#ff0000"));
  await expect.poll(() => canvas.colorAt([3.5, 0.3])).toBe("#ff0000");
  await canvas.frame.locator(".stamp-name").click();
  await canvas.click([6.5, 2.5]);
  await expect.poll(() => objectsIn(code)).toEqual([trap(3, 0), trap(6, 2)]);
  await canvas.frame.locator(".stamp-delete").click();
  await answer(code, "Delete the stamp", "Delete");
  await canvas.frame.locator(".stamp").waitFor({ state: "detached" });
});
