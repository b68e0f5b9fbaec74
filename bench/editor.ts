// The editor in real VS Code, on levels of four sizes that look the same at the start. Times are taken in the page.
import type { Frame } from "playwright-core";
import type { TabInputCustom } from "vscode";
import { formatLevel } from "../src/engine/json/edit/format.ts";
import { findCanvas, openCanvas, type Canvas } from "../test/vscode/support/canvas.ts";
import { launch, until, type VsCode } from "../test/vscode/support/index.ts";
import { median, repeat, type Figure } from "./figure.ts";
import { crowdedLevel, crowdedText } from "./levels.ts";
import { closeTerminals, dropLatency, frameRate, proofEnded, settle, startGame } from "./window.ts";

const SMALL = "100 objects";

type Results = Record<string, number>;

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
  await settle(code);
  return time;
}

/** From a key in `frame` until the terminal's picture has changed. */
async function previewLatency(code: VsCode, frame: Frame, key: string): Promise<number> {
  await settle(code);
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
  return repeat(21, async (round) => {
    await code.host(async ({ window, Selection }) => {
      const editor = window.activeTextEditor!;
      const text = editor.document.getText();
      const end = editor.document.positionAt(text.indexOf("]", text.lastIndexOf('"spike"')));
      const selection = new Selection(end.translate(0, -1), end);
      // The window takes the selection later. A key that came first would be typed wherever the cursor was.
      const taken = new Promise((resolve) => {
        const listener = window.onDidChangeTextEditorSelection(({ selections }) => {
          if (selections[0]?.isEqual(selection)) resolve(listener.dispose());
        });
      });
      editor.selection = selection;
      editor.revealRange(selection);
      await taken;
    });
    return previewLatency(code, code.page.mainFrame(), round % 2 ? "0" : "1");
  });
}

/** From a key until the badge under the canvas has said `verdict`, and the frame after that is drawn. */
async function verdictLatency(code: VsCode, canvas: Canvas, key: string, verdict: string): Promise<number> {
  await settle(code);
  await canvas.frame.evaluate(`window.measured = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The level didn't become ${verdict}.")), 20000);
    let start;
    addEventListener("keydown", ({ timeStamp }) => (start = timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".verdict.${verdict}")) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - start));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
  }), 0`);
  await code.page.keyboard.press(key);
  return canvas.frame.evaluate<number>("window.measured");
}

/** A wall takes the place of the spike at `x`, in the middle of the level. One step up, it is too high to jump. */
async function measureVerdicts(code: VsCode, count: number, x: number): Promise<Results> {
  const level = crowdedLevel(count);
  const objects = level.objects.with(50 * (x / 12 - 1), { prefab: "block", at: [x, -1], size: [1, 3] });
  await code.reset();
  const canvas = await openCanvas(code, `wall-${count}.level.json`, formatLevel({ ...level, objects }));
  await canvas.hover([3, 2.5]);
  await until(async () => {
    const { left, width, scale } = await canvas.view();
    const pixels = (x - left) * scale - width / 2;
    await code.page.mouse.wheel(pixels, 0);
    return Math.abs(pixels) < scale;
  }, "the wall to be in the middle");
  await settle(code);
  await canvas.click([x + 0.5, 1.5]);
  const blocks: number[] = [];
  const clear = await repeat(11, async () => {
    await proofEnded(canvas);
    blocks.push(await verdictLatency(code, canvas, "ArrowUp", "impossible"));
    return verdictLatency(code, canvas, "ArrowDown", "beatable");
  });
  return { block: median(blocks), clear };
}

async function openingTime(code: VsCode, name: string, text: string): Promise<number> {
  await code.reset();
  await code.writeFile(name, text);
  await settle(code);
  const start = performance.now();
  await code.openFile(name);
  await findCanvas(code);
  return performance.now() - start;
}

async function measureLevel(code: VsCode, count: number): Promise<Results> {
  const { keyboard } = code.page;
  const open = await repeat(3, (round) => openingTime(code, `${count}-${round}.level.json`, crowdedText(count)));
  const canvas = await findCanvas(code);
  await settle(code);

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
  await closeTerminals(code);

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
  // These come first, and so pay for starting the extension, which none of them counts.
  const [smallVerdicts, verdicts] = [await measureVerdicts(code, 100, 12), await measureVerdicts(code, 1500, 180)];
  const small = { ...smallVerdicts, ...(await measureLevel(code, 100)) };
  const figure = (work: string, name: string, large: Results, most?: number): Figure => {
    const [value = NaN, peerValue = NaN] = [large[name], small[name]];
    const goal = most
      ? { unit: "ms", target: `under ${most} ms`, isMet: value < most }
      : { unit: "frames/s", target: "ratio of 0.95", isMet: value >= 0.95 * peerValue };
    return { work, value, peer: SMALL, peerValue, ...goal };
  };
  for (const [work, name] of [
    ["An edit on the canvas that blocks the way, until the verdict says so, 1,500 objects", "block"],
    ["One that clears it", "clear"],
  ] as const)
    yield { work, value: verdicts[name] ?? NaN, unit: "ms", peer: SMALL, peerValue: small[name] ?? NaN };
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
  yield figure("An edit on the canvas, shown in the terminal, 100,000 objects", "preview", huge, 500);
  yield figure("One in the text", "typing", huge, 500);
  for (const [count, results] of [
    ["10,000", large],
    ["100,000", huge],
  ] as const) {
    yield figure(`Deleting 1,000 of ${count} objects`, "remove", results, 500);
    yield figure("Undoing that", "undo", results, 500);
  }
}
