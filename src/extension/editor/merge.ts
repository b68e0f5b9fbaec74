// VS Code gives a merge to the file's default editor, and opens nothing if that is a custom one, which can't merge.
// No manifest or API sets another editor for merges alone. So we stand before the command that opens the merge editor,
// and make text the level's default for the length of that call.
import * as vscode from "vscode";
import { isLevel } from "../levels";
import { nameOf } from "../uris";

const OPEN_MERGE = "_open.mergeEditor";
const ASSOCIATIONS = "workbench.editorAssociations";

/** Not before a level is open, so that other projects' merges never pass through here. Git opens a file to merge it. */
export function allowMerging(): vscode.Disposable {
  let standIn: vscode.Disposable | undefined;

  async function open(request?: { output?: unknown }): Promise<unknown> {
    standIn?.dispose();
    try {
      const pass = (): Thenable<unknown> => vscode.commands.executeCommand(OPEN_MERGE, request);
      const output = request?.output;
      return await (output instanceof vscode.Uri && isLevel(output) ? withTextAsDefault(output, pass) : pass());
    } finally {
      standIn = vscode.commands.registerCommand(OPEN_MERGE, open);
    }
  }

  const notice = ({ uri }: vscode.TextDocument): void => {
    if (isLevel(uri)) standIn ??= vscode.commands.registerCommand(OPEN_MERGE, open);
  };
  vscode.workspace.textDocuments.forEach(notice);
  return vscode.Disposable.from(vscode.workspace.onDidOpenTextDocument(notice), {
    dispose: () => void standIn?.dispose(),
  });
}

async function withTextAsDefault(uri: vscode.Uri, action: () => Thenable<unknown>): Promise<unknown> {
  const settings = vscode.workspace.getConfiguration();
  const before = settings.inspect<object>(ASSOCIATIONS)?.globalValue;
  const pattern = `**/${nameOf(uri).replace(/[[\]{}]/g, "?")}`;
  await settings.update(ASSOCIATIONS, { ...before, [pattern]: "default" }, vscode.ConfigurationTarget.Global);
  try {
    return await action();
  } finally {
    await settings.update(ASSOCIATIONS, before, vscode.ConfigurationTarget.Global);
  }
}
