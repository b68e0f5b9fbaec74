import { readdir } from "node:fs/promises";
import { expect, test } from "./test.ts";

test("a reset leaves nothing of one test to the next", async ({ code }) => {
  await code.writeAndOpen("notes.txt", "old");
  await code.host(async ({ workspace }, file) => void (await workspace.openTextDocument(file)), code.path("notes.txt"));
  await code.page.keyboard.type("very ");
  await expect.poll(() => code.documentText("notes.txt")).toBe("very old");
  await code.setTheme("light");
  await code.runCommand("Terminal: Create New Terminal");
  await expect.poll(code.terminalText).not.toBe("");

  await code.reset();

  expect(await readdir(code.workspace)).toEqual([]);
  expect(await code.terminalText()).toBe("");
  await code.writeAndOpen("notes.txt", "new");
  await code.execute("undo");
  expect(await code.documentText("notes.txt")).toBe("new");
  expect(await code.isDirty("notes.txt")).toBe(false);
  expect(await code.page.locator(".notification-toast").allTextContents()).toEqual([]);
});

test("an error in the extension host fails the call", async ({ code }) => {
  await expect(code.execute("no.such.command")).rejects.toThrow("no.such.command");
});

test("a reset gets past a dialog, and past unsaved files in several groups", async ({ code }) => {
  for (const name of ["a.txt", "b.txt"]) {
    await code.writeAndOpen(name, "", { beside: true });
    await code.execute("type", { text: "unsaved" });
    await expect.poll(() => code.isDirty(name)).toBe(true);
  }
  await code.host(({ window }) => void window.showWarningMessage("Sure?", { modal: true }));
  await code.page.locator(".monaco-dialog-box").waitFor();

  await code.reset();

  expect(await code.page.locator(".monaco-dialog-box, .tab").count()).toBe(0);
  expect(await code.page.locator(".editor-group-container").count()).toBe(1);
});
