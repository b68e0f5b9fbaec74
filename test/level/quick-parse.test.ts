import fc from "fast-check";
import { expect, test } from "vitest";
import { carefulParse } from "../../src/engine/json/parse";
import { quickParse } from "../../src/engine/json/quick-parse";
import { NO_FILES } from "../../src/engine/level/files";
import { isPoint, point } from "../../src/engine/level/schema/values";
import { readLevel } from "../../src/engine/read/read";

const TOKENS = /"(?:[^"\\]|\\.)*"|[^\s"]/g;
const extras = fc.constantFrom(
  ",",
  ",",
  " ",
  "\r\n",
  "// a: [,\n",
  '/* ": */',
  "/",
  "/*/",
  "\t",
  "\f",
  '"a":1,',
  "0",
  "]",
);
const values = fc.jsonValue({ maxDepth: 3, stringUnit: fc.constantFrom("a", ":", "\\", '"', "/", ",", "]") });

test("the quick way takes the texts that the careful one does, and reads them alike", () => {
  let taken = 0;
  fc.assert(
    fc.property(values, fc.array(fc.tuple(fc.nat(), extras), { maxLength: 4 }), (value, insertions) => {
      const tokens = JSON.stringify({ a: [value] }).match(TOKENS);
      for (const [place, extra] of insertions) tokens.splice(place % (tokens.length + 1), 0, extra);
      // A comment can swallow the whole value.
      fc.pre(!/^[\s/]/.test(tokens[0]));
      const [quick, careful] = [quickParse(tokens.join("")), carefulParse(tokens.join(""))];
      expect(quick).toEqual("value" in careful ? careful : undefined);
      if (quick && insertions.length > 0) taken++;
    }),
    { numRuns: 10_000 },
  );
  expect(taken).toBeGreaterThan(500);
});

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
