import fc from "fast-check";
import { expect, test } from "vitest";
import { subjectAt } from "../../src/engine/edit/cursor";
import { JsonDocument, parse } from "../../src/engine/json/document";
import { applyEdits, editText } from "../../src/engine/json/edit/edit-text";
import { Reparser } from "../../src/engine/json/reparser";
import { sharedEnd, sharedStart } from "../../src/engine/json/shared-ends";
import { NO_FILES } from "../../src/engine/level/files";
import { readLevel } from "../../src/engine/read/read";

const entry = (x) => `{ "at": [${x}, 0] }`;
const levelWith = (entries) => `{ "name": "a", "objects": [${entries.join(", ")}], "ground": [] }`;
const SLIPS = ["", "", ",", " ", "7", "// ]\n", "//", "/*", "*/", "/**/", '"', "[", "]", "],[", "{", "}", '"at": 1,'];
const typed = fc.constantFrom(...SLIPS, `${entry(9)},`, `,${entry(8)}`, entry(7), "[".repeat(62) + "]".repeat(62));

const boundsIn = (json) => Array.from(json.find(["objects"]).bounds);

test("each version is parsed as it would be alone, whatever is typed into the last", () => {
  let shared = 0;
  const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 16, 18, 36), typed, fc.boolean());
  fc.assert(
    fc.property(
      fc.array(fc.nat(9), { maxLength: 5 }),
      fc.array(edit, { minLength: 20, maxLength: 40 }),
      (xs, edits) => {
        const reparser = new Reparser();
        let text = levelWith(xs.map(entry));
        let before = reparser.open(text).parsed;
        for (const [place, length, insertion, staysBroken] of edits) {
          const at = place % (text.length + 1);
          const next = text.slice(0, at) + insertion + text.slice(at + length);
          const parsed = reparser.open(next).parsed;
          expect(parsed).toEqual(parse(next));
          if (Array.isArray(parsed.value?.objects))
            expect(boundsIn(reparser.open(next))).toEqual(boundsIn(new JsonDocument(next)));
          if (parsed.value && parsed.value.ground === before.value?.ground) shared++;
          if (parsed.value || (staysBroken && place % 8 === 0)) [text, before] = [next, parsed];
        }
      },
    ),
    { numRuns: 600 },
  );
  expect(shared).toBeGreaterThan(400);
});

test("objects that are added, changed and removed leave the others as they were", () => {
  const reparser = new Reparser();
  const versions = [[], [1], [1, 2, 3], [1, 2, 3, 4], [1, 5, 3, 4], [5, 3, 4], [], [6]];
  const values = versions.map((xs) => reparser.open(levelWith(xs.map(entry))).parsed.value);
  expect(values.map(({ objects }) => objects.map(({ at }) => at[0]))).toEqual(versions);
  expect(new Set(values.map(({ ground }) => ground)).size).toBe(1);
  expect(values[4].objects[3]).toBe(values[3].objects[3]);
});

test("an edit outside the objects leaves them as they were, unless it hides them", () => {
  const reparser = new Reparser();
  const text = levelWith([1, 2].map(entry));
  const { objects } = reparser.open(text).parsed.value;
  for (const next of [text.replace('"a"', '"longer"'), text, text.replace('"ground": []', '"ground": [7]'), text]) {
    expect(reparser.open(next).parsed).toEqual(parse(next));
    expect(reparser.open(next).parsed.value.objects).toBe(objects);
  }
  const renamed = text.replace('"objects": ', '"objects": [], "old": ');
  expect(reparser.open(renamed).parsed.value).toMatchObject({ objects: [], old: objects });
});

test("knowing where the objects are changes no edit, problem or subject of the cursor", () => {
  const source = { fileName: "a", files: NO_FILES };
  const reparser = new Reparser();
  let text = `// Note\n${levelWith([1, 2, 3].map(entry))}`;
  for (const operation of [
    { type: "set", path: ["objects", 1, "colour"], value: "red" },
    { type: "set", path: ["name"], value: "A longer name" },
    { type: "insert", path: ["objects", 0], value: { at: [4, 4] } },
    { type: "remove", path: ["objects", 3] },
    { type: "insert", path: ["ground", 0], value: { from: 5, to: 2 } },
  ]) {
    const edits = editText(reparser.open(text), [operation]);
    expect(edits).toEqual(editText(text, [operation]));
    text = applyEdits(text, edits);
    const { level, problems } = readLevel(text, { ...source, reparser });
    expect(problems).toEqual(readLevel(text, source).problems);
    expect(problems).not.toEqual([]);
    for (let offset = 0; offset <= text.length; offset++) {
      expect(subjectAt(reparser.open(text), offset, level)).toEqual(subjectAt(new JsonDocument(text), offset, level));
    }
  }
});

test.each([0, 1, 4095, 4096, 4097, 9000])("texts share %i characters at an end", (count) => {
  const same = "a".repeat(count);
  expect([sharedStart(`${same}b`, `${same}cb`), sharedEnd(`b${same}`, `bc${same}`)]).toEqual([count, count]);
  expect([sharedStart(same, `${same}a`), sharedEnd(same, `${same}a`)]).toEqual([count, count]);
});
