// npm run pictures: makes the icon, and films the editor in real VS Code. It needs ffmpeg.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { ROOT } from "../scripts/paths.ts";
import { formatLevel } from "../src/engine/json/edit/format.ts";
import { openCanvas } from "../test/vscode/support/canvas.ts";
import { launch, until, type VsCode } from "../test/vscode/support/index.ts";

const MEDIA = path.join(ROOT, "media");
const FRAMES = path.join(ROOT, ".cache/film");

const spike = (x: number): object => ({ prefab: "spike", at: [x, 0] });

const LEVEL = formatLevel({
  name: "Over the edge",
  ground: [{ from: -3, to: 27, color: "#3d8bff" }],
  objects: [
    spike(5),
    spike(6),
    spike(12),
    spike(13),
    { prefab: "coin", at: [12, 2.5] },
    { prefab: "block", at: [18, 0], size: [4, 1] },
    spike(22),
  ],
});

/** Keeps each frame that the browser paints during `action`, with its time, as a list for ffmpeg. */
async function film({ page }: VsCode, action: () => Promise<void>): Promise<string> {
  const browser = await page.context().newCDPSession(page);
  const frames: { data: string; time: number }[] = [];
  browser.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    frames.push({ data, time: metadata.timestamp ?? 0 });
    void browser.send("Page.screencastFrameAck", { sessionId });
  });
  await browser.send("Page.startScreencast", { format: "png" });
  await action();
  await browser.send("Page.stopScreencast");
  await rm(FRAMES, { recursive: true, force: true });
  await mkdir(FRAMES, { recursive: true });
  const lines = [];
  for (const [index, { data, time }] of frames.entries()) {
    await writeFile(path.join(FRAMES, `${index}.png`), data, "base64");
    lines.push(`file ${index}.png\nduration ${Math.max(0.001, (frames[index + 1]?.time ?? time + 1) - time)}`);
  }
  await writeFile(path.join(FRAMES, "list"), lines.join("\n"));
  return path.join(FRAMES, "list");
}

await using code = await launch({
  viewport: { width: 1000, height: 760 },
  settings: { "workbench.activityBar.location": "hidden", "breadcrumbs.enabled": false },
});
const pause = (seconds: number): Promise<void> => code.page.waitForTimeout(1000 * seconds);
const shows = (text: string): Promise<unknown> => until(async () => (await code.terminalText()).includes(text), text);

const canvas = await openCanvas(code, "edge.level.json", LEVEL);
await code.execute("eightdot.play");
await shows("Attempt");
await canvas.click([2, 3]);
// No side bar, minimap or arc, and the whole level in view.
for (const key of ["\\", "m", "j", "9"]) await code.page.keyboard.press(key, { delay: 300 });
const sash = await code.page.locator(".part.panel").boundingBox();
await code.drag(code.page.locator("body"), { x: 500, y: sash!.y }, { x: 500, y: 420 });
await pause(2);
const list = await film(code, async () => {
  await pause(1);
  await canvas.drag([5.5, 0.3], [14.5, 0.3], { steps: 18 });
  await pause(1.2);
  await canvas.drag([6.5, 0.3], [15.5, 0.3], { steps: 18 });
  await pause(2);
  await canvas.drag([15.5, 0.3], [6.5, 0.3], { steps: 18 });
  await pause(1);
  await code.execute("eightdot.watchSolution");
  await shows("omplete");
  await pause(1);
});
const filter = "fps=8,split[a][b];[a]palettegen=max_colors=48[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";
await execa("ffmpeg", ["-y", "-f", "concat", "-i", list, "-vf", filter, path.join(MEDIA, "demo.gif")]);

const icon = await code.page.context().newPage();
await icon.setContent(await readFile(path.join(MEDIA, "icon.svg"), "utf8"));
await icon.locator("svg").screenshot({ path: path.join(MEDIA, "icon.png"), omitBackground: true });
