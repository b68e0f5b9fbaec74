// The editor in real VS Code, on levels of four sizes that look the same at the start. Times are taken in the page.
import { findCanvas, type Canvas } from "../test/vscode/canvas.ts";
import { launch, until, type VsCode } from "../test/vscode/support/index.ts";
import { median, repeat, type Figure } from "./figure.ts";
import { crowdedText } from "./levels.ts";

const SMALL = "100 objects";

/** Frames a second, while each frame gets a turn of the wheel or a move of the pointer. */
async function frameRate(canvas: Canvas, kind: "wheel" | "pointermove"): Promise<number> {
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

/** From a key until the canvas has been told of the document's change, and the frame after that is drawn. */
async function keyLatency(code: VsCode, canvas: Canvas, key: string): Promise<number> {
  await canvas.frame.evaluate(`window.measured = new Promise((resolve) => {
    let start;
    addEventListener("keydown", ({ timeStamp }) => (start = timeStamp), { capture: true });
    addEventListener("message", ({ data }) => {
      if (data.type === "change") requestAnimationFrame(() => resolve(performance.now() - start));
    });
  }), 0`);
  await code.page.keyboard.press(key);
  const time = await canvas.frame.evaluate<number>("window.measured");
  await canvas.frame.waitForTimeout(1000);
  return time;
}

/** The canvas draws a drop before it lands. So this runs until both that frame is drawn and the document has changed. */
async function dropLatency(code: VsCode, canvas: Canvas, gesture: () => Promise<unknown>): Promise<number> {
  await canvas.frame.evaluate(`addEventListener("pointerup", ({ timeStamp }) => {
    window.dropped = Date.now() - (performance.now() - timeStamp);
    window.drawn = new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))));
  }, { capture: true, once: true })`);
  await code.host(({ workspace }) => {
    const changed = new Promise((resolve) => workspace.onDidChangeTextDocument(() => resolve(Date.now())));
    Object.assign(globalThis, { changed });
  });
  await gesture();
  await canvas.frame.waitForTimeout(1000);
  const changed = await code.host(() => Reflect.get(globalThis, "changed") as Promise<number>);
  const [dropped, drawn] = await canvas.frame.evaluate<[number, number]>("Promise.all([window.dropped, window.drawn])");
  return Math.max(changed, drawn) - dropped;
}

/** From a key on the canvas until the terminal's picture has changed. */
async function previewLatency(code: VsCode, canvas: Canvas, key: string): Promise<number> {
  await code.page.waitForTimeout(500);
  await canvas.frame.evaluate(`addEventListener("keydown", () => (window.struck = Date.now()), { capture: true })`);
  await code.page.evaluate(`window.shown = new Promise((resolve) => {
    const rows = document.querySelector(".xterm-rows");
    const before = rows.textContent;
    new MutationObserver(() => rows.textContent !== before && resolve(Date.now())).observe(rows, { subtree: true, childList: true });
  }), 0`);
  await code.page.keyboard.press(key);
  return (await code.page.evaluate<number>("window.shown")) - (await canvas.frame.evaluate<number>("window.struck"));
}

async function openingTime(code: VsCode, name: string, text: string): Promise<number> {
  await code.reset();
  await code.writeFile(name, text);
  await code.page.waitForTimeout(1000);
  const start = performance.now();
  await code.openFile(name);
  await findCanvas(code);
  return performance.now() - start;
}

async function measureLevel(code: VsCode, count: number): Promise<Record<string, number>> {
  const { keyboard } = code.page;
  const open = await repeat(3, (round) => openingTime(code, `${count}-${round}.level.json`, crowdedText(count)));
  const canvas = await findCanvas(code);
  await code.page.waitForTimeout(3000);

  const pan = await repeat(3, () => frameRate(canvas, "wheel"));
  let drag = 0;
  const beforeRelease = async (): Promise<void> => {
    drag = await repeat(3, () => frameRate(canvas, "pointermove"));
    await keyboard.press("Escape");
  };
  await canvas.drag([12.5, 0.3], [10.5, 0.3], { beforeRelease });
  const drop = await repeat(14, (round) =>
    dropLatency(code, canvas, () => canvas.drag([12.5 - (round % 2), 0.3], [11.5 + (round % 2), 0.3])),
  );

  await code.execute("eightdot.play");
  await until(async () => (await code.terminalText()).includes("Attempt"), "the game");
  await canvas.click([12.5, 0.3]);
  const preview = await repeat(14, (round) => previewLatency(code, canvas, round % 2 ? "ArrowDown" : "ArrowUp"));
  await code.host(({ window }) => window.terminals.forEach((terminal) => terminal.dispose()));

  await canvas.click([3, 2.5]);
  for (let step = 0; step < 9; step++) await keyboard.press("-");
  await canvas.drag([-3, 20], [240.5, 0.2]);
  const selected = parseInt(await canvas.selection());
  if (selected < Math.min(count, 1000)) throw new Error(`Only ${selected} objects were selected.`);
  const removals: number[] = [];
  const undo = await repeat(5, async () => {
    removals.push(await keyLatency(code, canvas, "Delete"));
    return keyLatency(code, canvas, "Control+z");
  });
  return { open, pan, drag, drop, preview, remove: median(removals), undo };
}

export async function* measure(): AsyncGenerator<Figure> {
  await using code = await launch();
  // The first canvas also pays for starting the extension.
  await measureLevel(code, 100);
  const small = await measureLevel(code, 100);
  const figure = (work: string, name: string, large: Record<string, number>, most?: number): Figure => {
    const [value = NaN, peerValue = NaN] = [large[name], small[name]];
    const goal = most
      ? { unit: "ms", target: `under ${most} ms`, isMet: value < most }
      : { unit: "frames/s", target: "ratio of 0.95", isMet: value >= 0.95 * peerValue };
    return { work, value, peer: SMALL, peerValue, ...goal };
  };
  yield figure("An edit, shown in the terminal, 1,500 objects", "preview", await measureLevel(code, 1500), 100);
  const large = await measureLevel(code, 10_000);
  yield figure("Panning, 10,000 objects", "pan", large);
  yield figure("Dragging, 10,000 objects", "drag", large);
  yield figure("A drop, in the document and drawn, 10,000 objects", "drop", large, 100);
  yield figure("An edit, shown in the terminal, 10,000 objects", "preview", large, 100);
  const huge = await measureLevel(code, 100_000);
  yield figure("Opening 100,000 objects", "open", huge, 3000);
  yield figure("Panning, 100,000 objects", "pan", huge);
  for (const [count, results] of [
    ["10,000", large],
    ["100,000", huge],
  ] as const) {
    yield figure(`Deleting 1,000 of ${count} objects`, "remove", results, 500);
    yield figure("Undoing that", "undo", results, 500);
  }
}
