// One window of its own, as a stranger has it: a new install, and a folder that isn't trusted.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { readFile } from "node:fs/promises";
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/paths.ts";
import { findCanvas, openCanvas } from "./support/canvas.ts";
import { FILE, LEVEL, SPIKE, withSpikeAt } from "./support/editor-level.ts";
import { launch, until, type VsCode } from "./support/index.ts";

let code: VsCode;

beforeAll(async () => {
  const settings = { "security.workspace.trust.startupPrompt": "never" };
  code = await launch({ vsix: inject("vsix"), asksTrust: true, settings });
}, 180_000);

afterEach(() => code.reset());
afterAll(() => code.stop());

const loaded = () =>
  code.host(({ extensions }) => ({
    isActive: extensions.getExtension("eightdot.eightdot")?.isActive,
    rapier: Object.keys(process.getBuiltinModule("module")._cache).some((file) => file.endsWith("rapier.cjs")),
    workers: process.report.getReport().workers.filter(({ header }) => header).length,
  }));

/** The unsaved texts that VS Code has backed up. */
const backups = () =>
  readdirSync(code.profile, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.parentPath.includes("Backups"))
    .map(({ parentPath, name }) => readFileSync(path.join(parentPath, name), "utf8"));

test("the package holds only what runs, and is under 3 MB without music", async () => {
  const names = Object.keys(unzipSync(await readFile(inject("vsix")))).map((name) => name.replace("extension/", ""));
  expect(names.filter((name) => /\.(ts|map)$|node_modules|cli\.cjs/.test(name))).toEqual([]);
  const media = manifest.contributes.walkthroughs[0].steps.map(({ media }) => media.image ?? media.markdown);
  expect(names).toEqual(expect.arrayContaining([manifest.icon, "media/demo.gif", ...media]));
  expect(statSync(inject("vsix")).size - statSync(path.join(ROOT, "levels/music/eightdot.ogg")).size).toBeLessThan(3e6);
});

test("activation loads neither Rapier nor the solver", async () => {
  const before = await loaded();
  await code.writeAndOpen("other.json", "{}");
  await expect.poll(loaded).toEqual({ ...before, isActive: true, rapier: false });
  await openCanvas(code, FILE, LEVEL);
  await expect.poll(async () => (await loaded()).workers).toBe(before.workers + 1);
});

test("an untrusted, remote folder is edited, proven and played", async () => {
  expect(await code.host(({ workspace }) => workspace.isTrusted)).toBe(false);
  const canvas = await openCanvas(code, FILE, LEVEL);
  await canvas.drag([4.5, 0.3], [5.5, 0.3]);
  await expect.poll(() => code.documentText(FILE)).toBe(withSpikeAt(5));
  await expect.poll(() => canvas.frame.locator(".verdict").textContent()).toContain("Beatable");
  for (let round = 0; round < 2; round++) {
    await code.execute("eightdot.play");
    const screen = await code.webview(".xterm-rows");
    const shown = () => screen.locator(".xterm-rows").textContent();
    await expect.poll(shown).toMatch(/Attempt.*[\u2801-\u28ff]{10}/);
    await code.page.keyboard.press("p");
    await expect.poll(shown).toContain("Paused");
    await code.page.keyboard.press("l");
    await expect.poll(shown).not.toContain("Paused");
    await code.page.keyboard.type("nMy Own");
    await expect.poll(shown).toMatch(/My\sOwn/);
    await code.page.keyboard.press("Escape");
    await expect.poll(shown).not.toMatch(/My\sOwn/);
    await code.page.keyboard.press("q");
    await expect.poll(() => screen.isDetached()).toBe(true);
  }
  expect([(await loaded()).rapier, await code.host(({ workspace }) => workspace.isTrusted)]).toEqual([true, false]);
});

test("an unsaved edit outlives a hidden tab, a dead page and a reload of the window", async () => {
  const isKept = async (x) => {
    await expect.poll(async () => (await findCanvas(code)).colorAt([x + 0.5, 0.3]).catch(String)).toBe(SPIKE);
    expect([await code.documentText(FILE), await code.isDirty(FILE)]).toEqual([withSpikeAt(x), true]);
  };
  await (await openCanvas(code, FILE, LEVEL)).drag([4.5, 0.3], [5.5, 0.3]);
  await code.writeAndOpen("cover.txt", "");
  await code.openFile(FILE);
  await isKept(5);

  const doomed = await findCanvas(code);
  await doomed.drag([5.5, 0.3], [6.5, 0.3]);
  await expect.poll(() => code.documentText(FILE)).toBe(withSpikeAt(6));
  await doomed.frame.frameElement().then((element) => element.evaluate((page) => page.remove()));
  await code.execute("workbench.action.webview.reloadWebviewAction");
  await isKept(6);

  await (await findCanvas(code)).drag([6.5, 0.3], [2.5, 0.3]);
  await isKept(2);
  await expect.poll(backups).toContainEqual(expect.stringContaining(withSpikeAt(2)));
  await code.page.reload();
  await until(() => code.isDirty(FILE), "the window to come back", 120_000);
  await isKept(2);
  expect(await code.readFile(FILE)).toBe(LEVEL);
});

test("the walkthrough leads to the samples, which replace nothing", async () => {
  await code.writeFile("samples/mine.txt", "mine");
  await code.execute("workbench.action.openWalkthrough", "eightdot.eightdot#start");
  await code.page.getByRole("button", { name: "Add the Sample Levels" }).last().click();
  const canvas = await findCanvas(code);
  await expect.poll(() => canvas.frame.locator(".status-bar").textContent()).toContain("No problems");
  expect([readdirSync(code.path("samples")), readdirSync(code.path("samples-2"))]).toEqual([
    ["mine.txt"],
    readdirSync(path.join(ROOT, "levels")),
  ]);
});
