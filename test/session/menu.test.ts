import { expect, test } from "vitest";
import { openGame } from "../support/session";

const ground = [{ from: -4, to: 20 }];
const DOWN = "\x1b[B";
const menu = (levels, size) => openGame(levels, { menu: true, ...size });
const two = () => ({
  a: { name: "Alpha", description: "The first.", ground },
  b: { description: "The second.", ground },
});

test("it lists names, descriptions and the best, and comes back to the level that was played", async () => {
  const game = await menu(two(), { columns: 125, rows: 13 });
  expect(await game.screen()).toMatch(/▸ Alpha .* 0% +The first\.[^]* {2}b .* 0% +The second\./);
  await game.strike(DOWN, "\r");
  game.wait(200);
  await game.strike("l");
  expect(await game.screen()).toMatch(/▸ b +━+ 100%/);
});

test("a long list scrolls in the smallest terminal", async () => {
  const levels = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`level-${index + 10}`, { ground }]));
  const game = await menu(levels, { columns: 40, rows: 8 });
  await game.strike(...new Array(40).fill(DOWN));
  expect(await game.screen()).toMatch(/30 of 30[^]*▸ level-39[^]*Q quit/);
});

test("a level with an error says why, and isn't played", async () => {
  const game = await menu({ a: { ground, objects: [{ prefab: "spik", at: [5, 0] }] } });
  expect(await game.screen()).toContain('unknown prefab "spik"');
  await game.strike("\r");
  expect(await game.screen()).toContain("a.level.json can't be played");
  expect(game.play).toBeUndefined();
});

test("a level is made under the name that is typed", async () => {
  const game = await menu({});
  expect(await game.screen()).toContain("no levels");
  await game.strike("n", "a/", "\r");
  expect(await game.screen()).toContain("can't hold any of");
  await game.strike("\x7f", "\x7f", "\x1b[113;2u", "ué 洞ss", "\r");
  expect(Object.keys(game.levels)).toEqual(["Qué 洞ss"]);
  expect(await game.screen()).toContain("▸ Qué 洞ss");
});

test("a level is deleted only on a yes", async () => {
  const game = await menu(two());
  await game.strike("d");
  expect(await game.screen()).toContain("Move a.level.json to the trash?");
  await game.strike("\r", "d", "n");
  expect(Object.keys(game.levels)).toEqual(["a", "b"]);
  await game.strike("d", "y");
  expect(Object.keys(game.levels)).toEqual(["b"]);
  expect(await game.screen()).toContain("▸ b");
});
