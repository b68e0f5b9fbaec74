// The page of `--braille`: the same session as in a terminal, in a terminal of its own.
import "../../browser/jitless";
import { HAS_RELEASES } from "../../browser/controls";
import { openTerminal } from "../../browser/terminal";
import { clamp } from "../../engine/base";
import type { Size } from "../../engine/draw";
import { loadRapier } from "../../engine/physics";
import { Session } from "../../engine/session";
import { openCartridge } from "../host";
import { boot } from "../parts";
import { addButtons } from "./buttons";
import "@xterm/xterm/css/xterm.css";
import "./page.css";

/** The type is as large as lets about this many cells fit. */
const WANTED: Size = { columns: 110, rows: 26 };

/** Of a character, in shares of the font's size. */
const [WIDTH, HEIGHT] = [0.6, 1.2];

async function main(screen: HTMLElement): Promise<void> {
  const [rapier, { cartridge, host }] = await Promise.all([loadRapier(), openCartridge()]);
  let session: Session | undefined;
  const showButtons = addButtons();
  const terminal = openTerminal(screen, (text) => session?.input(text, performance.now()));
  const refit = (): Size => {
    const largest = Math.min(screen.clientWidth / WANTED.columns / WIDTH, screen.clientHeight / WANTED.rows / HEIGHT);
    return terminal.fit(clamp(Math.floor(largest), 9, 22));
  };
  const begin = async (): Promise<Session> => {
    const fresh = new Session(rapier, host, { size: refit(), renderer: "braille", depth: "24-bit", isMuted: false });
    fresh.input(HAS_RELEASES, performance.now());
    await (cartridge.levels.length > 1 ? fresh.showMenu() : fresh.start("0"));
    return fresh;
  };
  session = await begin();
  new ResizeObserver(() => session?.resize(refit())).observe(screen);
  addEventListener("pagehide", () => session?.keepProgress());
  terminal.write(session.display.enter());
  for (;;) {
    const now = await new Promise<number>(requestAnimationFrame);
    // A page can't quit, so it starts again.
    if (session.hasQuit) session = await begin();
    session.advance(now);
    terminal.write(session.frame(now));
    showButtons(session);
  }
}

boot(main);
