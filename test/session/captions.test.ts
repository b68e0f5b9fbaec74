import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inputsOf } from "../../src/engine/games/shared/keys";
import { openGame } from "../support/session";

const shipped = (name) => readFileSync(new URL(`../../levels/${name}.level.json`, import.meta.url), "utf8");
const [FOCUS, BLUR] = ["\x1b[I", "\x1b[O"];
const SIZES = [
  { columns: 125, rows: 12 },
  { columns: 40, rows: 8 },
  { columns: 60, rows: 40 },
];
const sceneOf = async (game) => (await game.screen()).split("\n").slice(1);

test.each(["3-upside-down", "7-first-cave"])(
  "in %s a pause hides an edge at most, and without the focus nothing",
  async (name) => {
    for (const size of SIZES) {
      const game = await openGame({ a: shipped(name) }, size);
      await game.session.start("a", { from: [26, 3] });
      game.wait(40);
      // Until the first hint has gone.
      game.type("p");
      game.wait(200);
      game.type("p");
      const running = await sceneOf(game);
      game.type(BLUR);
      expect(await sceneOf(game)).toEqual(running);
      expect(await game.screen()).toMatch(/^.*Paused/);
      expect(await game.screen()).not.toMatch(/Space (resume|jump ·)/);
      game.type(FOCUS);
      const covered = (await sceneOf(game)).filter((row, index) => row !== running[index]);
      expect(covered[0]).toContain("Space resume");
      expect(covered.length).toBeLessThanOrEqual(size.rows / 8);
    }
  },
);

test("the preview and a victory offer keys only with the focus", async () => {
  const game = await openGame({ a: { ground: [{ from: -4, to: 3 }] } });
  game.wait(60);
  game.type(BLUR);
  expect(await game.screen()).toContain("Level complete");
  expect(await game.screen()).not.toContain("R again");
  game.play.lookAt([1, 1]);
  expect(await game.screen()).toContain("Showing where you edit");
  expect(await game.screen()).not.toContain("R again");
  game.type(FOCUS);
  expect(await game.screen()).toContain("R again");
});

test.each(SIZES)("a death's figures cover nothing of the level, in $columns×$rows", async (size) => {
  const game = await openGame({ a: shipped("3-upside-down") }, size);
  await game.session.start("a", { from: [30, 3] });
  while (game.play.state === "playing") game.wait(1);
  game.wait(40);
  const dying = (await sceneOf(game)).join("\n");
  game.type(BLUR);
  const bare = (await sceneOf(game)).join("\n");
  expect(Array.from(bare).filter((glyph, at) => glyph !== dying[at] && !" .".includes(glyph))).toEqual([]);
  expect(dying).toContain("×");
});

test("why a watched route doesn't win is shown until the level changes", async () => {
  const level = { ground: [{ from: -4, to: 900 }] };
  const game = await openGame({ a: level });
  await game.session.start("a", { isWatched: true });
  game.play.follow(inputsOf([]), "Impossible");
  game.wait(600);
  expect(await game.screen()).toContain("Impossible");
  game.levels.a = { ...level, objects: [] };
  game.session.refresh();
  expect(await game.screen()).not.toContain("Impossible");
});

test.each([
  ["yellow", 0xffff00, 0x000000],
  ["navy", 0x000080, 0xffffff],
])("a cave's player of %s lights its cell", async (color, background, ink) => {
  const game = await openGame({ a: { mode: "explorer", player: { color }, ground: [{ from: -9, to: 9 }] } });
  const rows = (await game.screen()).split("\n");
  const row = rows.findLastIndex((line) => line.includes("p"));
  const cell = game.terminal.cell(rows[row].indexOf("p"), row);
  expect([cell.getBgColor(), cell.getFgColor()]).toEqual([background, ink]);
});
