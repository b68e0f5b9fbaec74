// jsonc-parser, which VS Code reads such files with, is the reference.
import fc from "fast-check";
import { findNodeAtLocation, getLocation, getNodeValue, parseTree } from "jsonc-parser";
import { expect, test } from "vitest";
import { JsonDocument } from "../../src/engine/json/document";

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
  "}",
  "-",
  "1.",
  "e",
  "true",
  '"',
  "\\",
);
const values = fc.jsonValue({ maxDepth: 3, stringUnit: fc.constantFrom("a", ":", "\\", '"', "/", ",", "]") });

const texts = fc.tuple(values, fc.array(fc.tuple(fc.nat(), extras), { maxLength: 4 })).map(([value, insertions]) => {
  const tokens = JSON.stringify({ a: [value] }).match(TOKENS);
  for (const [place, extra] of insertions) tokens.splice(1 + (place % tokens.length), 0, extra);
  return tokens.join("");
});

function reference(text) {
  const errors = [];
  return { tree: parseTree(text, errors, { allowTrailingComma: true }), errors };
}

test("a text is taken if the reference takes it, and has the same value, ranges and locations", () => {
  let taken = 0;
  const law = fc.property(texts, fc.nat(), (text, place) => {
    const [json, { tree, errors }] = [new JsonDocument(text), reference(text)];
    expect(json.isBroken).toBe(errors.length > 0);
    if (!("value" in json.parsed)) return;
    taken++;
    expect([json.parsed.value, json.root.value]).toEqual([getNodeValue(tree), getNodeValue(tree)]);
    const offset = place % (text.length + 1);
    const { path } = json.locationAt(offset);
    expect(path).toEqual(getLocation(text, offset).path);
    const [node, expected] = [json.find(path), findNodeAtLocation(tree, path)];
    expect([node?.offset, node?.length]).toEqual([expected?.offset, expected?.length]);
  });
  fc.assert(law, { numRuns: 5000 });
  expect(taken).toBeGreaterThan(500);
});

test.each([
  ['{ "a": , "b": [1, 2] }', { b: [1, 2] }],
  ['{ "a" 1, "b": [1 2, x, 3] }', { b: [1, 2, 3] }],
  ['{ "a": "lost\n, "b": { "c": [1', { a: "lost", b: { c: [1] } }],
  ['{ 7: 1, "b": 2 } }', { b: 2 }],
])("%j is read past its faults", (text, value) => {
  expect(new JsonDocument(text).root.value).toEqual(value);
});

test("a cursor at the end of a text is in the brackets that are still open", () => {
  const pathAtEnd = (text) => new JsonDocument(text).locationAt(text.length).path;
  expect(['{ "a": [1, ', '{ "a": [{}', '{ "a": { "b": ', '{ "a": 1 }'].map(pathAtEnd)).toEqual([
    ["a", 1],
    ["a", 0],
    ["a", "b"],
    [],
  ]);
});
