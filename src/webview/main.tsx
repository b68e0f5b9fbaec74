import "../browser/jitless";
// First, so that each panel's own rules win.
import "./panels/base.css";
import { batch, effect } from "@preact/signals";
import { render } from "preact";
import type { ToWebview } from "../engine/protocol";
import { Editor, type SavedState } from "./editor";
import { listenToKeys } from "./input/keys";
import { App } from "./panels/app";
import { watchTheme } from "./theme";
import "./canvas/canvas.css";

const host = acquireVsCodeApi<SavedState>();
const editor = new Editor((message) => host.postMessage(message));
const saved = host.getState();
if (saved) editor.restore(saved);

// Each save is a message to the window, so a drag is saved once, as it ends.
effect(() => {
  if (!editor.tools.isDragging) host.setState(editor.saved);
});
window.addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
  batch(() => editor.receive(data));
});
watchTheme((theme) => (editor.theme = theme));
listenToKeys(editor);
render(<App editor={editor} />, document.body.appendChild(document.createElement("main")));
editor.send({ type: "ready" });
