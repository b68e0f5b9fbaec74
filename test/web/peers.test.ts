// What we export is opened by the real Tiled and the real Phaser, and what Tiled draws of a map is what we draw.
import { readFileSync } from "node:fs";
import { execa } from "execa";
import { decode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { getPhaser, getTiled } from "../../scripts/programs/peers";
import { auto, FILES, sheet, tile, TILESETS } from "../art/support";
import { eightdot, folderWith } from "../support/cli";
import { browser } from "./support";

const LEVEL = {
  mode: "platformer",
  background: "#102030",
  tilesets: TILESETS,
  player: { at: [0, 1], look: tile(70) },
  layers: [
    { name: "Far", parallax: [0.5, 0.5], at: [2, 2], cell: [2, 2], legend: { m: { look: tile(50) } }, rows: ["mm"] },
    {
      name: "Main",
      legend: {
        "#": { solid: true, look: auto() },
        x: { look: tile(60), flip: "xy" },
        t: { look: tile(60), angle: 90 },
        b: { color: "red" },
      },
      rows: ["        ", "        ", "  xtb#  ", "########"],
    },
  ],
  objects: [{ prefab: "goal", id: "way out", at: [7, 1], size: [1, 2], look: tile(61), flip: "x" }],
};

async function tiled(cwd, program, ...args) {
  await getTiled();
  await execa(program, args, { cwd, env: { QT_QPA_PLATFORM: "offscreen", HOME: cwd, XDG_RUNTIME_DIR: cwd } });
}

/** Rows of colours, in which what is clear is the level's background. */
function pictureOf(file) {
  const { width, height, channels, data } = decode(readFileSync(file));
  const at = (index) =>
    channels === 4 && data[4 * index + 3] === 0
      ? "102030"
      : Buffer.from(data.subarray(channels * index, channels * index + 3)).toString("hex");
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(y * width + x)).join(" "));
}

test.each(["tmx", "tmj"])("Tiled draws our .%s as we do, and what it saves of it plays the same", async (format) => {
  const folder = folderWith({ "a.level.json": LEVEL, ...FILES });
  for (const output of [`out/a.${format}`, "ours.png"]) await eightdot(folder, "export", "a.level.json", "-o", output);
  await tiled(folder, "tmxrasterizer", "--no-smoothing", `out/a.${format}`, "theirs.png");
  expect(pictureOf(`${folder}/theirs.png`)).toEqual(pictureOf(`${folder}/ours.png`));
  await tiled(folder, "tiled", "--export-map", `out/a.${format}`, "out/saved.tmx");
  const [before, after] = await Promise.all(
    ["a.level.json", "out/saved.tmx"].map((file) => eightdot(folder, "solve", file, "--json", "--no-margin")),
  );
  expect({ ...JSON.parse(after.stdout), notes: undefined }).toEqual({
    ...JSON.parse(before.stdout),
    verdict: "beatable",
  });
});

test("we draw a map as Tiled does: flips, turns, large and shifted tiles, a colour key and objects", async () => {
  const flipped = Array.from({ length: 8 }, (_, flags) => flags * 2 ** 29);
  const row = (gid) => flipped.flatMap((flags) => [flags + gid, 0, 0]);
  const blank = Array(24).fill(0);
  const cells = [...row(2), ...blank, ...blank, ...row(73), ...blank, ...row(77), ...blank];
  const map = `<map orientation="orthogonal" width="24" height="7" tilewidth="4" tileheight="4" backgroundcolor="#102030">
    <tileset firstgid="1" name="land" tilewidth="4" tileheight="4"><image source="land.png" trans="016464"/></tileset>
    <tileset firstgid="73" name="tall" tilewidth="4" tileheight="8" margin="1" spacing="2"><image source="tall.png"/></tileset>
    <tileset firstgid="77" name="off" tilewidth="4" tileheight="4" objectalignment="top"><tileoffset x="1" y="2"/><image source="land.png"/></tileset>
    <layer name="Decor" width="24" height="7"><data encoding="csv">${cells}</data></layer>
    <objectgroup name="Props"><object id="1" gid="${2 ** 31 + 5}" x="4" y="8" width="8" height="4"/><object id="2" gid="6" x="16" y="4" width="4" height="4" rotation="90"/><object id="3" gid="80" x="30" y="2" width="4" height="4"/></objectgroup>
  </map>`;
  const tall = sheet({ columns: 2, rows: 2, tile: [4, 8], margin: 1, spacing: 2 });
  const game = { finish: "right", player: { at: [0, 30] } };
  const folder = folderWith({ "a.tmx": map, "tall.png": tall, "eightdot.json": game, ...FILES });
  await eightdot(folder, "export", "a.tmx", "-o", "ours.png");
  await eightdot(folder, "import", "a.tmx", "-o", "in/a.level.json");
  await eightdot(folder, "export", "in/a.level.json", "-o", "imported.png");
  await tiled(folder, "tmxrasterizer", "--no-smoothing", "a.tmx", "theirs.png");
  for (const ours of ["ours.png", "imported.png"])
    expect(pictureOf(`${folder}/${ours}`)).toEqual(pictureOf(`${folder}/theirs.png`));
});

test("Phaser loads an export, and collides with its solid tiles", async () => {
  const folder = folderWith({ "a.level.json": LEVEL, ...FILES });
  await eightdot(folder, "export", "a.level.json", "-o", "a.tmj");
  const map = JSON.parse(readFileSync(`${folder}/a.tmj`, "utf8"));
  const pictures = map.tilesets.map(({ name, image }) => [
    name,
    `data:image/png;base64,${readFileSync(`${folder}/${image}`, "base64")}`,
  ]);
  const page = await browser.newPage({ offline: true });
  onTestFinished(() => page.close());
  await page.addScriptTag({ path: await getPhaser() });
  await page.evaluate(`window.given = ${JSON.stringify({ map, pictures })}`);
  const seen = await page.evaluate(`new Promise((resolve) => {
    let box, level;
    new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, physics: { default: "arcade", arcade: { gravity: { y: 60 } } }, scene: {
      preload() {
        this.load.tilemapTiledJSON("level", given.map);
        for (const [name, url] of given.pictures) this.load.image(name, url);
      },
      create() {
        level = this.make.tilemap({ key: "level" });
        const main = level.createLayer("Main", level.tilesets.map(({ name }) => level.addTilesetImage(name)));
        main.setCollisionByProperty({ collides: true });
        box = this.physics.add.existing(this.add.rectangle(22, 1, 2, 2));
        this.physics.add.collider(box, main);
      },
      update() {
        if (!box.body.blocked.down) return;
        const solid = level.filterTiles((tile) => tile.collides, undefined, 0, 0, 8, 4, undefined, "Main").length;
        resolve({ solid, floor: box.body.bottom, objects: level.getObjectLayer("Objects").objects.map(({ name, type }) => [name, type]) });
      },
    } });
  })`);
  expect(seen).toEqual({ solid: 9, floor: 8, objects: [["way out", "goal"], ["Start", "start"]] }); // prettier-ignore
});
