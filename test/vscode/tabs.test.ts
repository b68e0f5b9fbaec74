// What VS Code does with a level besides opening it: comparing, merging and deleting.
import { rm } from "node:fs/promises";
import { execa } from "execa";
import { findCanvas } from "./support/canvas.ts";
import { expect, test } from "./support/test.ts";

const levelTo = (end) => `{\n  "ground": [{ "from": -4, "to": ${end} }]\n}\n`;

/** Each tab as its kind and the names of its files. */
const tabsOf = (code) =>
  code.host((vscode) =>
    vscode.window.tabGroups.all.flatMap(({ tabs }) =>
      tabs.map(({ input = {} }) => {
        const kind = ["Text", "Custom", "TextDiff", "TextMerge"].find((it) => input instanceof vscode[`TabInput${it}`]);
        const files = [input.uri, input.original, input.modified, input.result].filter(Boolean);
        return [kind, ...files.map(({ path }) => path.split("/").at(-1))].join(" ");
      }),
    ),
  );

const onFile = (code, command, name) =>
  code.host(
    async ({ commands, Uri }, call) => void (await commands.executeCommand(call.command, Uri.file(call.file))),
    {
      command,
      file: code.path(name),
    },
  );

const addComment = (code, name) =>
  code.host(({ workspace, WorkspaceEdit, Position, Uri }, file) => {
    const edit = new WorkspaceEdit();
    edit.insert(Uri.file(file), new Position(0, 0), "//\n");
    return workspace.applyEdit(edit);
  }, code.path(name));

test("a level is compared as text: with what is saved, with the clipboard and with another", async ({ code }) => {
  await code.writeFile("b.level.json", levelTo(20));
  await code.writeAndOpen("a.level.json", levelTo(10));
  await findCanvas(code);
  await addComment(code, "a.level.json");
  const tabs = ["Custom a.level.json"];
  const expectDiff = async (files) => {
    tabs.push(`TextDiff ${files}`);
    await expect.poll(async () => (await tabsOf(code)).sort()).toEqual(tabs.sort());
    await code.page.locator(".monaco-diff-editor .line-insert").first().waitFor();
    await code.openFile("a.level.json");
  };
  for (const other of ["Saved", "Clipboard"]) {
    await code.execute(`workbench.files.action.compareWith${other}`);
    await expectDiff("a.level.json a.level.json");
  }
  // Changes that only a text editor holds must raise no question about saving.
  await code.openFile("b.level.json", { editor: "default" });
  await addComment(code, "b.level.json");
  await onFile(code, "selectForCompare", "a.level.json");
  await onFile(code, "compareFiles", "b.level.json");
  tabs.push("Text b.level.json", "Custom b.level.json");
  await expectDiff("a.level.json b.level.json");
  expect(await code.documentText("b.level.json")).toBe(`//\n${levelTo(20)}`);
});

test("a conflict is resolved in the merge editor, and the settings are as they were", async ({ code }) => {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  const git = (...args) => execa("git", [...identity, ...args], { cwd: code.path("game"), reject: false });
  const [level, notes] = ["game/[a].level.json", "game/notes.txt"];
  const commit = async (end, ...checkout) => {
    await git("checkout", ...checkout);
    for (const name of [level, notes]) await code.writeFile(name, levelTo(end));
    await git("add", ".");
    await git("commit", "-m", `To ${end}`);
  };
  await code.writeFile(notes, "");
  await git("init");
  await commit(10, "-b", "base");
  await commit(20, "-b", "theirs");
  await commit(30, "-b", "ours", "base");
  await git("merge", "theirs");
  /** Git's last step is to show its view. */
  const completeMerge = async () => {
    await code.page.getByText("Complete Merge").click();
    await code.page.locator(".scm-view").first().waitFor();
    await code.execute("workbench.files.action.focusFilesExplorer");
  };
  const own = { "*.level.json": "eightdot.level" };
  await code.setSettings({ "workbench.editorAssociations": own });
  await code.execute("git.openRepository", code.path("game"));

  await code.openFile(level, { editor: "default" });
  await code.page.getByText("Resolve in Merge Editor").click();
  await expect.poll(() => tabsOf(code)).toContain("TextMerge [a].level.json");
  await code.page.getByText("Accept Incoming", { exact: true }).last().click();
  await completeMerge();
  await expect.poll(async () => (await git("show", ":0:[a].level.json")).stdout).toBe(levelTo(20).trim());
  expect(
    await code.host(
      ({ workspace }) => workspace.getConfiguration().inspect("workbench.editorAssociations").globalValue,
    ),
  ).toEqual(own);

  await onFile(code, "git.openMergeEditor", notes);
  await code.page.getByText("Accept Current", { exact: true }).last().click();
  await completeMerge();
  await expect.poll(async () => (await git("ls-files", "--unmerged")).stdout).toBe("");
  await onFile(code, "git.close", "game");
});

test("a deleted level's tab closes, unless it has unsaved changes", async ({ code }) => {
  for (const name of ["world/clean", "world/changed", "worlds"]) await code.writeAndOpen(`${name}.level.json`, "{}");
  await addComment(code, "world/changed.level.json");
  await rm(code.path("world"), { recursive: true });
  await expect.poll(() => tabsOf(code)).toEqual(["Custom changed.level.json", "Custom worlds.level.json"]);
  expect(await code.documentText("world/changed.level.json")).toBe("//\n{}");
});
