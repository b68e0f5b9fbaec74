import fc from "fast-check";
import { expect, test } from "vitest";
import { recordChange, snapshotsOf, startHistory, stepsOf } from "../../src/engine/edit/history/history.ts";
import { lineEdits } from "../../src/engine/edit/history/line-edits.ts";
import { applyEdits } from "../../src/engine/json/edit/edit-text.ts";

test("the edits turn any text into any other", () => {
  const text = fc
    .array(fc.constantFrom("a", "b", "c", ",", "/", "\n", "\n", "\r\n"), { maxLength: 30 })
    .map((parts) => parts.join(""));
  fc.assert(fc.property(text, text, (old, next) => applyEdits(old, lineEdits(old, next)) === next));
});

test("what lies between two changes is left alone", () => {
  expect(lineEdits("x 1\nb\nc\nd\n", "x 2\nb\nc\nnew\nd\n")).toEqual([
    { offset: 2, length: 1, text: "2" },
    { offset: 8, length: 0, text: "new\n" },
  ]);
});

test("a version keeps its id through undo, and a dropped one's id is not used again", () => {
  const step = (label: string) => ({ label, selectionBefore: [], selection: [] });
  const added = [{ offset: 0, length: 0, text: "a" }];
  const first = recordChange(startHistory(""), added, step("First")).history;
  const undone = recordChange(first, [{ offset: 0, length: 1, text: "" }], "undo").history;
  expect(stepsOf(undone)).toMatchObject({
    versions: [
      { id: 0, label: "Open" },
      { id: 1, label: "First" },
    ],
    present: 0,
  });
  expect(snapshotsOf(recordChange(undone, added, step("Second")).history).map(({ id }) => id)).toEqual([0, 2]);
});
