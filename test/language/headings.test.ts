import { expect, test } from "vitest";
import { JsonDocument } from "../../src/engine/json/document";
import { headingsOf } from "../../src/engine/language/headings";

const outline = (value) => headingsOf(new JsonDocument(JSON.stringify(value)).root);
const count = (headings) => headings.reduce((sum, { children }) => sum + 1 + count(children), 0);
const objects = (length) => Array.from({ length }, (_, x) => ({ prefab: "spike", at: [x, 0] }));

test("a short list is opened down to its values", () => {
  const [name, list] = outline({ name: "A", objects: objects(2) });
  expect([name.name, name.detail]).toEqual(["name", '"A"']);
  expect(list.children[1].children[1].children.map(({ name, detail }) => `${name}=${detail}`)).toEqual(["0=1", "1=0"]);
});

test("a long list is one line, and what follows it is still opened", () => {
  const [list, player] = outline({ objects: objects(10_000), player: { at: [0, 0] } });
  expect([list.detail, list.children]).toEqual(["10000 entries", []]);
  expect(player.children.map(({ name }) => name)).toEqual(["at"]);
});

test("many short lists make no long outline", () => {
  const all = count(outline({ layers: Array.from({ length: 100 }, () => ({ rows: objects(100) })) }));
  expect(all).toBeGreaterThan(1000);
  expect(all).toBeLessThanOrEqual(2000);
});

test("half-typed text has an outline", () => {
  const { root } = new JsonDocument('{ "name": , "player": { "at": [1, ');
  expect(headingsOf(root).map(({ name }) => name)).toEqual(["name", "player"]);
});
