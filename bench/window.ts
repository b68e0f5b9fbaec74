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

/** Frames a second, while each frame gets a turn of the wheel or a move of the pointer. */
export async function frameRate(canvas: Canvas, kind: "wheel" | "pointermove"): Promise<number> {
  return canvas.stage.evaluate(async (stage, kind) => {
    const { x, y } = stage.getBoundingClientRect();
    const start = performance.now();
    for (let frame = 0; frame < 120; frame++) {
      const side = frame % 40 < 20 ? 1 : -1;
      const place = { clientX: x + 200 + 8 * Math.abs(20 - (frame % 40)), clientY: y + 150, bubbles: true };
      stage.dispatchEvent(
        kind === "wheel" ? new WheelEvent(kind, { ...place, deltaX: side * 6 }) : new PointerEvent(kind, place),
      );
      await new Promise(requestAnimationFrame);
    }
    return 120_000 / (performance.now() - start);
  }, kind);
}

/** The canvas draws a drop before it lands. So this runs until both that frame is drawn and the document has changed. */
export async function dropLatency(code: VsCode, canvas: Canvas, gesture: () => Promise<unknown>): Promise<number> {
  await canvas.frame.evaluate(`addEventListener("pointerup", ({ timeStamp }) => {
    window.dropped = Date.now() - (performance.now() - timeStamp);
    window.drawn = new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))));
  }, { capture: true, once: true })`);
  await code.host(({ workspace }) => {
    const changed = new Promise((resolve) => workspace.onDidChangeTextDocument(() => resolve(Date.now())));
    Object.assign(globalThis, { changed });
  });
  await settle(code);
  await gesture();
  const changed = await code.host(() => Reflect.get(globalThis, "changed") as Promise<number>);
  const [dropped, drawn] = await canvas.frame.evaluate<[number, number]>("Promise.all([window.dropped, window.drawn])");
  return Math.max(changed, drawn) - dropped;
}
