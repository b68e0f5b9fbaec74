import { expect, test } from "vitest";
import { move } from "../../src/engine/edit/move.ts";
import { Mirror } from "../../src/webview/mirror.ts";
import { object } from "./support.ts";

const TEXT = '{ "objects": [{ "at": [1, 0] }] }';
const setX = (text: string) => [{ offset: TEXT.indexOf("1"), length: 1, text }];

function nudgedTwice() {
  const mirror = new Mirror();
  const record = { text: [], bytes: [], exists: [] };
  mirror.receive({
    type: "open",
    fileName: "a.level.json",
    text: new TextEncoder().encode(TEXT),
    version: 5,
    record,
    steps: {},
  });
  const sent = [];
  const nudge = () => mirror.propose(move(mirror.draft!, [object(0)], [1, 0])!, [], (request) => sent.push(request));
  nudge();
  nudge();
  return { mirror, nudge, sent, first: sent[0], second: sent[1], x: () => mirror.lastGood?.level.objects[0]?.x };
}

test("an edit builds on those that are still on their way, and names them", () => {
  const { mirror, first, second, x } = nudgedTwice();
  expect([first.follows, second.follows, second.version, x()]).toEqual([undefined, first.id, 5, 3]);
  mirror.receive({ type: "change", version: 6, changes: setX("2"), landed: first.id, steps: {} });
  expect([x(), mirror.isWaiting]).toEqual([3, true]);
  mirror.receive({ type: "change", version: 7, changes: setX("3"), landed: second.id, steps: {} });
  expect([x(), mirror.isWaiting]).toEqual([3, false]);
});

test("a refusal shows the document again", () => {
  const { mirror, first, x } = nudgedTwice();
  expect(mirror.receive({ type: "refused", id: first.id })?.request).toBe(first);
  expect([x(), mirror.text]).toEqual([1, TEXT]);
});

test("another's change ends the edits on their way, and their late refusal spares newer ones", () => {
  const { mirror, nudge, sent, second, x } = nudgedTwice();
  mirror.receive({ type: "change", version: 6, changes: setX("8"), steps: {} });
  expect(x()).toBe(8);
  nudge();
  expect(sent.at(-1)).toMatchObject({ version: 6, follows: undefined });
  mirror.receive({ type: "refused", id: second.id });
  expect(x()).toBe(9);
});

test("broken text keeps the last good level, but not for editing", () => {
  const { mirror, x } = nudgedTwice();
  mirror.receive({ type: "change", version: 6, changes: setX("7"), steps: {} });
  mirror.receive({ type: "change", version: 7, changes: setX("?"), steps: {} });
  expect([x(), mirror.draft]).toEqual([7, undefined]);
});
