import { expect, test } from "vitest";
import { inWords, linksOf } from "../../src/engine/edit/links/ends.ts";
import { linesOfLinks } from "../../src/engine/edit/links/lines.ts";
import { link, readFlag, setFlag } from "../../src/engine/edit/links/link.ts";
import { dataAfter, draftOf, object } from "./support.ts";

const level = (objects, more = {}) => ({
  mode: "platformer",
  finish: "right",
  player: { at: [0, 9] },
  objects,
  ...more,
});
const at = (prefab, x, y = 0, more = {}) => ({ prefab, at: [x, y], ...more });
const tile = (x, y) => ({ type: "tiles", layer: 0, at: [x, y] }) as const;
const linesIn = (data) =>
  linesOfLinks(draftOf(data).level)
    .map(({ from, to }) => `${inWords([from])} > ${inWords([to])}`)
    .sort();

const TWO_PAIRS = level([at("key", 1), at("door", 5), at("key", 3), at("door", 8), at("door", 8, 1)]);

test("linking parts a key and its whole door from the others, in a colour of their own", () => {
  expect(linesIn(TWO_PAIRS)).toHaveLength(4);
  const data = dataAfter(TWO_PAIRS, (draft) => link(draft, object(2), [object(4)]));
  expect(linesIn(data)).toEqual(["key at 1, 0 > door at 5, 0", "key at 3, 0 > door at 8, 0"]);
  const [key, door, ...pair] = draftOf(data).level.objects.map(({ kind }) => kind.color);
  expect(pair).toEqual([pair[0], pair[0], pair[0]]);
  expect([key, door]).not.toContain(pair[0]);
  expect(data.objects[2].trigger.do).toEqual([{ type: "set", flag: "red" }, { type: "remove" }]);
  expect(link(draftOf(data), object(0), [object(1)])).toBeUndefined();
});

test("a key's second door joins its first, and the picker takes all of it back", () => {
  const paired = dataAfter(TWO_PAIRS, (draft) => link(draft, object(2), [object(3)]));
  const joined = dataAfter(paired, (draft) => link(draft, object(2), [object(1)]));
  expect(linesIn(joined)).toEqual(["key at 3, 0 > door at 5, 0", "key at 3, 0 > door at 8, 0"]);
  const doorBack = dataAfter(paired, (draft) => readFlag(draft, [object(3)], "unless", "key"));
  expect(dataAfter(doorBack, (draft) => setFlag(draft, [object(2)], "red", "key"))).toEqual(TWO_PAIRS);
});

test("two switches of one flag stay together when one gets another door", () => {
  const sets = { trigger: { on: "touch", do: [{ type: "set", flag: "gate", to: "flip", note: "mine" }] } };
  const data = level([at("switch", 1, 0, sets), at("switch", 3, 0, sets), at("block", 6, 0, { color: "tan" })]);
  const linked = dataAfter(data, (draft) => link(draft, object(0), [object(2)], { condition: "when" }));
  expect(linked.objects).toEqual([...data.objects.slice(0, 2), at("block", 6, 0, { color: "tan", when: "gate" })]);
  const parted = dataAfter(linked, (draft) => link(draft, object(0), [object(2)]));
  expect(parted.objects[0].trigger.do).toEqual([{ type: "set", flag: "red", to: "flip", note: "mine" }]);
  expect(parted.objects[2].when).toBe("red");
});

test("tiles are linked through new characters, and the others of their kind stay", () => {
  const layers = [
    { legend: { k: "key", D: { prefab: "door", properties: { hp: [1, null] } } }, rows: ["    D D", "k k D D"] },
  ];
  const data = dataAfter(level([], { layers }), (draft) => link(draft, tile(2, 0), [tile(6, 1)]));
  expect(linesIn(data)).toEqual(["key at 0, 0 > door at 4, 0", "key at 2, 0 > door at 6, 0"]);
  expect(data.layers[0].rows).toEqual(["    D d", "k K D d"]);
  expect(data.layers[0].legend.d.properties).toEqual({ hp: [1, null] });
});

test("each pair gets a flag that is free, and lines of its own colour while there are any", () => {
  let data = level(Array.from({ length: 9 }, (_, pair) => [at("key", 4 * pair), at("door", 4 * pair + 2)]).flat());
  for (let pair = 1; pair < 9; pair++)
    data = dataAfter(data, (draft) => link(draft, object(2 * pair), [object(2 * pair + 1)]));
  const { level: linked } = draftOf(data);
  expect([...linksOf(linked).values()].map(({ setters, readers }) => [setters.length, readers.length])).toEqual(
    Array(9).fill([1, 1]),
  );
  expect(new Set(linesOfLinks(linked).map(({ color }) => color)).size).toBe(7);
});
