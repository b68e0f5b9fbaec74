import { symlink } from "node:fs/promises";
import { execFileSync } from "node:child_process";
import type { Location } from "vscode";
import { findCanvas, openCanvas } from "./support/canvas.ts";
import { expect, test, type VsCode } from "./support/test.ts";

const NAME = "a.level.json";
const SHARED = `{ "prefabs": { "trap": { "prefab": "spike", "size": [2, 1], "description": "Wide, *not* https://a.test" } } }`;
const LEVEL = `{
  "use": ["a.prefabs.json"],
  "ground": [{ "from": -4, "to": 300 }],
  "objects": [
    { "prefab": "trap", "at": [200, 0], "color": "orange" },${"\n".repeat(80)}
    { "prefab": "block", "at": [2, 0] },
    { "prefab": "block", "at": [4, 0] }
  ]
}`;

const cursorLine = (code: VsCode) => code.host(({ window }) => window.visibleTextEditors[0]?.selection.active.line);
const word = (code: VsCode, text: string) => code.page.locator(".view-line").getByText(text).first();

async function openText(code: VsCode, text = LEVEL): Promise<void> {
  await code.writeFile("a.prefabs.json", SHARED);
  await code.writeAndOpen(NAME, text, { editor: "default" });
}

test("the canvas and the text follow each other, with no echo and no change of focus", async ({ code }) => {
  await code.writeFile("a.prefabs.json", SHARED);
  await openCanvas(code, NAME, LEVEL);
  await code.openFile(NAME, { editor: "default", beside: true });
  const canvas = await findCanvas(code);

  await canvas.click([2.5, 0.5]);
  await expect.poll(() => cursorLine(code)).toBe(85);
  await word(code, '"block"').waitFor();
  await canvas.click([4.5, 0.5], { holding: "Shift" });
  await expect.poll(() => cursorLine(code)).toBe(86);
  await code.page.keyboard.press("ArrowUp");
  await expect.poll(() => code.documentText(NAME)).toBe(LEVEL.replace("[2, 0]", "[2, 1]").replace("[4, 0]", "[4, 1]"));
  expect(await canvas.selection()).toBe("2 objects");

  await word(code, '"block"').click();
  await code.page.keyboard.press("Control+Home");
  for (let line = 0; line < 4; line++) await code.page.keyboard.press("ArrowDown");
  await expect.poll(() => canvas.selection()).toBe("trap at 200, 0");
  await expect.poll(async () => (await canvas.view()).left).toBeGreaterThan(150);
  expect(await code.host(({ window }) => window.activeTextEditor?.selection.active.character)).toBe(0);
});

test("a hover shows merged values and users' text as text, and a colour has a swatch", async ({ code }) => {
  await openText(code);
  await expect.poll(() => code.page.locator(".colorpicker-color-decoration").count()).toBe(1);
  await word(code, '"trap"').click();
  await code.execute("editor.action.showHover");
  const hover = code.page.locator(".monaco-hover:visible");
  await expect.poll(() => hover.locator("tr", { hasText: "orange" }).textContent()).toContain("this object");
  expect(await hover.textContent()).toContain("Wide, *not* https://a.test");
  expect(await hover.locator(".rendered-markdown a").count()).toBe(0);
});

test("a prefab is renamed across files, and a built-in one opens read-only", async ({ code }) => {
  const { keyboard } = code.page;
  await code.writeFile("deep/b.level.json", '{ "use": ["../a.prefabs.json"],\r\n"objects": [{ "prefab": "trap" }] }');
  await code.writeFile("c.level.json", '{ "use": ["link.prefabs.json"], "objects": [{ "prefab": "trap" }] }');
  await code.writeFile("maps/eightdot.json", '{ "use": ["../a.prefabs.json"], "roles": { "Goo": "trap" } }');
  await openText(code);
  await symlink("a.prefabs.json", code.path("link.prefabs.json"));
  await word(code, '"trap"').click();
  const references = await code.host(async ({ commands, window }) => {
    const { document, selection } = window.activeTextEditor!;
    const found: Location[] = await commands.executeCommand(
      "vscode.executeReferenceProvider",
      document.uri,
      selection.active,
    );
    return found.map(({ uri, range }) => `${uri.path.split("/").at(-1)}:${range.start.line}`).sort();
  });
  expect(references).toEqual([
    "a.level.json:4",
    "a.prefabs.json:0",
    "b.level.json:1",
    "c.level.json:0",
    "eightdot.json:0",
  ]);

  const clash = code.host(({ commands, window }) => {
    const { document, selection } = window.activeTextEditor!;
    return commands.executeCommand("vscode.executeDocumentRenameProvider", document.uri, selection.active, "block");
  });
  await expect(clash).rejects.toThrow('"block" is already built in');

  await keyboard.press("F2");
  await code.page.locator(".rename-box input:focus").fill("pit");
  await keyboard.press("Enter");
  await expect.poll(() => code.readFile("deep/b.level.json")).toContain('[{ "prefab": "pit" }]');
  await expect.poll(() => code.readFile("c.level.json")).toContain('[{ "prefab": "pit" }]');
  await expect.poll(() => code.readFile("maps/eightdot.json")).toContain('{ "Goo": "pit" }');
  await expect.poll(() => code.readFile("a.prefabs.json")).toBe(SHARED.replace("trap", "pit"));
  expect(await code.documentText(NAME)).toBe(LEVEL.replace("trap", "pit"));

  await word(code, '"pit"').click();
  await keyboard.press("F12");
  await word(code, '"spike"').click();
  await keyboard.press("F12");
  const place = () =>
    code.host(({ window: { activeTextEditor: editor } }) => {
      return editor && `${editor.document.uri.scheme} ${editor.document.lineAt(editor.selection.active).text.trim()}`;
    });
  await expect.poll(place).toMatch(/^eightdot "spike": \{/);
});

test("a quick fix mends a misspelt name", async ({ code }) => {
  await openText(code, LEVEL.replace("trap", "trpa"));
  await code.page.locator(".squiggly-error").waitFor();
  await word(code, '"trpa"').click();
  await code.execute("editor.action.autoFix");
  await expect.poll(() => code.documentText(NAME)).toBe(LEVEL);
});

test("source control shows a level's change as text", async ({ code }) => {
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd: code.path("repository"),
    });
  const file = "repository/a.level.json";
  await code.writeFile(file, '{ "name": "before" }\n');
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--no-gpg-sign", "--message", "Add a level");
  await code.writeFile(file, '{ "name": "after" }\n');
  await code.setSettings({ "git.enabled": true });
  await code.host(async ({ extensions }) => void (await extensions.getExtension("vscode.git")!.activate()));
  await code.execute("git.openRepository", code.path("repository"));
  await code.execute("workbench.view.scm");
  try {
    await code.page.locator(".scm-view .resource", { hasText: NAME }).click();
    const side = (name: string) => code.page.locator(`.monaco-diff-editor .editor.${name}`).textContent();
    await expect.poll(() => side("modified")).toContain("after");
    await expect.poll(() => side("original")).toContain("before");
    expect(await code.webviews(".stage")).toEqual([]);
  } finally {
    await code.execute("git.close", code.path("repository"));
    await code.execute("workbench.view.explorer");
    await code.execute("workbench.action.closeSidebar");
  }
});
