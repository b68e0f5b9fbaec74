// The editor in real VS Code, on levels of four sizes that look the same at the start. Times are taken in the page.
import type { Frame } from "playwright-core";
import type { TabInputCustom } from "vscode";
import { findCanvas, type Canvas } from "../test/vscode/support/canvas.ts";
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

/** From a key in `frame` until the terminal's picture has changed. */
async function previewLatency(code: VsCode, frame: Frame, key: string): Promise<number> {
  await code.page.waitForTimeout(500);
  await frame.evaluate(`addEventListener("keydown", () => (window.struck = Date.now()), { capture: true })`);
  await code.page.evaluate(`window.shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The terminal didn't change.")), 20000);
    const rows = document.querySelector(".xterm-rows");
    const before = rows.textContent;
    new MutationObserver(() => rows.textContent !== before && resolve(Date.now())).observe(rows, { subtree: true, childList: true });
  }), 0`);
  await code.page.keyboard.press(key);
  return (await code.page.evaluate<number>("window.shown")) - (await frame.evaluate<number>("window.struck"));
}

/** Types over the height of the level's last spike, in the text beside the canvas. */
async function typingLatency(code: VsCode): Promise<number> {
  await code.host(async ({ window, ViewColumn }) => {
    const { uri } = window.tabGroups.activeTabGroup.activeTab!.input as TabInputCustom;
    await window.showTextDocument(uri, { viewColumn: ViewColumn.Beside });
  });
  await code.page.waitForTimeout(3000);
  return repeat(21, async (round) => {
    await code.host(({ window, Selection }) => {
      const editor = window.activeTextEditor!;
      const text = editor.document.getText();
      const end = editor.document.positionAt(text.indexOf("]", text.lastIndexOf('"spike"')));
      editor.selection = new Selection(end.translate(0, -1), end);
      editor.revealRange(editor.selection);
    });
    await code.page.waitForTimeout(500);
    return previewLatency(code, code.page.mainFrame(), round % 2 ? "0" : "1");
  });
}

async function startGame(code: VsCode): Promise<void> {
  await code.execute("eightdot.play");
  await until(async () => (await code.terminalText()).includes("Attempt"), "the game");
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

  await startGame(code);
  await canvas.click([12.5, 0.3]);
  const preview = await repeat(14, (round) => previewLatency(code, canvas.frame, round % 2 ? "ArrowDown" : "ArrowUp"));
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
  await keyboard.press("0");
  await startGame(code);
  const typing = await typingLatency(code);
  return { open, pan, drag, drop, preview, typing, remove: median(removals), undo };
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
  const minute = await measureLevel(code, 1500);
  yield figure("An edit on the canvas, shown in the terminal, 1,500 objects", "preview", minute, 100);
  yield figure("One in the text", "typing", minute, 100);
  const large = await measureLevel(code, 10_000);
  yield figure("Panning, 10,000 objects", "pan", large);
  yield figure("Dragging, 10,000 objects", "drag", large);
  yield figure("A drop, in the document and drawn, 10,000 objects", "drop", large, 100);
  yield figure("An edit on the canvas, shown in the terminal, 10,000 objects", "preview", large, 100);
  yield figure("One in the text", "typing", large, 100);
  const huge = await measureLevel(code, 100_000);
  yield figure("Opening 100,000 objects", "open", huge, 3000);
  yield figure("Panning, 100,000 objects", "pan", huge);
  yield figure("An edit on the canvas, shown in the terminal, 100,000 objects", "preview", huge, 100);
  yield figure("One in the text", "typing", huge, 100);
  for (const [count, results] of [
    ["10,000", large],
    ["100,000", huge],
  ] as const) {
    yield figure(`Deleting 1,000 of ${count} objects`, "remove", results, 500);
    yield figure("Undoing that", "undo", results, 500);
  }
}
