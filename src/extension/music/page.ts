import { randomBytes } from "node:crypto";
import * as vscode from "vscode";

/** It may load its own script and styles, and play bytes that it was sent: nothing else. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  const dist = vscode.Uri.joinPath(extensionUri, "dist");
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  const nonce = randomBytes(16).toString("hex");
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; media-src blob:`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <title>Music</title>
    <link rel="stylesheet" nonce="${nonce}" href="${address("music.css")}">
  </head>
  <body data-vscode-context='{ "preventDefaultContextMenuItems": true }'>
    <script nonce="${nonce}" src="${address("music.js")}"></script>
  </body>
</html>`;
}
