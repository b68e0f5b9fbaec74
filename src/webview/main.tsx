import "../browser/jitless";
// First, so that each panel's own rules win.
import "./panels/base.css";
import { render } from "preact";
import type { ToWebview } from "../engine/protocol/canvas";
import { Editor, type SavedState } from "./editor";
import { listenToKeys } from "./keys";
import { App } from "./panels/app";
import { watchTheme } from "./theme";
import "./canvas/canvas.css";

/** In milliseconds. */
const BETWEEN_SAVES = 200;

const host = acquireVsCodeApi<SavedState>();
const editor = new Editor((message) => host.postMessage(message), host.getState());

// Each save is a message to the window, so a pan or a drag doesn't make one for each frame.
let saving: number | undefined;
editor.subscribe(() => {
  saving ??= setTimeout(() => {
    saving = undefined;
    host.setState(editor.savedState);
  }, BETWEEN_SAVES);
});
window.addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
  editor.receive(data);
});
watchTheme((theme) => editor.setTheme(theme));
listenToKeys(editor);
render(<App editor={editor} />, document.body.appendChild(document.createElement("main")));
editor.send({ type: "ready" });
