// Notifications, in which a user's words stay text.
import * as vscode from "vscode";

/** A notification turns `[label](command:…)` into a link that runs the command, and has no escape for it. */
export function asPlainText(message: string): string {
  return message.replaceAll("](", "]\u200b(");
}

export const showNote = (message: string): void => void vscode.window.showInformationMessage(asPlainText(message));
export const showWarning = (message: string): void => void vscode.window.showWarningMessage(asPlainText(message));
export const showError = (message: string): void => void vscode.window.showErrorMessage(asPlainText(message));
