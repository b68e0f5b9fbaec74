import * as vscode from "vscode";

/** Knows which open documents have lost their file. */
export class Deletions implements vscode.Disposable {
  private readonly deleted = new WeakSet<vscode.TextDocument>();
  /** The latest question about each file, as answers can overtake each other. */
  private readonly asked = new WeakMap<vscode.TextDocument, Thenable<boolean>>();
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly subscriptions: vscode.Disposable;

  /** Fires when a document's file goes or comes back. */
  readonly onDidChange = this.changed.event;

  constructor(matters: (document: vscode.TextDocument) => boolean) {
    // Every file, since the deletion of a folder is reported for the folder alone.
    const watcher = vscode.workspace.createFileSystemWatcher("**/*");
    const lookWithin = (uri: vscode.Uri): void => {
      for (const document of documentsWithin(uri).filter(matters)) void this.look(document);
    };
    const lookForDeleted = (): void => {
      for (const document of vscode.workspace.textDocuments) if (this.deleted.has(document)) void this.look(document);
    };
    this.subscriptions = vscode.Disposable.from(
      this.changed,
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

  /** Unsaved text still counts, with or without a file. */
  has(document: vscode.TextDocument): boolean {
    return this.deleted.has(document) && !document.isDirty;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async look(document: vscode.TextDocument): Promise<void> {
    // A link to nothing has a status, but is no file.
    const question = vscode.workspace.fs.stat(document.uri).then(
      ({ type }) => (type & vscode.FileType.File) === 0,
      () => true,
    );
    this.asked.set(document, question);
    const isGone = await question;
    if (this.asked.get(document) !== question || isGone === this.deleted.has(document)) return;
    if (isGone) this.deleted.add(document);
    else this.deleted.delete(document);
    this.changed.fire(document);
  }
}

function documentsWithin(fileOrFolder: vscode.Uri): vscode.TextDocument[] {
  const prefix = `${fileOrFolder.toString()}/`;
  return vscode.workspace.textDocuments.filter(({ uri }) => `${uri.toString()}/`.startsWith(prefix));
}
