import { expect, test } from "vitest";
import * as z from "zod";
import type { Draft } from "../../src/engine/edit/edit.ts";
import { setFields } from "../../src/engine/edit/fields.ts";
import { changeField } from "../../src/engine/edit/inspector/change-field.ts";
import { type Form, formOf } from "../../src/engine/edit/inspector/form.ts";
import { countUses, deletePrefab, descendsFrom, makePrefab } from "../../src/engine/edit/inspector/own-prefabs.ts";
import { asVariant, needsFile, seedOf, variantsOf, withFile } from "../../src/engine/edit/inspector/seed.ts";
import {
  layerSheet,
  levelSheet,
  prefabSheet,
  samplesOf,
  type Sheet,
  sheetOf,
} from "../../src/engine/edit/inspector/sheets.ts";
import { START } from "../../src/engine/edit/selection.ts";
import { applyOperations } from "../../src/engine/json/edit/operations.ts";
import type { Operation } from "../../src/engine/json/edit/perform.ts";
import type { Path } from "../../src/engine/json/values.ts";
import { NO_FILES, replayFiles } from "../../src/engine/level/files.ts";
import { effectSchema } from "../../src/engine/level/mechanics/effect-table.ts";
import { levelSchema } from "../../src/engine/level/schema/schema.ts";
import { readLevel } from "../../src/engine/read/read.ts";
import { dataAfter, draftOf, object, strip, textAfter } from "./support.ts";

const set = (path: Path, value: unknown): Operation => ({ type: "set", path, value });
const asEdit = (operations: readonly Operation[]) => ({ label: "", operations, selection: [] });
const objects = (draft: Draft) => draft.level.objects.map(({ index }) => sheetOf(draft, object(index)));

const changing = (sheetsOf: (draft: Draft) => Sheet[], change: Operation) => (draft: Draft) => {
  const outcome = changeField(draft.level, sheetsOf(draft), change);
  if ("refusal" in outcome) throw new Error(outcome.refusal);
  return asEdit(outcome.operations);
};

const at = [1, 0];
const KILL = { on: "touch", do: [{ type: "kill" }] };
const prefabs = { trap: { color: "red", size: [2, 1], flip: "x", trigger: KILL } };
const trap = (fields = {}) => ({ prefab: "trap", at, ...fields });

test.each([
  [{}, { color: "blue" }, { color: "blue" }],
  [{ color: "blue" }, { color: "red" }, {}],
  [{ angle: 90 }, { angle: 0 }, {}],
  [{}, { flip: undefined }, { flip: null }],
  [{}, { hitbox: null }, {}],
  [{}, { size: [1, 1] }, { size: [1, 1] }],
  [{ flip: null }, { flip: "x" }, {}],
  [{}, { prefab: "block", color: "red", solid: true }, { prefab: "block", color: "red" }],
])("an object with %j, given %j, has %j", (before, fields, after) => {
  const data = dataAfter({ prefabs, objects: [trap(before)] }, (draft) => asEdit(setFields(draft, 0, fields)));
  expect(data.objects).toEqual([trap(after)]);
});

test.each<[object, Operation, object]>([
  [{}, set(["size", 1], 3), { size: [2, 3] }],
  [{ size: [2, 3] }, set(["size", 1], 1), {}],
  [{ size: null }, set(["size", 1], 3), { size: [1, 3] }],
  [{}, set(["trigger"], undefined), { trigger: null }],
  [{ trigger: null }, { type: "remove", path: ["trigger"] }, {}],
  [{}, set(["trigger", "on"], "jump"), { trigger: { ...KILL, on: "jump" } }],
  [{}, { type: "remove", path: ["trigger", "do", 0] }, { trigger: { ...KILL, do: [] } }],
  [{ hitbox: {} }, set(["hitbox", "at", 0], 0.5), { hitbox: { at: [0.5, 0] } }],
  [{ hitbox: { at: [0.5, 0] } }, set(["hitbox", "at", 0], 0), { hitbox: {} }],
  [{ size: ["a", "b"] }, set(["size", 0], 4), { size: [4, "b"] }],
  [
    { trigger: { on: "touch", do: [{ type: "speed", times: 2 }] } },
    set(["trigger", "do", 0, "to"], 3),
    { trigger: { on: "touch", do: [{ type: "speed", to: 3 }] } },
  ],
])("in the inspector, an object with %j, after %j, has %j", (before, change, after) => {
  expect(dataAfter({ prefabs, objects: [trap(before)] }, changing(objects, change)).objects).toEqual([trap(after)]);
});

test("each of many objects keeps the half of a pair that wasn't typed", () => {
  const data = dataAfter({ prefabs, objects: [trap(), { at }] }, changing(objects, set(["size", 1], 5)));
  expect(data.objects).toEqual([trap({ size: [2, 5] }), { at, size: [1, 5] }]);
});

test("comments and unknown keys inside an edited trigger stay", () => {
  const level = (
    first: string,
    second: string,
  ) => `{ "objects": [{ "at": [0, 0], "trigger": { "on": "touch", /* why */ "x": 1, "do": [
    ${first}
    ${second}
  ] } }] }`;
  const launch = (speed: number) => `{ "type": "launch", "speed": ${speed} /* high */, "y": 2 }`;
  const text = level(`${launch(9)}, // up`, '{ "type": "kill" }');
  const after = (change: Operation) => textAfter(text, changing(objects, change));
  expect(after(set(["trigger", "do", 0, "speed"], 12))).toBe(text.replace("9", "12"));
  expect(after({ type: "move", path: ["trigger", "do", 0], to: 1 })).toBe(
    level('{ "type": "kill" },', `${launch(9)} // up`),
  );
  const form = formOf(effectSchema);
  const finish = variantsOf(form).find(({ name }) => name === "finish")!;
  expect(asVariant(form, { type: "launch", speed: 9, y: 2 }, finish)).toEqual({ type: "finish", y: 2 });
});

test.each<[(draft: Draft) => Sheet[], Operation, string]>([
  [objects, set(["size", 0], 0), 'this item of "size" must be at least 0.001, not 0'],
  [objects, set(["color"], "blurple"), '"color" must be a CSS colour'],
  [objects, set(["angle"], "x"), '"angle" must be a number, not "x"'],
  [(draft) => [sheetOf(draft, strip(0))], set(["to"], -9), '"to" must be after "from"'],
  [(draft) => [layerSheet(draft, 0)], set(["legend"], { ab: "block" }), '"ab" must be one character'],
])("a faulty value is refused, with the reason (%#)", (sheetsOf, change, reason) => {
  const draft = draftOf({ ground: [{ from: 0, to: 9 }], layers: [{}], objects: [{ at }] });
  expect(() => changing(sheetsOf, change)(draft)).toThrow(reason);
});

test("the defaults of the level's mode are not written", () => {
  const start = (draft: Draft) => [sheetOf(draft, START)];
  const cave = { mode: "explorer", player: { speed: 6 } };
  expect(dataAfter(cave, changing(start, set(["speed"], 14))).player).toEqual({});
  expect(dataAfter({}, changing(start, set(["speed"], 14))).player).toEqual({ speed: 14 });
  const level = (draft: Draft) => [levelSheet(draft)];
  expect(dataAfter(cave, changing(level, set(["mode"], "runner")))).toEqual({ player: { speed: 6 } });
});

test("an entry of a legend inherits from its prefab", () => {
  const layers = [{ legend: { t: { prefab: "trap", color: "blue" } } }];
  const colored = (color: string) =>
    dataAfter(
      { prefabs, layers },
      changing((draft) => [layerSheet(draft, 0)], set(["legend", "t", "color"], color)),
    ).layers[0].legend.t;
  expect([colored("red"), colored("white")]).toEqual([{ prefab: "trap" }, { prefab: "trap", color: "white" }]);
});

test.each(["block", "trap"])("editing %s, which is not the level's, extends it until nothing differs", (name) => {
  const files = replayFiles({
    text: [["a.prefabs.json", { content: JSON.stringify({ prefabs }) }]],
    bytes: [],
    exists: [],
  });
  const resized = (data: object, width: number) => {
    const draft = readLevel(JSON.stringify(data), { fileName: "", files }) as Draft;
    const edit = changing(() => [prefabSheet(draft, name, files)], set(["size", 0], width))(draft);
    return applyOperations<object>(data, edit.operations);
  };
  const use = ["a.prefabs.json"];
  const wide = resized({ use }, 7);
  expect(wide).toEqual({ use, prefabs: { [name]: { prefab: name, size: [7, 1] } } });
  expect(resized(wide, name === "trap" ? 2 : 1)).toEqual({ use, prefabs: {} });
});

test("a prefab is made of an object's fields, and is deleted only once nothing names it", () => {
  const before = { objects: [{ prefab: "spike", at, color: "red", note: 1 }] };
  const data = dataAfter(before, (draft) => makePrefab(draft, 0, "hot"));
  expect(data).toEqual({
    prefabs: { hot: { prefab: "spike", color: "red" } },
    objects: [{ prefab: "hot", at, note: 1 }],
  });
  expect(makePrefab(draftOf(before), 0, "block")).toBeUndefined();
  const used = draftOf({
    ...data,
    prefabs: { ...data.prefabs, hotter: { prefab: "hot" } },
    layers: [{ legend: { h: "hot" } }],
  });
  expect([countUses(used, "hot"), deletePrefab(used, "hot", false)]).toEqual([3, undefined]);
  expect([descendsFrom(used, "hotter", "hot"), descendsFrom(used, "hot", "hotter")]).toEqual([true, false]);
  expect(dataAfter({ ...data, objects: [] }, (draft) => deletePrefab(draft, "hot", false)).prefabs).toEqual({});
  expect(prefabSheet(used, "hotter", NO_FILES).inherited.color).toBe("red");
});

test("a few samples stand for a large selection, and miss no difference", () => {
  const list: object[] = Array.from({ length: 5000 }, (_, x) => ({ prefab: "spike", at: [x, 0] }));
  list[4000] = { prefab: "spike", at: [4000, 1] };
  list[4999] = { prefab: "spike", at: [4999, 0], angle: 5 };
  const all = list.map((_, index) => object(index));
  expect(samplesOf(draftOf({ objects: list }), all)).toEqual([0, 1, 4000, 4999].map(object));
});

function formsIn(form: Form): Form[] {
  const parts =
    "item" in form
      ? [form.item]
      : "items" in form
        ? form.items
        : "options" in form
          ? form.options
          : "fields" in form
            ? [...form.fields.values()]
            : [];
  return [form, ...parts.flatMap(formsIn)];
}

test("every part of the format has a control, and starts with a value that is accepted", () => {
  const start = (form: Form) => (needsFile(form) ? withFile(form, seedOf(form), "picked") : seedOf(form));
  const unfit = formsIn(formOf(levelSchema)).filter(
    (form) => (form.type === "json" && form.schema.type !== "unknown") || !form.schema.safeParse(start(form)).success,
  );
  expect(unfit.map(({ description, type }) => description ?? type)).toEqual([]);
});

test("no field starts with a file name that is made up", () => {
  // A union and the whole level are never added as such.
  const addable = formsIn(formOf(levelSchema)).filter(
    ({ type, schema }) => type !== "either" && schema !== levelSchema,
  );
  expect(addable.map((form) => JSON.stringify(seedOf(form))).filter((seed) => /\w\.[a-z]/.test(seed))).toEqual([]);
  const filled = addable.filter(needsFile).map((form) => JSON.stringify(withFile(form, seedOf(form), "f")));
  expect(new Set(filled)).toEqual(
    new Set(['"f"', '["f"]', '{"path":"f"}', '{"path":"f","tile":[16,16]}', '{"type":"image","path":"f"}']),
  );
});

test("so do fields that the format doesn't have", () => {
  const schema = z.object({
    motion: z.discriminatedUnion("kind", [z.object({ kind: z.literal("swim"), pace: z.number().min(3) })]),
    chance: z.number().gt(0).lt(1),
    tags: z.array(z.string()).min(2),
    other: z.unknown(),
  });
  expect(seedOf(formOf(schema))).toEqual({
    motion: { kind: "swim", pace: 3 },
    chance: 0.5,
    tags: ["", ""],
    other: null,
  });
});
