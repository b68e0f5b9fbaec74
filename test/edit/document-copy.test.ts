import { expect, test } from "vitest";
import { move } from "../../src/engine/edit/move.ts";
import { DocumentCopy } from "../../src/webview/state/document-copy.ts";
import { object } from "./support.ts";

const TEXT = '{ "objects": [{ "at": [1, 0] }] }';
const setX = (text: string) => [{ offset: TEXT.indexOf("1"), length: 1, text }];

function nudgedTwice() {
  const sent = [];
  const doc = new DocumentCopy((request) => sent.push(request));
  const record = { text: [], bytes: [], exists: [] };
  doc.receive({
    type: "open",
    fileName: "a.level.json",
    text: new TextEncoder().encode(TEXT),
    version: 5,
    record,
    steps: {},
  });
  const nudge = () => doc.propose(move(doc.draft!, [object(0)], [1, 0])!, []);
  nudge();
  nudge();
  return { doc, nudge, sent, first: sent[0], second: sent[1], x: () => doc.lastGood?.level.objects[0]?.x };
}

test("an edit builds on those that are still on their way, and names them", () => {
  const { doc, first, second, x } = nudgedTwice();
  expect([first.follows, second.follows, second.version, x()]).toEqual([undefined, first.id, 5, 3]);
  doc.receive({ type: "change", version: 6, changes: setX("2"), landed: first.id, steps: {} });
  expect([x(), doc.isWaiting]).toEqual([3, true]);
  doc.receive({ type: "change", version: 7, changes: setX("3"), landed: second.id, steps: {} });
  expect([x(), doc.isWaiting]).toEqual([3, false]);
});

test("a refusal shows the document again", () => {
  const { doc, first, x } = nudgedTwice();
  expect(doc.receive({ type: "refused", id: first.id })?.request).toBe(first);
  expect([x(), doc.text]).toEqual([1, TEXT]);
});

test("another's change ends the edits on their way, and their late refusal spares newer ones", () => {
  const { doc, nudge, sent, second, x } = nudgedTwice();
  doc.receive({ type: "change", version: 6, changes: setX("8"), steps: {} });
  expect(x()).toBe(8);
  nudge();
  expect(sent.at(-1)).toMatchObject({ version: 6, follows: undefined });
  doc.receive({ type: "refused", id: second.id });
  expect(x()).toBe(9);
});

test("broken text keeps the last good level, but not for editing", () => {
  const { doc, x } = nudgedTwice();
  doc.receive({ type: "change", version: 6, changes: setX("7"), steps: {} });
  doc.receive({ type: "change", version: 7, changes: setX("?"), steps: {} });
  expect([x(), doc.draft]).toEqual([7, undefined]);
});
