import { findCanvas, openCanvas } from "./support/canvas.ts";
import { expect, test } from "./support/test.ts";
import { readdirSync, readFileSync } from "node:fs";

// A held key jumps at once, and this jump is long enough to carry over the spike whenever in the run-up it starts.
const LEVEL = `{
  "name": "Over the spike",
  "player": { "speed": 2 },
  "physics": { "gravity": 1, "jump": 2.5 },
  "ground": [{ "from": -12, "to": 9 }],
  "objects": [
    { "prefab": "spike", "at": [7, 0] }
  ]
}
`;

const BRAILLE = /[\u2801-\u28ff]{10}/;

const terminalCount = (code) => code.host((vscode) => vscode.window.terminals.length);

test("drag a spike, undo that, press Play and jump over the spike", async ({ code }) => {
  const canvas = await openCanvas(code, "story.level.json", LEVEL);
  await canvas.drag([7.5, 0.3], [4.5, 0.3]);
  await expect.poll(() => code.documentText("story.level.json")).toBe(LEVEL.replace("[7, 0]", "[4, 0]"));
  await code.page.keyboard.press("Control+z");
  await expect.poll(() => code.documentText("story.level.json")).toBe(LEVEL);

  await code.page.locator(".editor-actions").getByRole("button", { name: /^Play/ }).click();
  await expect.poll(code.terminalText).toMatch(BRAILLE);
  // Left alone, the player dies on the spike.
  await expect.poll(code.terminalText).toContain("Attempt 2");
  await expect
    .poll(async () => {
      await code.page.keyboard.press("Space");
      return code.terminalText();
    })
    .toContain("Level complete");
});

test("Play takes the unsaved text, from the key, and follows a resize", async ({ code }) => {
  const canvas = await openCanvas(code, "a.level.json", '{ "name": "Saved", "ground": [{ "from": -99, "to": 9000 }] }');
  await code.host(async ({ workspace, WorkspaceEdit, Range, Uri }, file) => {
    const edit = new WorkspaceEdit();
    edit.replace(Uri.file(file), new Range(0, 11, 0, 16), "Unsaved");
    await workspace.applyEdit(edit);
  }, code.path("a.level.json"));
  await code.execute("workbench.action.toggleSidebarVisibility");
  await canvas.click([3, 3]);
  await code.page.keyboard.press("Control+Enter");
  await expect.poll(code.terminalText).toContain("Unsaved");

  const floorWidth = async () =>
    Math.max(...(await code.terminalText()).split("\n").map((row) => row.trimEnd().length));
  const before = await floorWidth();
  await code.execute("workbench.action.toggleSidebarVisibility");
  await expect.poll(floorWidth).toBeGreaterThan(before + 10);
  expect(await terminalCount(code)).toBe(1);
});

test("a second Play leaves one game, and Q closes it", async ({ code }) => {
  await openCanvas(code, "a.level.json", LEVEL);
  await code.runCommand("Eightdot: Play");
  await expect.poll(code.terminalText).toMatch(BRAILLE);
  await code.execute("eightdot.play");
  await expect.poll(() => terminalCount(code)).toBe(1);
  await expect
    .poll(async () => {
      await code.page.keyboard.press("q");
      return terminalCount(code);
    })
    .toBe(0);
});

test("a level with an error is not played, and the message leads to the error", async ({ code }) => {
  await openCanvas(code, "a.level.json", LEVEL.replace('"spike"', '"[spik](command:x)"'));
  await code.runCommand("Eightdot: Play");
  const toast = code.page.locator(".notification-toast", { hasText: "unknown prefab" });
  await toast.waitFor();
  expect(await toast.locator(".notification-list-item-message a").count()).toBe(0);
  await toast.getByRole("button", { name: "Go to Problem" }).click();
  await expect.poll(() => code.host(({ window }) => window.activeTextEditor?.selection.start.line)).toBe(6);
  expect(await terminalCount(code)).toBe(0);
});

test.for(["My level", "My level.level.json"])("New Level named %j opens on the canvas", async (typed, { code }) => {
  await code.runCommand("Eightdot: New Level");
  await code.page.getByPlaceholder("First steps").fill(typed);
  await code.page.keyboard.press("Enter");
  await code.page.getByPlaceholder("Which game is it for?").press("Enter");
  await findCanvas(code);
  expect(JSON.parse(await code.readFile("My level.level.json")).name).toBe("My level");
  await code.runCommand("Eightdot: Play");
  await expect.poll(code.terminalText).toMatch(/My level +Attempt/);
});

test("New Level replaces no file", async ({ code }) => {
  await code.writeFile("Old.level.json", "{}");
  await code.runCommand("Eightdot: New Level");
  await code.page.getByPlaceholder("First steps").fill("Old");
  await code.page.keyboard.press("Enter");
  await code.page.locator(".quick-input-message", { hasText: "of that name already" }).waitFor();
  expect(await code.readFile("Old.level.json")).toBe("{}");
});

const ROAD = '{ "name": "Road", "description": "Long and flat.", "ground": [{ "from": -99, "to": 9000 }] }';

/** A terminal that has just opened takes a moment to get the focus. */
async function strike(code, key, expected) {
  await code.page.locator(".xterm-helper-textarea:focus").waitFor({ state: "attached" });
  await code.page.keyboard.press(key);
  await expect.poll(code.terminalText).toMatch(expected);
}

test("with no level open, Play shows the menu, which makes levels and moves them to the trash", async ({ code }) => {
  await code.writeFile("levels/road.level.json", ROAD);
  await code.runCommand("Eightdot: Play");
  await expect.poll(code.terminalText).toMatch(/▸ Road .* 0% +Long and flat/);
  await strike(code, "d", "Move levels/road.level.json to the trash?");
  await strike(code, "y", "no levels");
  const trash = await code.host(() => `${process.env.XDG_DATA_HOME}/Trash/files`);
  expect(readdirSync(trash).map((name) => readFileSync(`${trash}/${name}`, "utf8"))).toEqual([ROAD]);

  await strike(code, "n", "Name of the new level");
  await code.page.keyboard.type("My Own");
  await strike(code, "Enter", "▸ My Own");
  await findCanvas(code);
  expect(JSON.parse(await code.readFile("levels/My Own.level.json")).name).toBe("My Own");
});

test("a held key keeps jumping, and losing the focus pauses", async ({ code }) => {
  // The second coin can be taken only by a jump that comes long after the one and only key event.
  const coin = (x) => ({ at: [x, 1.5], size: [8, 1], trigger: { on: "touch", do: [{ type: "collect" }] } });
  const objects = Array.from({ length: 200 }, (_, index) => coin(index * 9));
  const canvas = await openCanvas(code, "a.level.json", JSON.stringify({ ...JSON.parse(ROAD), objects }));
  await code.runCommand("Eightdot: Play");
  await expect.poll(code.terminalText).toContain("● 0/200");
  await code.page.keyboard.down("Space");
  await expect.poll(code.terminalText).toMatch(/● [3-9]\/200/);
  await canvas.frame.locator(".status-bar .hint").click();
  await expect.poll(code.terminalText).toContain("Paused");
});

test("colours stay true in a light theme, and a setting switches to half blocks", async ({ code }) => {
  await code.setTheme("light");
  await openCanvas(code, "a.level.json", ROAD.replace("{ ", '{ "player": { "color": "yellow" }, '));
  await code.runCommand("Eightdot: Play");
  const colors = () =>
    code.page
      .locator(".xterm-rows span", { hasText: "⣿" })
      .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
  await expect.poll(colors).toContain("rgb(255, 255, 0)");
  await code.setSettings({ "eightdot.renderer": "half-block" });
  await expect.poll(code.terminalText).toContain("████████");
  expect(await code.terminalText()).not.toMatch(BRAILLE);
});

const SHORT = '{ "name": "Short", "ground": [{ "from": -4, "to": 3 }] }';

test("a best and the preview follow a rename, playing or not, until the command resets the best", async ({ code }) => {
  const rename = (from, to) =>
    code.host(
      async ({ workspace, WorkspaceEdit, Uri }, paths) => {
        const edit = new WorkspaceEdit();
        edit.renameFile(Uri.file(paths[0]), Uri.file(paths[1]));
        await workspace.applyEdit(edit);
      },
      [code.path(from), code.path(to)],
    );
  await code.writeAndOpen("old/a.level.json", SHORT, { editor: "default" });
  await code.execute("eightdot.play");
  await expect.poll(code.terminalText).toContain("Level complete");
  await rename("old/a.level.json", "old/b.level.json");
  await rename("old", "new");
  await code.host(async ({ workspace, WorkspaceEdit, Range, Uri }, file) => {
    const edit = new WorkspaceEdit();
    edit.replace(Uri.file(file), new Range(0, 11, 0, 16), "Moved");
    await workspace.applyEdit(edit);
    await workspace.save(Uri.file(file));
  }, code.path("new/b.level.json"));
  await expect.poll(code.terminalText).toMatch(/Moved +Attempt/);
  expect(await code.terminalText()).not.toMatch(/ENOENT|Unable|cannot/);

  await code.host(({ window }) => window.terminals[0].dispose());
  await expect.poll(() => terminalCount(code)).toBe(0);
  await code.execute("workbench.action.closeAllEditors");
  await rename("new", "newer");
  await code.execute("eightdot.play");
  await expect.poll(code.terminalText).toMatch(/▸ Moved .* 100%/);
  await code.host(
    async ({ commands, Uri }, file) => void (await commands.executeCommand("eightdot.resetBest", Uri.file(file))),
    code.path("newer/b.level.json"),
  );
  await expect.poll(code.terminalText).toMatch(/▸ Moved .* 0%/);
});

test("the menu opens no level, and the game still follows one on disk", async ({ code }) => {
  await code.writeFile("closed.level.json", ROAD);
  await code.execute("eightdot.play");
  await expect.poll(code.terminalText).toContain("▸ Road");
  await strike(code, "Enter", /Road +Attempt/);
  await code.writeFile("closed.level.json", ROAD.replace("Road", "Lane"));
  await expect.poll(code.terminalText).toMatch(/Lane +Attempt/);
  const open = await code.host(({ workspace }) => workspace.textDocuments.map(({ uri }) => uri.path));
  expect(open.filter((file) => file.endsWith(".level.json"))).toEqual([]);
});

test("where terminals open among the editors, the game is in the panel, and takes Russian keys", async ({ code }) => {
  await code.setSettings({ "terminal.integrated.defaultLocation": "editor" });
  const canvas = await openCanvas(code, "a.level.json", ROAD);
  await code.execute("eightdot.play");
  await code.page.locator(".part.panel .xterm-rows", { hasText: "Attempt 1" }).waitFor();
  await canvas.frame.locator(".status-bar .hint").click();
  await expect.poll(code.terminalText).toContain("Paused");
  expect(await code.terminalText()).not.toContain("Space");
  await code.page.locator(".part.panel .xterm-screen").click();
  await expect.poll(code.terminalText).toContain("Space resume");

  const browser = await code.page.context().newCDPSession(code.page);
  const press = async (event) => {
    for (const type of ["rawKeyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, ...event });
  };
  await press({ key: "з", code: "KeyP", windowsVirtualKeyCode: 80 });
  await expect.poll(code.terminalText).not.toContain("Paused");
  await press({ key: "с", code: "KeyC", windowsVirtualKeyCode: 67, modifiers: 2 });
  await expect.poll(() => terminalCount(code)).toBe(0);
});
