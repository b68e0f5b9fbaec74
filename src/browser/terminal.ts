// A terminal in a page, whose keys are sent with their releases.
import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import { toCss } from "../engine/base";
import { BACKGROUND, type Size } from "../engine/draw";
import { listen } from "./controls";

export interface PageTerminal {
  write(text: string): void;
  /** Fills its element with cells of this font size. */
  fit(fontSize: number): Size;
}

export function openTerminal(element: HTMLElement, send: (text: string) => void): PageTerminal {
  const fontFamily = '"DejaVu Sans Mono", Menlo, "Cascadia Mono", Consolas, monospace';
  const terminal = new Terminal({ fontFamily, scrollback: 0, theme: { background: toCss(BACKGROUND) } });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  terminal.open(element);
  terminal.attachCustomKeyEventHandler(() => false);
  // Of all that the terminal says, only its answers are meant for the game.
  terminal.onData((text) => {
    if (text.endsWith("n")) send(text);
  });
  listen(send);
  return {
    write: (text) => terminal.write(text),
    fit(fontSize) {
      terminal.options.fontSize = fontSize;
      fitter.fit();
      return { columns: terminal.cols, rows: terminal.rows };
    },
  };
}
