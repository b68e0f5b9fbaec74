// The exported page: the same session as in a terminal, in a terminal of its own.
import "../browser/jitless";
import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import type { Size } from "../engine/draw/camera";
import type { Cartridge } from "../engine/game/cartridge";
import { ENTER } from "../engine/game/display";
import { Session } from "../engine/game/session";
import { clamp } from "../engine/geometry";
import { loadRapier } from "../engine/physics/rapier";
import { reasonOf } from "../engine/reason";
import { HAS_RELEASES, listen } from "./controls";
import { hostOf } from "./host";
import "@xterm/xterm/css/xterm.css";
import "./page.css";

/** The type is as large as lets about this many cells fit. */
const WANTED: Size = { columns: 110, rows: 26 };

/** Of a character, in shares of the font's size. */
const [WIDTH, HEIGHT] = [0.6, 1.2];

async function main(screen: HTMLElement): Promise<void> {
  const cartridge = JSON.parse(document.getElementById("cartridge")?.textContent ?? "") as Cartridge;
  const [rapier, host] = [await loadRapier(), hostOf(cartridge)];
  const fontFamily = '"DejaVu Sans Mono", Menlo, "Cascadia Mono", Consolas, monospace';
  const [terminal, fit] = [
    new Terminal({ fontFamily, scrollback: 0, theme: { background: "#0a0c14" } }),
    new FitAddon(),
  ];
  terminal.loadAddon(fit);
  terminal.open(screen);
  terminal.attachCustomKeyEventHandler(() => false);
  const refit = (): Size => {
    const { clientWidth, clientHeight } = screen;
    terminal.options.fontSize = clamp(
      Math.floor(Math.min(clientWidth / WANTED.columns / WIDTH, clientHeight / WANTED.rows / HEIGHT)),
      9,
      22,
    );
    fit.fit();
    return { columns: terminal.cols, rows: terminal.rows };
  };
  const begin = async (): Promise<Session> => {
    const fresh = new Session(rapier, host, { size: refit(), renderer: "braille", depth: "24-bit", isMuted: false });
    fresh.input(HAS_RELEASES, performance.now());
    await (cartridge.levels.length > 1 ? fresh.showMenu() : fresh.start("0"));
    return fresh;
  };
  let session = await begin();
  const send = (text: string): void => session.input(text, performance.now());
  // Of all that the terminal says, only its answers are meant for the game.
  terminal.onData((text) => text.endsWith("n") && send(text));
  listen(send);
  new ResizeObserver(() => session.resize(refit())).observe(screen);
  terminal.write(ENTER);
  for (;;) {
    const now = await new Promise<number>(requestAnimationFrame);
    // A page can't quit, so it starts again.
    if (session.hasQuit) session = await begin();
    session.advance(now);
    terminal.write(session.frame(now));
    const { play } = session.current ?? {};
    document.body.dataset.scene =
      play?.state === "playing" || play?.state === "dying" ? play.attempt.world.level.mode : "menu";
  }
}

const screen = document.getElementById("screen") ?? document.body;
main(screen).catch((error: unknown) => (screen.textContent = `The game stopped: ${reasonOf(error)}`));
