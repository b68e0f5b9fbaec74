// What the benches in VS Code share.
import type { Canvas } from "../test/vscode/support/canvas.ts";
import { until, type VsCode } from "../test/vscode/support/index.ts";

/** Until the extension host is free, and the terminal's picture has stood still for ten frames. */
export async function settle(code: VsCode): Promise<void> {
  await code.host(() => undefined);
  await code.page.evaluate(async () => {
    let [shown, frames] = ["", 0];
    while (frames < 10) {
      await new Promise(requestAnimationFrame);
      const now = document.querySelector(".xterm-rows")?.textContent ?? "";
      [shown, frames] = [now, now === shown ? frames + 1 : 0];
    }
  });
}

/** The tightest press is the last thing that the solver finds. */
export const proofEnded = (canvas: Canvas): Promise<void> =>
  canvas.frame.locator(".verdict", { hasText: "tightest press" }).waitFor();

export async function startGame(code: VsCode): Promise<void> {
  await code.execute("eightdot.play");
  await until(async () => (await code.terminalText()).includes("Attempt"), "the game");
}

export async function closeTerminals(code: VsCode): Promise<void> {
  await code.host(({ window }) => window.terminals.forEach((terminal) => terminal.dispose()));
  await code.page.locator(".xterm-rows").waitFor({ state: "detached" });
  await settle(code);
}
