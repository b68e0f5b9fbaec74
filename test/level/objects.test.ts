import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_FILES } from "../../src/engine/level/files";
import { isPoint, point } from "../../src/engine/level/schema/values";
import { readLevel } from "../../src/engine/read/read";

test("isPoint agrees with the schema", () => {
  const part = fc.oneof(fc.double(), fc.constantFrom(1e7, -1e7, 1e7 + 1, "1", null));
  fc.assert(
    fc.property(fc.oneof(fc.array(part, { maxLength: 3 }), part), (value) => {
      expect(isPoint(value)).toBe(point.safeParse(value).success);
    }),
    { numRuns: 1000 },
  );
});

test("an object's fault is reported though one that looks like it came before", () => {
  const objects = ['"spin": null', '"spin": 1e999', '"x": 1', '"x": 1', '"prefab": "spike"'].map(
    (it) => `{ "at": [5, 0], ${it} }`,
  );
  const text = `{ "ground": [{ "from": 0, "to": 9 }], "objects": [${objects}, { "prefab": "spike", "at": [5] }] }`;
  const { problems } = readLevel(text, { fileName: "a", files: NO_FILES });
  expect(problems.map(({ path }) => path[1])).toEqual([1, 2, 3, 5]);
});
