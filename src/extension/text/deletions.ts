// Which open documents have lost their file.
import * as vscode from "vscode";
import { isAtOrBelow } from "../uris";

const deleted = new WeakSet<vscode.TextDocument>();
/** The latest question about each file, as answers can overtake each other. */
const asked = new WeakMap<vscode.TextDocument, Thenable<boolean>>();

/** Unsaved text still counts, with or without a file. */
export const isDeleted = (document: vscode.TextDocument): boolean => deleted.has(document) && !document.isDirty;

/** Calls `onChange` when the file of a document that `matters` goes or comes back. */
export function watchDeletions(
  matters: (document: vscode.TextDocument) => boolean,
  onChange: (document: vscode.TextDocument) => void,
): vscode.Disposable {
  async function look(document: vscode.TextDocument): Promise<void> {
    // A link to nothing has a status, but is no file.
    const question = vscode.workspace.fs.stat(document.uri).then(
      ({ type }) => (type & vscode.FileType.File) === 0,
      () => true,
    );
    asked.set(document, question);
    const isGone = await question;
    if (asked.get(document) !== question || isGone === deleted.has(document)) return;
    if (isGone) deleted.add(document);
    else deleted.delete(document);
    onChange(document);
  }
  const lookWithin = (uri: vscode.Uri): void => {
    for (const open of vscode.workspace.textDocuments) if (isAtOrBelow(uri, open.uri) && matters(open)) void look(open);
  };
  const lookForDeleted = (): void => {
    for (const open of vscode.workspace.textDocuments) if (deleted.has(open)) void look(open);
  };
  // Every file, since the deletion of a folder is reported for the folder alone.
  const watcher = vscode.workspace.createFileSystemWatcher("**/*");
  return vscode.Disposable.from(
    watcher,
    // The watcher merges events, so a file that comes back may be reported as changed.
    ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((event) => event(lookWithin)),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => {
      lookWithin(uri);
    }),
    // Or it may not be reported at all.
    vscode.window.onDidChangeWindowState(lookForDeleted),
    vscode.window.tabGroups.onDidChangeTabs(lookForDeleted),
  );
}
