import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { encode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { cave } from "../cave/support";
import { eightdot, folderWith } from "../support/cli";
import { partsOf } from "../support/page-parts";
import { browser } from "./support";

const NAME = '</title></script><img src=x onerror="document.title=1">';
const runner = {
  name: NAME,
  use: ["p.prefabs.json"],
  music: { path: "t.ogg" },
  ground: [{ from: -4, to: 14 }],
  objects: [{ prefab: "mine", at: [2, 3] }],
};
const files = {
  "1.level.json": `// A private note\n${JSON.stringify(runner)}`,
  "2.level.json": {
    name: "Grotto",
    ...cave(
      ["..........", ...Array.from({ length: 2 }, () => "..........########"), ".p........########", "#".repeat(18)],
      [{ prefab: "diamond", at: [16, 8], size: [2, 12] }],
    ),
  },
  "p.prefabs.json": {
    note: "A private note",
    prefabs: { mine: { size: [3, 3], look: { type: "image", path: "m.png" } } },
  },
  "m.png": encode({ width: 1, height: 1, data: Uint8Array.of(255, 0, 255, 255) }),
  "t.ogg": readFileSync(new URL("../../levels/music/eightdot.ogg", import.meta.url)),
};

async function open(levels, options = {}, more = {}) {
  const folder = folderWith({ ...files, ...more });
  await eightdot(folder, "export", ...levels, "--braille", "-o", "game.html");
  const context = await browser.newContext({ offline: true, ...options });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const faults = [];
  page.on("request", (request) => /^(file|blob):/.test(request.url()) || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.goto(pathToFileURL(`${folder}/game.html`).href);
  const screen = async () =>
    (await page.locator(".xterm-rows > div").allTextContents()).join("\n").replaceAll("\u00a0", " ");
  const shows = (pattern) => expect.poll(screen, { timeout: 20_000 }).toMatch(pattern);
  return { page, faults, shows, screen, folder, html: readFileSync(`${folder}/game.html`, "utf8") };
}

test("both games are played to victory from the menu, offline, with pictures, music and held keys", async () => {
  const { page, faults, shows } = await open(["."]);
  await shows(/<\/title><\/script>[^]*Grotto/);
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator(".xterm-rows").innerHTML(), { timeout: 20_000 }).toMatch(/#ff00ff|255, 0, 255/);
  await expect
    .poll(() => page.locator("audio").evaluate((audio: HTMLAudioElement) => audio.currentTime), { timeout: 20_000 })
    .toBeGreaterThan(0.2);
  await shows("Level complete");
  await page.keyboard.press("Enter");
  await shows("X hook");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("Space");
  await shows("Level complete");
  await page.reload();
  await shows(/100%[^]*100%/);
  expect(faults).toEqual([]);
});

test("its frame is the command's, and a level's name stays text", async () => {
  const grotto = await open(["2.level.json"]);
  await grotto.shows("X hook");
  const rows = (await grotto.screen()).split("\n");
  const { stdout } = await eightdot(
    grotto.folder,
    "frame",
    "2.level.json",
    "--no-color",
    "--cols",
    String(rows.at(-1).length),
    "--rows",
    String(rows.length),
  );
  const picture = (lines) => lines.slice(1).map((line) => line.trimEnd());
  expect(picture(rows)).toEqual(picture(stdout.split("\n")));
  expect(Buffer.byteLength(grotto.html)).toBeLessThan(1.5e6);

  const { page, shows, html } = await open(["1.level.json"]);
  await shows("Attempt 1");
  expect([await page.title(), await page.locator("img").count(), partsOf(html).text.includes("private note")]).toEqual([
    NAME,
    0,
    false,
  ]);
});

test("on a phone, two fingers run and jump", async () => {
  const { page, shows } = await open(["2.level.json"], {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 700 },
  });
  await shows("0/1");
  const boxes = await Promise.all(["→", "Jump"].map((name) => page.getByRole("button", { name }).boundingBox()));
  const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 9, y: y + 9, id }));
  await (
    await page.context().newCDPSession(page)
  ).send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await shows("Level complete");
});

test("a game has its name, its ending, and buttons for its character's skills alone", async () => {
  const rows = ["     ", "#####"];
  const game = {
    "moth/eightdot.json": {
      name: "Moth",
      ending: "Dawn.",
      mode: "platformer",
      finish: "right",
      player: { at: [0, 1], dash: 9 },
    },
    "moth/1.level.json": { name: "Dusk", layers: [{ rows }] },
    "moth/2.level.json": { name: "Night", layers: [{ rows }] },
  };
  const { page, shows, screen } = await open(["moth"], { hasTouch: true, isMobile: true }, game);
  const tap = (name) => page.getByRole("button", { name }).tap();
  await shows(/Moth[^]*Dusk/);
  for (const name of ["Dusk", "Night"]) {
    await tap("Go");
    await shows(new RegExp(`${name}.*C dash`));
    expect(await page.getByRole("button").allTextContents()).toEqual(["Pause", "←", "→", "Dash", "Jump"]);
    await tap("Dash");
    await shows(name === "Night" ? /Level complete[^]*Dawn\./ : "Level complete");
    expect((await screen()).includes("Dawn.")).toBe(name === "Night");
  }
});
