import fc from "fast-check";
import { expect, test } from "vitest";
import {
  HISTORY_LENGTH,
  recordChange,
  startHistory,
  stepsOf,
  type Cause,
} from "../../src/engine/edit/history/history.ts";
import { changeText, isSameText, share, wholeText } from "../../src/engine/edit/history/shared-text.ts";
import { object } from "./support.ts";

const gesture = (label: string, index = 0) => ({ label, selectionBefore: [object(index)], selection: [] });

/** A document with an undo stack like VS Code's, and the log that follows it. */
class Followed {
  undos: { text: string; label: string }[] = [];
  redos: { text: string; label: string }[] = [];
  history;

  constructor(public text = "") {
    this.history = startHistory(text);
  }

  /** Several parts are several change events, but one undo step. */
  append(cause: Cause, label: string, ...parts: string[]) {
    this.undos.push({ text: this.text, label });
    this.redos = [];
    for (const text of parts) {
      this.history = recordChange(this.history, [{ offset: this.text.length, length: 0, text }], cause).history;
      this.text += text;
    }
  }

  step(cause: "undo" | "redo") {
    const [from, to] = cause === "undo" ? [this.undos, this.redos] : [this.redos, this.undos];
    const target = from.pop();
    if (!target) return undefined;
    to.push({ text: this.text, label: target.label });
    const outcome = recordChange(this.history, [{ offset: 0, length: this.text.length, text: target.text }], cause);
    [this.history, this.text] = [outcome.history, target.text];
    return outcome.selection;
  }

  get length() {
    return this.history.past.length + 1 + this.history.future.length;
  }
}

test("the log agrees with the document and its undo stack, through any mix of edits", () => {
  const moves = fc.array(fc.constantFrom("gesture", "type", "paste", "undo", "undo", "redo"), { size: "large" });
  fc.assert(
    fc.property(moves, (all) => {
      const document = new Followed();
      all.forEach((move, index) => {
        if (move === "gesture") document.append(gesture(`Step ${index}`), `Step ${index}`, `<${index}>`);
        else if (move === "type") document.append("text", "Typing", "a", "b", "c");
        else if (move === "paste") document.append("text", "Edit text", "pasted");
        else document.step(move);
        expect(wholeText(document.history.present.text)).toBe(document.text);
        expect(stepsOf(document.history)).toMatchObject({
          undo: document.undos.at(-1)?.label,
          redo: document.redos.at(-1)?.label,
        });
      });
    }),
  );
});

test("it holds the last 100 versions, and still follows an undo past them", () => {
  const document = new Followed();
  for (let step = 1; step <= 150; step++) document.append(gesture(`Step ${step}`), "", `<${step}>`);
  expect(document.length).toBe(100);
  expect(document.history.past[0]?.label).toBe("Step 51");
  for (const cause of ["undo", "redo"] as const) {
    for (let step = 0; step < 150; step++) {
      document.step(cause);
      expect(wholeText(document.history.present.text)).toBe(document.text);
      expect(document.length).toBe(HISTORY_LENGTH);
    }
  }
});

test("undo gives the selection from before a gesture, and redo the one after it", () => {
  const document = new Followed();
  document.append(gesture("Delete spike", 4), "", "x");
  expect(document.step("undo")).toEqual([object(4)]);
  expect(document.step("redo")).toEqual([]);
});

test("a run of typing is one version", () => {
  const document = new Followed();
  document.append("text", "", ..."x".repeat(500));
  expect(document.length).toBe(2);
});

test("an undo inside typing that cancelled itself out doesn't lose the gesture before it", () => {
  let { history } = recordChange(startHistory(""), [{ offset: 0, length: 0, text: "T" }], gesture("Move"));
  const follow = (cause: Cause, length: number, text: string) =>
    ({ history } = recordChange(history, [{ offset: 1, length, text }], cause));
  follow("text", 0, "a");
  follow("text", 1, "");
  follow("undo", 0, "a");
  follow("undo", 1, "");
  expect(stepsOf(history)).toMatchObject({ undo: "Move", redo: "Typing" });
});

test("a shared text changes as a plain one does", () => {
  const change = fc.tuple(fc.nat(20_000), fc.oneof(fc.nat(3), fc.nat(9000)), fc.oneof(fc.nat(3), fc.nat(9000)));
  const filler = (length: number, seed: number) => Array.from({ length }, (_, at) => (at * 7 + seed) % 10).join("");
  fc.assert(
    fc.property(fc.oneof(fc.constantFrom(0, 4096, 8192), fc.nat(20_000)), fc.array(change), (size, wishes) => {
      let plain = filler(size, 0);
      const shared = share(plain);
      const changes = wishes.map(([at, removed, added], seed) => {
        const offset = Math.min(at, plain.length);
        const edit = { offset, length: Math.min(removed, plain.length - offset), text: filler(added, seed) };
        plain = plain.slice(0, offset) + edit.text + plain.slice(offset + edit.length);
        return edit;
      });
      expect(wholeText(changeText(shared, changes))).toBe(plain);
    }),
  );
});

test("100 versions of a large text hold little more than one", () => {
  const text = Array.from({ length: 100_000 }, (_, line) => `line ${line}\n`).join("");
  let history = startHistory(text);
  for (let step = 0; step < 99; step++) {
    history = recordChange(history, [{ offset: step * 10_000, length: 1, text: "##" }], gesture("Move")).history;
  }
  const pieces = new Set([...history.past, history.present].flatMap((snapshot) => snapshot.text));
  expect(history.past).toHaveLength(99);
  expect([...pieces].join("").length).toBeLessThan(text.length * 1.5);
});

test("texts are the same by their characters, however they are cut", () => {
  const pieces = fc.array(fc.constantFrom("a", "b", "ab", "ba", "aa"), { maxLength: 4 });
  fc.assert(
    fc.property(pieces, pieces, (a, b) => isSameText(a, b) === (a.join("") === b.join(""))),
    { numRuns: 5000 },
  );
});
