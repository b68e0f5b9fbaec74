import { expect, test } from "vitest";
import { JsonDocument } from "../../src/engine/json/document";
import { findSwatches, spellingsOf } from "../../src/engine/language/colors";
import { findSpans, spanOf, targetsIn } from "../../src/engine/language/spans";

const cut = (text, { offset, length }) => text.slice(offset, offset + length);

test("swatches are on colours alone", () => {
  const text = '{ "name": "red", "a": { "color": "orange" }, "b": { "color" : "#0f08" }, "c": { "color": "nope" } }';
  expect(findSwatches(text).map((swatch) => [cut(text, swatch), swatch.color])).toEqual([
    ["orange", 0xffa500ff],
    ["#0f08", 0x00ff0088],
  ]);
});

test("a picked colour is spelt in each way", () => {
  expect(spellingsOf(0xff0000ff)).toEqual(["#ff0000", "red", "rgb(255, 0, 0)", "hsl(0, 100%, 50%)"]);
  expect(spellingsOf(0x12345680)[0]).toBe("#12345680");
});

test("things and their text find each other, past faulty entries and comments", () => {
  const text = '{ "player": {}, "objects": [7, /* {} */ { "at": [1, 0] }, { "ground": [] }], "ground": [{ "to": 1 }] }';
  const spans = findSpans(new JsonDocument(text));
  expect(cut(text, spanOf(spans, { type: "objects", index: 1 }))).toBe('{ "at": [1, 0] }');
  expect(cut(text, spanOf(spans, { type: "start" }))).toBe("{}");
  expect(targetsIn(spans, text.indexOf("[]"), text.length)).toEqual([
    { type: "ground", index: 0 },
    { type: "objects", index: 2 },
  ]);
  expect(targetsIn(spans, 0, 0)).toEqual([]);
  expect(findSpans(new JsonDocument(text.slice(0, -1)))).toEqual({ objects: [], ground: [] });
});
