// The canvas in real VS Code, filled with tiles on four layers. Times are taken in the page.
import { writeFile } from "node:fs/promises";
import { openCanvas, type Canvas } from "../test/vscode/support/canvas.ts";
import { launch, type VsCode } from "../test/vscode/support/index.ts";
import { repeat, type Figure } from "./figure.ts";
import { tiledLevel, tileSheet } from "./tiled-level.ts";
import { dropLatency, frameRate, settle } from "./window.ts";

const SMALL = "100×100 tiles";

type Results = Record<string, number>;

/** From a key until the frame after it is drawn. */
async function keyToFrame(code: VsCode, canvas: Canvas, key: string): Promise<number> {
  await settle(code);
  await canvas.frame.evaluate(`window.measured = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))), { capture: true, once: true })), 0`);
  await code.page.keyboard.press(key);
  return canvas.frame.evaluate<number>("window.measured");
}

/** The points of the level that are at pixels of the canvas now. */
async function pointsOf(canvas: Canvas): Promise<(x: number, y: number) => [number, number]> {
  const { left, top, scale } = await canvas.view();
  return (x, y) => [left + x / scale, top - y / scale];
}

/** Frames a second during a stroke, which is then cancelled. */
async function strokeRate(code: VsCode, canvas: Canvas): Promise<number> {
  const at = await pointsOf(canvas);
  let rate = 0;
  const beforeRelease = async (): Promise<void> => {
    rate = await frameRate(canvas, "pointermove");
    await code.page.keyboard.press("Escape");
  };
  await canvas.drag(at(400, 250), at(360, 150), { beforeRelease });
  return rate;
}

async function measureLevel(code: VsCode, side: number): Promise<Results> {
  const { keyboard } = code.page;
  await code.reset();
  await writeFile(code.path("sheet.png"), tileSheet());
  const canvas = await openCanvas(code, `${side}.level.json`, JSON.stringify(tiledLevel(side), undefined, 1));
  await canvas.frame.locator(".verdict.beatable").waitFor({ timeout: 120_000 });
  await canvas.stage.focus();
  await keyboard.press("0");
  await settle(code);
  const pan = await repeat(3, () => frameRate(canvas, "wheel"));
  await keyboard.press("n");
  const animated = await repeat(3, () => frameRate(canvas, "wheel"));
  await keyboard.press("n");

  await keyboard.press("b");
  await keyboard.press("Shift+x");
  await canvas.prefab("rock").click();
  const [stroke, at] = [await strokeRate(code, canvas), await pointsOf(canvas)];
  const drop = await repeat(3, (round) =>
    dropLatency(code, canvas, () => canvas.drag(at(100, 70 + 33 * round), at(400, 70 + 33 * round))),
  );

  const steps: number[] = [];
  while ((await canvas.view()).scale > 600 / side) steps.push(await keyToFrame(code, canvas, "-"));
  const farPan = await repeat(3, () => frameRate(canvas, "wheel"));
  const farStroke = await strokeRate(code, canvas);
  return { pan, animated, stroke, drop, zoom: Math.max(...steps), farPan, farStroke };
}

export async function* measure(): AsyncGenerator<Figure> {
  await using code = await launch();
  const [small, large] = [await measureLevel(code, 100), await measureLevel(code, 1000)];
  const figure = (work: string, name: string, unit = "frames/s"): Figure => ({
    work,
    value: large[name] ?? NaN,
    unit,
    peer: SMALL,
    peerValue: small[name] ?? NaN,
  });
  const pan = figure("Panning, 1,000×1,000 tiles", "pan");
  yield { ...pan, target: "58 frames/s, and a ratio of 0.95", isMet: pan.value >= Math.max(58, 0.95 * pan.peerValue) };
  yield figure("The same, with Animate on", "animated");
  yield figure("Painting auto-tiles", "stroke");
  yield figure("A stroke, in the document and drawn", "drop", "ms");
  yield figure("The slowest step of zooming out to all of the level", "zoom", "ms");
  yield figure("Panning there", "farPan");
  yield figure("Painting there", "farStroke");
}
