// The game's terminal where VS Code allows none of its own.
import { HAS_RELEASES } from "../../browser/controls";
import { openTerminal } from "../../browser/terminal";
import type { FromScreen } from "../../engine/protocol";
import "@xterm/xterm/css/xterm.css";
import "./screen.css";

const FONT_SIZE = 13;

const host = acquireVsCodeApi();
const send = (message: FromScreen): void => host.postMessage(message);
const element = document.body.appendChild(document.createElement("main"));
const terminal = openTerminal(element, (text) => send({ type: "input", text }));

addEventListener("message", ({ data }: MessageEvent<string>): void => terminal.write(data));
send({ type: "ready", size: terminal.fit(FONT_SIZE) });
send({ type: "input", text: HAS_RELEASES });
new ResizeObserver(() => send({ type: "resize", size: terminal.fit(FONT_SIZE) })).observe(element);
