import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Host } from "./bridge.ts";

export interface OpenOptions {
  /** The view type of an editor, where "default" is the text editor. Otherwise VS Code chooses, as on a click. */
  editor?: string;
  beside?: boolean;
}

export interface Files {
  /** The scratch folder that the window has open. Every `name` is relative to it. */
  workspace: string;
  path(name: string): string;
  /** Writes to the disk, behind VS Code's back. */
  writeFile(name: string, text: string): Promise<void>;
  /** The text on the disk. */
  readFile(name: string): Promise<string>;
  openFile(name: string, options?: OpenOptions): Promise<void>;
  writeAndOpen(name: string, text: string, options?: OpenOptions): Promise<void>;
  /** The text as VS Code holds it, saved or not. The file must be open. */
  documentText(name: string): Promise<string>;
  isDirty(name: string): Promise<boolean>;
}

export function filesOf(workspace: string, host: Host): Files {
  const document = (name: string): Promise<{ text: string; isDirty: boolean }> =>
    host((vscode, file) => {
      const { fsPath } = vscode.Uri.file(file);
      const open = vscode.workspace.textDocuments.find(({ uri }) => uri.scheme === "file" && uri.fsPath === fsPath);
      if (!open) throw new Error(`${file} is not open.`);
      return { text: open.getText(), isDirty: open.isDirty };
    }, files.path(name));

  const files: Files = {
    workspace,
    path: (name) => path.join(workspace, name),
    async writeFile(name, text) {
      await mkdir(path.dirname(files.path(name)), { recursive: true });
      await writeFile(files.path(name), text);
    },
    readFile: (name) => readFile(files.path(name), "utf8"),
    openFile: (name, options) =>
      host(
        async (vscode, { file, editor, beside }) => {
          const uri = vscode.Uri.file(file);
          const show = { preview: false, viewColumn: beside ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active };
          if (editor) await vscode.commands.executeCommand("vscode.openWith", uri, editor, show);
          else await vscode.commands.executeCommand("vscode.open", uri, show);
        },
        { file: files.path(name), ...options },
      ),
    async writeAndOpen(name, text, options) {
      await files.writeFile(name, text);
      await files.openFile(name, options);
    },
    documentText: async (name) => (await document(name)).text,
    isDirty: async (name) => (await document(name)).isDirty,
  };
  return files;
}
