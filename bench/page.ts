// The exported page in real Chromium.
import { mkdir, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { type Browser, chromium, type Page } from "playwright-core";
import { bundle } from "../scripts/bundle.ts";
import { ROOT } from "../scripts/paths.ts";
import { getChromium } from "../scripts/programs/browser.ts";
import { type Figure, repeat } from "./figure.ts";
import { tiledLevel, tileSheet } from "./tiled-level.ts";

const FOLDER = path.join(ROOT, ".cache/bench-page");
const FRAMES = 180;

interface Size {
  readonly width: number;
  readonly height: number;
}

const [LAPTOP, DESKTOP] = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** With a corridor to run along, which is still full of tiles. */
function corridorLevel(side: number): object {
  const level = tiledLevel(side) as { layers: { name: string; rows: string[] }[] };
  const floor = side / 2;
  const rockAt = (cells: string, row: number): string =>
    row === floor ? "#".repeat(side) : row >= floor - 3 && row < floor ? "a".repeat(side) : cells;
  const layers = level.layers.map((layer) =>
    layer.name === "Rock" ? { ...layer, rows: layer.rows.map(rockAt) } : layer,
  );
  return { ...level, layers, objects: [], finish: "right" };
}

async function exported(name: string, source: string, ...options: string[]): Promise<string> {
  const file = path.join(FOLDER, `${name}.html`);
  await execa(process.execPath, ["dist/cli.cjs", "export", source, "-o", file, "--force", ...options], { cwd: ROOT });
  return file;
}

async function exportedLevel(name: string, level: object, ...options: string[]): Promise<string> {
  const source = path.join(FOLDER, `${name}.level.json`);
  await writeFile(source, JSON.stringify(level));
  return exported(name, source, ...options);
}

async function inPage(
  browser: Browser,
  file: string,
  viewport: Size,
  use: (page: Page) => Promise<number>,
): Promise<number> {
  await using context = await browser.newContext({ viewport });
  const page = await context.newPage();
  // Enter is struck in the frame that first shows a menu. The time ends with the frame after the one that shows the level.
  await page.addInitScript(`window.playing = new Promise((resolve) => requestAnimationFrame(function look() {
    if (document.querySelector(".top-bar, .bare")) return requestAnimationFrame(() => resolve(performance.now()));
    if (document.querySelector(".title")) dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    requestAnimationFrame(look);
  }))`);
  await page.goto(pathToFileURL(file).href);
  await page.evaluate("playing");
  return await use(page);
}

async function frameRate(page: Page): Promise<number> {
  await page.keyboard.down("ArrowRight");
  return page.evaluate<number>(`(async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    const start = await new Promise(requestAnimationFrame);
    for (let frame = 1; frame < ${FRAMES}; frame++) await new Promise(requestAnimationFrame);
    return ${FRAMES * 1000} / ((await new Promise(requestAnimationFrame)) - start);
  })()`);
}

const kilobytesOf = async (file: string): Promise<number> => (await stat(file)).size / 1000;

export async function* measure(): AsyncGenerator<Figure> {
  await mkdir(FOLDER, { recursive: true });
  await bundle();
  await writeFile(path.join(FOLDER, "sheet.png"), tileSheet());
  const bare = path.join(FOLDER, "bare.html");
  await writeFile(bare, '<p class="bare">Hello</p>');
  await using browser = await chromium.launch({ executablePath: await getChromium(), args: ["--disable-gpu"] });

  const rapier = {
    unit: "kB",
    peer: "Rapier's WebAssembly",
    target: "under 1,500 kB",
    peerValue: await kilobytesOf(path.join(ROOT, "node_modules/@dimforge/rapier2d-compat/dist/rapier_wasm2d_bg.wasm")),
  };
  for (const [work, ...options] of [["A page with no art or music"], ["The same, in Braille", "--braille"]] as const) {
    const value = await kilobytesOf(await exported("plain", "levels/7-first-cave.level.json", ...options));
    yield { ...rapier, work, value, isMet: value < 1500 };
  }

  const [game, small, large] = [
    await exported("game", "levels/lighthouse"),
    await exportedLevel("small", corridorLevel(100)),
    await exportedLevel("large", corridorLevel(1000)),
  ];
  const startOf = (file: string): Promise<number> =>
    repeat(5, () => inPage(browser, file, LAPTOP, (page) => page.evaluate<number>("playing")));
  const [start, peer] = [
    await startOf(game),
    { unit: "ms", peer: "a page of one word", peerValue: await startOf(bare) },
  ];
  yield {
    ...peer,
    work: "From opening the sample game to playing it",
    value: start,
    target: "under 1,000 ms",
    isMet: start < 1000,
  };
  yield { ...peer, work: "The same, 1,000×1,000 tiles on four layers", value: await startOf(large) };

  const rateOf = (file: string, size: Size): Promise<number> => repeat(3, () => inPage(browser, file, size, frameRate));
  for (const size of [LAPTOP, DESKTOP]) {
    const [most, few, many] = [await rateOf(bare, size), await rateOf(small, size), await rateOf(large, size)];
    const [unit, target] = ["frames/s", "ratio of 0.95"];
    const work = `Four layers of 100×100 tiles, at ${size.width}×${size.height}`;
    yield { work, value: few, unit, peer: peer.peer, peerValue: most, target, isMet: few >= 0.95 * most };
    yield {
      work: "The same, 1,000×1,000 tiles",
      value: many,
      unit,
      peer: "100×100",
      peerValue: few,
      target,
      isMet: many >= 0.95 * few,
    };
  }
}
