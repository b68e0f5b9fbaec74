// Levels at the limits and past them, each in a process with a small heap. The test's timeout is what catches a hang.
import { execa } from "execa";
import { expect, test } from "vitest";
import { png } from "../level/support";
import { CLI, folderWith } from "../support/cli";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const road = (objects, more = {}) => ({ ground: [{ from: -4, to: 60 }], objects, ...more });
const cave = (layer, objects = []) => ({
  mode: "explorer",
  player: { at: [1, 2] },
  layers: [{ rows: ["#".repeat(60)] }, layer],
  objects: [{ prefab: "diamond", at: [20, 2] }, ...objects],
});
const image = (path) => ({ at: [5, 5], look: { type: "image", path } });

const CHECK = "check --no-solve";

async function capped(line, level, files = {}) {
  const cwd = folderWith({ "a.level.json": level, ...files });
  const args = ["--max-old-space-size=400", CLI, ...line.split(" "), "a.level.json"];
  const { exitCode, all } = await execa(process.execPath, args, { cwd, reject: false, all: true });
  return [exitCode, all];
}

// prettier-ignore
test.each([
  ["500,000 objects in 40 MB", CHECK, () => JSON.stringify(road(times(5e5, (x) => ({ prefab: "spike", at: [2 * x - 1e6, 1e6] })))).padEnd(4e7), 0, ""],
  ["4 million cells", CHECK, () => cave({ at: [0, 10], rows: times(2000, () => "# ".repeat(1000)) }), 0, ""],
  ["a circle of 2 million units", "frame", () => road([{ at: [-1e6, 2], size: [2e6, 2e6], shape: "circle" }]), 0, "Attempt"],
  ["a pile of speed portals", "run", () => road(times(5e4, () => ({ at: [3, 0], trigger: { on: "touch", do: [{ type: "speed", times: 2 }] } }))), 0, "won"],
  ["a pile of coins", "run --json", () => road(times(3e4, (x) => ({ prefab: "coin", at: [3 + x / 1e5, 0] }))), 0, '"score":30000'],
  ["a pile of diamonds", "solve --seconds 2", () => cave({}, [...times(3e4, (x) => ({ prefab: "diamond", at: [5 + x / 1e5, 2] })), { prefab: "diamond", at: [9, 900] }]), 1, "Undecided"],
  ["fish in an endless pool", CHECK, () => cave({ at: [0, 4], rows: ["~".repeat(1e6)] }, times(2000, (x) => ({ prefab: "fish", at: [9 * x, 4] }))), 0, ""],
  ["deep brackets", CHECK, () => "[".repeat(1e6), 1, "nested more than 64"],
  ["1e999", CHECK, () => '{ "ground": [{ "from": 0, "to": 1e999 }] }', 1, '"to"'],
  ["tiny cells", CHECK, () => road([], { layers: [{ cell: [0.001, 1] }] }), 1, "0.0625"],
  ["too many creatures", CHECK, () => cave({ legend: { f: "fish" }, rows: ["f".repeat(1e6)] }), 1, "limit of 10000"],
  ["too many cells", CHECK, () => cave({ rows: ["#".repeat(9e6)] }), 1, "limit of 8000000"],
])("%s", async (_, line, make, exitCode, said) => {
  expect(await capped(line, make())).toEqual([exitCode, said ? expect.stringContaining(said) : ""]);
});

test("pictures past the limit on pixels are not unpacked", async () => {
  const names = times(5, (index) => `${index}.png`);
  const files = Object.fromEntries(names.map((name) => [name, png({ width: 4096, height: 4096 })]));
  const [, said] = await capped(CHECK, road(names.map(image)), files);
  expect(said.match(/broken|past the limit/g)).toEqual([...times(4, () => "broken"), "past the limit"]);
});
