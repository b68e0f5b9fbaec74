// Where the game is shown. In Restricted Mode VS Code opens no terminal, not even one with no process behind it.
// Nobody should have to trust a stranger's folder to play its levels, so there a tab stands in. It is not a view of the
// panel, because opening that starts a shell.
import * as vscode from "vscode";
import type { FromScreen } from "../../engine/protocol";
import { loadPage } from "../page";
import type { GameTerminal } from "./terminal";

export interface Screen {
  show(): void;
  dispose(): void;
}

export function openScreen(pty: GameTerminal, extensionUri: vscode.Uri, onClose: () => void): Screen {
  return mayOpenTerminal() ? inTerminal(pty, onClose) : inTab(pty, extensionUri, onClose);
}

function mayOpenTerminal(): boolean {
  // A version that lacks this setting has no such rule.
  const isAllowed = vscode.workspace.getConfiguration("terminal.integrated").get("allowInUntrustedWorkspace") !== false;
  return vscode.workspace.isTrusted || isAllowed;
}

function inTerminal(pty: GameTerminal, onClose: () => void): Screen {
  const terminal = vscode.window.createTerminal({
    name: "Eightdot",
    iconPath: new vscode.ThemeIcon("play"),
    // Whatever the user's default is: among the editors, the game would cover the level that it previews.
    location: vscode.TerminalLocation.Panel,
    pty,
  });
  const closing = vscode.window.onDidCloseTerminal((closed) => {
    if (closed === terminal) onClose();
  });
  return {
    show: () => terminal.show(),
    dispose() {
      closing.dispose();
      terminal.dispose();
    },
  };
}

function inTab(pty: GameTerminal, extensionUri: vscode.Uri, onClose: () => void): Screen {
  const tab = vscode.commands.executeCommand("workbench.action.newGroupBelow").then(() => {
    const options = { retainContextWhenHidden: true };
    const panel = vscode.window.createWebviewPanel("eightdot.screen", "Eightdot", vscode.ViewColumn.Active, options);
    const { webview } = panel;
    const writing = pty.onDidWrite((text) => webview.postMessage(text));
    let isOpen = false;
    webview.onDidReceiveMessage((message: FromScreen) => {
      if (message.type === "input") pty.handleInput(message.text);
      else if (isOpen) {
        if (message.type === "ready") pty.enter();
        pty.setDimensions(message.size);
      } else {
        isOpen = true;
        pty.open(message.size);
      }
    });
    pty.onDidClose(onClose);
    panel.onDidDispose(() => {
      writing.dispose();
      onClose();
    });
    loadPage(webview, extensionUri, "screen");
    return panel;
  });
  return {
    show: () => void tab.then((panel) => panel.reveal()),
    dispose: () => void tab.then((panel) => void panel.dispose()),
  };
}
