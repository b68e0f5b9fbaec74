import { expect, test } from "vitest";
import { JsonDocument } from "../../src/engine/json/document";
import { applyEdits } from "../../src/engine/json/edit/edit-text";
import { fixesFor } from "../../src/engine/language/fixes";
import { skimLevel } from "../../src/engine/language/offers";
import { describeMention, sheetMentionAt } from "../../src/engine/language/tilesets";
import { filesOf, png, read } from "../level/support";

const row = (...reds) => reds.flatMap((red) => [red, 0, 0, 255]);
const FILES = {
  "art/land.png": png({ width: 3, height: 2, rows: [row(0, 1, 2), row(3, 4, 5)] }),
  "eightdot.json": { tilesets: { land: { path: "art/land.png", tile: [1, 1] } } },
};

function hover(marked) {
  const text = marked.replace("‸", "");
  const mention = sheetMentionAt(new JsonDocument(text), marked.indexOf("‸"));
  const found = mention && describeMention(skimLevel(text, filesOf(FILES)), mention);
  return found && [text.substr(mention.range.offset, mention.range.length), found.text, found.picture?.rgba.at(-4)];
}
const inLook = (fields) => `{ "objects": [{ "look": { ${fields} } }] }`;
const SHEET = "art/land.png: 6 tiles of 1×1 pixels, 3 to a row";

// prettier-ignore
test.each([
  [inLook('"tileset": "la‸nd"'), ['"land"', `${SHEET} (declared in eightdot.json)`, 5]],
  [inLook('"tileset": "land", "frames": [0, ‸4]'), ["4", "Tile 4 of land: row 2, column 2", 4]],
  [inLook('"first": ‸2, "tileset": "land"'), ["2", "Tile 2 of land: row 1, column 3", 2]],
  ['{ "tilesets": { "o‸wn": { "path": "art/land.png", "tile": [1, 1] } } }', ['"own"', SHEET, 5]],
  ['{ "tilesets": { "o‸wn": { "path": "no.png", "tile": [1, 1] } } }', ['"own"', "no.png: it can't be read", undefined]],
  [inLook('"tileset": "land", "frames": [‸6]'), undefined],
  [inLook('"tileset": "land", "frames": [‸-1]'), undefined],
  [inLook('"tileset": "land", "fps": ‸4'), undefined],
  [inLook('"tileset": "s‸ea"'), undefined],
])("the hover in %s", (marked, expected) => expect(hover(marked)).toEqual(expected));

test("a misspelt tileset has a quick fix", () => {
  const look = { type: "tile", tileset: "lnad", frames: [0] };
  const text = JSON.stringify({ ground: [{ from: -4, to: 30, look }] });
  const reading = read(text, FILES);
  const [fix] = fixesFor(text, reading, reading.problems[0]);
  expect(fix.title).toBe('Change to "land"');
  expect(read(applyEdits(text, fix.edits), FILES).problems).toEqual([]);
});
