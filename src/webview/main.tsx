import "../browser/jitless";
// First, so that each panel's own rules win.
import "./panels/base.css";
import { render } from "preact";
import type { ToWebview } from "../engine/protocol";
import { Editor, type SavedState } from "./editor";
import { listenToKeys } from "./keys";
import { App } from "./panels/app";
import { watchTheme } from "./theme";
import "./canvas/canvas.css";

const host = acquireVsCodeApi<SavedState>();
const editor = new Editor((message) => host.postMessage(message), host.getState());

editor.subscribe(() => host.setState(editor.savedState));
window.addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
  editor.receive(data);
});
watchTheme((theme) => editor.setTheme(theme));
listenToKeys(editor);
render(<App editor={editor} />, document.body.appendChild(document.createElement("main")));
editor.send({ type: "ready" });
