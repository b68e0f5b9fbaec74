import assert from "node:assert/strict";
import { lutimes, symlink } from "node:fs/promises";
import * as vscode from "vscode";
import { removeWatched, repeatUntilReported } from "./disk.ts";
import { eventually, replace, test } from "./suite.ts";

const level = (fields: string): string => `{ "ground": [{ "from": -4, "to": 30 }],\r\n  ${fields} }`;
const MISSPELT = level('"name": "🎲", "objects": [{ "prefab": "spik", "at": [5, 0] }]');
const USING = level('"use": ["shared.prefabs.json"], "objects": [{ "prefab": "mace", "at": [5, 0] }]');

/** Those from another source than ours are listed as "other". */
const codesOf = (uri: vscode.Uri): unknown[] =>
  vscode.languages.getDiagnostics(uri).map(({ source, code }) => (source === "eightdot" ? code : "other"));

const hasCodes = ({ uri }: { uri: vscode.Uri }, ...codes: string[]): Promise<void> =>
  eventually(() => assert.deepEqual(codesOf(uri), codes));

test("a problem has its range, severity, code and message", async ({ open }) => {
  const document = await open("a.level.json", MISSPELT.replace('"name"', '"nome"'));
  await hasCodes(document, "unknown-key", "unknown-prefab");
  const [warning, error] = vscode.languages.getDiagnostics(document.uri);
  assert.equal(document.getText(warning?.range), '"nome"');
  assert.equal(warning?.severity, vscode.DiagnosticSeverity.Warning);
  assert.equal(document.getText(error?.range), '"spik"');
  assert.equal(error?.severity, vscode.DiagnosticSeverity.Error);
  assert.equal(error.message, 'unknown prefab "spik": did you mean "spike"?');
});

test("problems follow unsaved edits", async ({ open }) => {
  const document = await open("a.level.json", MISSPELT);
  await hasCodes(document, "unknown-prefab");
  await replace(document, '"spik",', '"spike"');
  await hasCodes(document, "syntax");
  await replace(document, '"spike"', '"spike",');
  await hasCodes(document);
});

test("a prefab file has problems of its own", async ({ open }) => {
  await hasCodes(await open("a.prefabs.json", '{ "prefabs": { "mace": { "size": "big" } } }'), "invalid-value");
});

test("problems follow the unsaved text of a file in use", async ({ open }) => {
  const shared = await open("shared.prefabs.json", '{ "prefabs": { "axe": {} } }');
  const document = await open("a.level.json", USING);
  await hasCodes(document, "unknown-prefab");
  await replace(shared, "axe", "mace");
  await hasCodes(document);
});

test("problems follow a file that is used through a link", async ({ open, uri }) => {
  const shared = await open("real.prefabs.json", '{ "prefabs": { "axe": {} } }');
  await symlink("real.prefabs.json", uri("shared.prefabs.json").fsPath);
  const document = await open("a.level.json", USING);
  await hasCodes(document, "unknown-prefab");
  await replace(shared, "axe", "mace");
  await hasCodes(document);
});

test("problems follow a file in use as it is made, changed and deleted", async ({ open, write, uri }) => {
  const document = await open("a.level.json", USING);
  await hasCodes(document, "missing-file");
  await write("shared.prefabs.json", '{ "prefabs": { "axe": {} } }');
  await hasCodes(document, "unknown-prefab");
  await write("shared.prefabs.json", '{ "prefabs": { "mace": {} } }');
  await hasCodes(document);
  await removeWatched(uri("shared.prefabs.json").fsPath);
  await hasCodes(document, "missing-file");
});

test("problems go with a file's last tab, and come back with a new one", async ({ open }) => {
  const document = await open("a.level.json", MISSPELT);
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
  await vscode.commands.executeCommand("workbench.action.closeActiveEditor");
  await hasCodes(await open("later.level.json", MISSPELT), "unknown-prefab");
  assert.deepEqual(codesOf(document.uri), ["unknown-prefab"]);
  await vscode.commands.executeCommand("workbench.action.closeAllEditors");
  await hasCodes(document);
  await vscode.window.showTextDocument(document);
  await hasCodes(document, "unknown-prefab");
});

for (const deleted of ["world/a.level.json", "world"]) {
  test(`problems go when ${deleted} is deleted, and come back with it`, async ({ open, write, uri }) => {
    const document = await open("world/a.level.json", MISSPELT);
    await hasCodes(document, "unknown-prefab");
    await removeWatched(uri(deleted).fsPath);
    await hasCodes(document);
    await write("world/a.level.json", MISSPELT);
    await hasCodes(document, "unknown-prefab");
  });
}

// The watcher says "changed" of a file that is made soon after it was deleted, and when it has lost the first event.
test("problems go and come back with a level of which only changes are reported", async ({ write, uri }) => {
  const link = uri("a.level.json").fsPath;
  const touch = (): Promise<void> => repeatUntilReported(link, () => lutimes(link, new Date(), new Date()));
  const target = await write("target", MISSPELT);
  await symlink("target", link);
  await touch();
  const { document } = await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(link));
  await hasCodes(document, "unknown-prefab");
  await removeWatched(target.fsPath);
  await touch();
  await hasCodes(document);
  await write("target", MISSPELT);
  await touch();
  await hasCodes(document, "unknown-prefab");
});

test("in a level that is forced to JSONC, each problem is still reported once", async ({ open }) => {
  const document = await vscode.languages.setTextDocumentLanguage(await open("a.level.json", MISSPELT), "jsonc");
  await hasCodes(document, "unknown-prefab");
  await replace(document, '"spik",', '"spike"');
  await hasCodes(document, "other");
  await replace(document, '"spike"', '"spike", "prefab": "block",');
  // VS Code marks both of the keys.
  await hasCodes(document, "other", "other");
  await vscode.languages.setTextDocumentLanguage(document, "eightdot");
  await hasCodes(document, "duplicate-key");
});

test("an old revision, and a file that is no level, have no problems", async ({ open, uri }) => {
  const provider = vscode.workspace.registerTextDocumentContentProvider("revision", {
    provideTextDocumentContent: () => MISSPELT,
  });
  const { document } = await vscode.window.showTextDocument(uri("a.level.json").with({ scheme: "revision" }));
  const other = await open("other.json", MISSPELT);
  await hasCodes(await open("a.level.json", MISSPELT), "unknown-prefab");
  assert.equal(document.languageId, "eightdot");
  assert.deepEqual([document.uri, other.uri].flatMap(codesOf), []);
  provider.dispose();
});
