import { randomBytes } from "node:crypto";
import * as vscode from "vscode";

/** The canvas's page. It holds nothing of the level, and may load nothing but its own script and styles. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  const dist = vscode.Uri.joinPath(extensionUri, "dist");
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  const nonce = randomBytes(16).toString("hex");
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta property="csp-nonce" content="${nonce}">
    <title>Level editor</title>
    <link rel="stylesheet" nonce="${nonce}" href="${address("webview.css")}">
  </head>
  <body data-vscode-context='{ "preventDefaultContextMenuItems": true }'>
    <script nonce="${nonce}" src="${address("webview.js")}"></script>
  </body>
</html>`;
}
