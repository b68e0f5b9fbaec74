// The canvas's actions as commands, and the questions that those ask.
import * as vscode from "vscode";
import { ACTION_NAMES, commandOf } from "../../engine/actions";
import type { Question } from "../../engine/protocol";
import { showNote } from "../notify";
import type { Canvases } from "./canvases";
import { pickFile } from "./pick-file";

export function registerActions(context: vscode.ExtensionContext, canvases: Canvases): void {
  context.subscriptions.push(
    ...ACTION_NAMES.map((name) =>
      // The context menu hands its context over, and the palette hands nothing.
      vscode.commands.registerCommand(commandOf(name), (menu?: unknown) =>
        canvases.active?.post({ type: "action", name, isFromMenu: menu !== undefined }),
      ),
    ),
    canvases.onDidReceive(async ({ canvas, message }) => {
      if (message.type === "tell") showNote(message.text);
      if (message.type === "ask")
        canvas.post({ type: "answer", id: message.id, answer: await ask(message.question, canvas.document.uri) });
    }),
  );
}

function ask({ title, value, choices, files, rules = [] }: Question, level: vscode.Uri): Thenable<string | undefined> {
  if (files) return pickFile(level, title, files);
  if (choices) return vscode.window.showQuickPick(choices, { title });
  const validateInput = (typed: string): string | undefined =>
    rules.find(
      ({ refuses, among }) => (refuses && new RegExp(refuses, "u").test(typed)) ?? among?.includes(typed.trim()),
    )?.message;
  return vscode.window.showInputBox({ title, value, validateInput });
}
