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
