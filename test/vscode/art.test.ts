import { mkdir, writeFile } from "node:fs/promises";
import { encode } from "fast-png";
import { openCanvas } from "./support/canvas.ts";
import { expect, test } from "./support/test.ts";

const FILE = "a.level.json";
const BACKGROUND = "#101030";

/** 4×4 tiles of 4×4 pixels, whose red tells which they are. */
function sheet(blue = 0) {
  const pixelAt = (at) => [16 * (4 * (at >> 6) + ((at % 16) >> 2)), 200, blue, 255];
  return encode({
    width: 16,
    height: 16,
    data: Uint8Array.from(Array.from({ length: 256 }, (_, at) => pixelAt(at)).flat()),
  });
}
const colorOf = (tile, blue = "00") => `#${tile.toString(16)}0c8${blue}`;
const tile = (...frames) => ({ look: { type: "tile", tileset: "land", frames } });

/** Of the "edges" layout. */
const [ALONE, LEFT_END, MIDDLE, RIGHT_END] = [12, 13, 14, 15];

const level = (layers, more = {}) =>
  JSON.stringify({
    mode: "platformer",
    background: BACKGROUND,
    tilesets: { land: { path: "art/land.png", tile: [4, 4] } },
    prefabs: { rock: { solid: true, look: { type: "auto", tileset: "land", layout: "edges" } } },
    layers,
    ...more,
  });

async function open(code, text) {
  await mkdir(code.path("art"));
  await writeFile(code.path("art/land.png"), sheet());
  return openCanvas(code, FILE, text);
}

const pictureOf = async (canvas) => {
  await canvas.view();
  return canvas.stage
    .locator("canvas")
    .first()
    .evaluate((scene) => scene.toDataURL());
};

test("art is drawn in order, joins up during a drag, takes frames from the sheet, and follows its file", async ({
  code,
}) => {
  const layers = [
    { parallax: [0.5, 0.5], at: [0, 6], cell: [10, 1], legend: { s: tile(7) }, rows: ["s"] },
    { legend: { "#": "rock" }, rows: ["  ###     ", "", "", "##########"] },
    { front: true, at: [8, 1], legend: { f: tile(1) }, rows: ["f"] },
  ];
  const objects = [{ at: [7, 1], size: [2, 1], ...tile(2) }];
  const canvas = await open(code, level(layers, { player: { at: [1, 1], ...tile(3) }, objects }));
  const colorsAt = (...points) => Promise.all(points.map(([x, y]) => canvas.colorAt([x + 0.5, y + 0.5])));
  expect(await colorsAt([6, 4], [1, 1], [7, 1], [8, 1])).toEqual([
    BACKGROUND,
    ...[3, 2, 1].map((each) => colorOf(each)),
  ]);

  await canvas.click([5.5, 6.5]);
  expect(await canvas.selection()).toBe("");
  await canvas.click([4.5, 3.5]);
  expect(await colorsAt([3, 3], [4, 3])).toEqual([colorOf(MIDDLE), colorOf(RIGHT_END)]);
  const beforeRelease = async () => {
    expect(await colorsAt([2, 3], [3, 3], [4, 3], [6, 3])).toEqual([
      colorOf(LEFT_END),
      colorOf(RIGHT_END),
      BACKGROUND,
      colorOf(ALONE),
    ]);
  };
  await canvas.drag([4.5, 3.5], [6.5, 3.5], { beforeRelease });

  await canvas.click([7.5, 1.5]);
  await canvas.frame.getByTitle("Choose the frames of look", { exact: true }).click();
  const dialog = canvas.frame.getByRole("dialog");
  const paper = dialog.locator(".sheet-paper canvas");
  const { width } = await paper.boundingBox();
  const clickTile = (column, row, modifiers = []) =>
    paper.click({ position: { x: ((column + 0.5) * width) / 4, y: ((row + 0.5) * width) / 4 }, modifiers });
  await clickTile(1, 1);
  await clickTile(0, 1, ["Control"]);
  await dialog.getByTitle("Use these tiles").click();
  await expect.poll(async () => JSON.parse(await code.documentText(FILE)).objects[0].look.frames).toEqual([5, 4]);
  expect(await colorsAt([7, 1])).toEqual([colorOf(5)]);

  await code.execute("eightdot.play");
  await expect.poll(code.terminalText).toMatch(/[\u2801-\u28ff]/);
  const colorsInGame = () =>
    code.page.locator(".xterm-rows span").evaluateAll((all) => all.map(({ style }) => style.color));
  const isBlue = (color) => /, 2\d\d\)$/.test(color) && /^rgb\(\d+, (1[5-9]\d|2\d\d),/.test(color);
  const blueBefore = (await colorsInGame()).filter(isBlue).length;
  await writeFile(code.path("art/land.png"), sheet(255));
  await expect.poll(() => colorsAt([7, 1])).toEqual([colorOf(5, "ff")]);
  await expect.poll(async () => (await colorsInGame()).filter(isBlue).length).toBeGreaterThan(blueBefore);
});

test("tiles meet with no seam at any zoom, and a picture that was panned equals one painted anew", async ({ code }) => {
  const rowsOf = (characterAt) =>
    Array.from({ length: 200 }, (_, y) => Array.from({ length: 200 }, (_, x) => characterAt(x, y)).join(""));
  const layers = [
    { at: [-100, -100], legend: { a: tile(0), b: tile(9) }, rows: rowsOf((x, y) => ((x + y) % 3 ? "a" : "b")) },
    {
      at: [-100, -100],
      opacity: 0.5,
      legend: { a: { prefab: "rock", solid: false } },
      rows: rowsOf((x, y) => ((x * y) % 5 ? "a" : " ")),
    },
  ];
  const canvas = await open(code, level(layers, { player: tile(3) }));
  const { keyboard, mouse } = code.page;
  /** All of the sheet has one green, which a seam would darken. */
  const greensAtMiddle = () =>
    canvas.stage
      .locator("canvas")
      .first()
      .evaluate((scene) => {
        const { data } = scene.getContext("2d").getImageData(scene.width / 2 - 100, scene.height / 2 - 100, 200, 200);
        return data.filter((value, at) => at % 4 === 1 && Math.abs(value - 200) > 2).length;
      });
  const devTools = await code.page.context().newCDPSession(code.page);
  await canvas.click([2, 2]);
  await keyboard.press("Escape");
  try {
    // The last has so many tiles in view that they are copied pixel by pixel.
    for (const [deviceScaleFactor, keys] of [
      [1, "+"],
      [2, "--"],
      [1.25, "--"],
    ]) {
      await devTools.send("Emulation.setDeviceMetricsOverride", {
        ...code.page.viewportSize(),
        deviceScaleFactor,
        mobile: false,
      });
      await expect.poll(() => canvas.frame.evaluate(() => devicePixelRatio)).toBe(deviceScaleFactor);
      for (const key of keys) await keyboard.press(key);
      const before = await canvas.view();
      for (const across of [37, -11]) {
        await mouse.wheel(across, 0);
        await canvas.view();
      }
      await expect.poll(async () => (await canvas.view()).left).toBeGreaterThan(before.left);
      const panned = await pictureOf(canvas);
      expect([deviceScaleFactor, await greensAtMiddle()]).toEqual([deviceScaleFactor, 0]);
      await keyboard.press("h");
      await canvas.view();
      await keyboard.press("h");
      expect([deviceScaleFactor, (await pictureOf(canvas)) === panned]).toEqual([deviceScaleFactor, true]);
    }
  } finally {
    await devTools.send("Emulation.setDeviceMetricsOverride", {
      ...code.page.viewportSize(),
      deviceScaleFactor: 1,
      mobile: false,
    });
  }
});
