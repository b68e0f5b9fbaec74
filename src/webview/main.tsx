import "../browser/jitless";
// First, so that each panel's own rules win.
import "./panels/base.css";
import { batch, effect } from "@preact/signals";
import { render } from "preact";
import type { ToWebview } from "../engine/protocol";
import { Editor, type SavedState } from "./editor";
import { listenToKeys } from "./input/keys";
import { App } from "./panels/app";
import { PreviewApp } from "./panels/map/preview-app";
import { MapPreview } from "./state/map-preview";
import { watchTheme } from "./theme";
import "./canvas/canvas.css";

const host = acquireVsCodeApi<SavedState>();
const map = document.body.dataset.page === "preview" ? new MapPreview() : undefined;
const editor = new Editor((message) => host.postMessage(message), map);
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
render(
  map ? <PreviewApp editor={editor} map={map} /> : <App editor={editor} />,
  document.body.appendChild(document.createElement("main")),
);
editor.send({ type: "ready" });
