import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "../../src/engine/level/parse";
import { Reparser } from "../../src/engine/level/reparser";
import { sharedEnd, sharedStart } from "../../src/engine/level/shared-ends";

const entry = (x) => `{ "at": [${x}, 0] }`;
const levelWith = (entries) => `{ "name": "a", "objects": [${entries.join(", ")}], "ground": [] }`;
const SLIPS = ["", "", ",", " ", "7", "// ]\n", "//", "/*", "*/", "/**/", '"', "[", "]", "],[", "{", "}", '"at": 1,'];
const typed = fc.constantFrom(...SLIPS, `${entry(9)},`, `,${entry(8)}`, entry(7), "[".repeat(62) + "]".repeat(62));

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
        let before = reparser.parse(text);
        for (const [place, length, insertion, staysBroken] of edits) {
          const at = place % (text.length + 1);
          const next = text.slice(0, at) + insertion + text.slice(at + length);
          const parsed = reparser.parse(next);
          expect(parsed).toEqual(parse(next));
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
  const values = versions.map((xs) => reparser.parse(levelWith(xs.map(entry))).value);
  expect(values.map(({ objects }) => objects.map(({ at }) => at[0]))).toEqual(versions);
  expect(new Set(values.map(({ ground }) => ground)).size).toBe(1);
  expect(values[4].objects[3]).toBe(values[3].objects[3]);
});

test.each([0, 1, 4095, 4096, 4097, 9000])("texts share %i characters at an end", (count) => {
  const same = "a".repeat(count);
  expect([sharedStart(`${same}b`, `${same}cb`), sharedEnd(`b${same}`, `bc${same}`)]).toEqual([count, count]);
  expect([sharedStart(same, `${same}a`), sharedEnd(same, `${same}a`)]).toEqual([count, count]);
});
