import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits, editText } from "../../src/engine/json/edit/edit-text";
import { formatLevel } from "../../src/engine/json/edit/format";
import { applyOperations } from "../../src/engine/json/edit/operations";
import { parse } from "../../src/engine/json/document";
import { level, plan, scatter, style, wishes, write } from "./arbitraries";

const anyWishes = wishes("set", "add", "insert", "remove", "move", "rename");
const harmlessWishes = wishes("add", "insert", "move", "rename");
const writer = fc.oneof(
  style.map((chosen) => (data) => write(data, chosen)),
  style.map((chosen) => (data) => scatter(data, chosen.random)),
);
const edited = (text, operations) => applyEdits(text, editText(text, operations));
const notesOf = (text) => (text.match(/note\d+/g) ?? []).sort();
const check = (...parts) => fc.assert(fc.property(...parts), { numRuns: 500 });

test("operations give the same value on text, on data and in a plain model", () => {
  check(level, writer, anyWishes, (data, writeDown, wished) => {
    const { operations, expected } = plan(data, wished);
    const before = JSON.stringify([data, operations]);
    expect(parse(edited(writeDown(data), operations))).toEqual({ value: expected });
    expect(applyOperations(data, operations)).toEqual(expected);
    expect(JSON.stringify([data, operations])).toBe(before);
  });
});

test("setting the whole value gives that value, and changes nothing if it is equal", () => {
  check(level, level, writer, (data, value, writeDown) => {
    expect(parse(edited(writeDown(data), [{ type: "set", path: [], value }]))).toEqual({ value });
    expect(editText(writeDown(data), [{ type: "set", path: [], value: data }])).toEqual([]);
  });
});

test("each edit changes something, and splits no line end and no character", () => {
  check(level, style, anyWishes, (data, chosen, wished) => {
    const text = write(data, chosen);
    for (const edit of editText(text, plan(data, wished).operations)) {
      expect(edit.text).not.toBe(text.slice(edit.offset, edit.offset + edit.length));
      for (const part of [text.slice(0, edit.offset), text.slice(0, edit.offset + edit.length), edit.text]) {
        expect(part).not.toMatch(/[\r\ud800-\udbff]$/);
      }
    }
  });
});

test("every comment survives operations that take nothing away", () => {
  check(level, writer, harmlessWishes, (data, writeDown, wished) => {
    const text = writeDown(data);
    expect(notesOf(edited(text, plan(data, wished).operations))).toEqual(notesOf(text));
  });
});

test("removing an object takes its line, and nothing else", () => {
  check(level, style, fc.nat(), (data, chosen, pick) => {
    const index = pick % data.objects.length;
    const objects = [...data.objects.with(index, { prefab: "doomed" }), { prefab: "last" }];
    const text = write({ ...data, objects }, { ...chosen, spreadDepth: 2 });
    const others = text.split("\n").filter((line) => !line.includes("doomed"));
    expect(edited(text, [{ type: "remove", path: ["objects", index] }])).toBe(others.join("\n"));
  });
});

test("line ends, indentation and the end of the file stay consistent", () => {
  check(level, style, anyWishes, (data, chosen, wished) => {
    const text = edited(write(data, chosen), plan(data, wished).operations);
    const lines = text.split(chosen.lineEnd);
    expect(lines.join("")).not.toMatch(/[\r\n]/);
    expect(text.endsWith("\n")).toBe(chosen.finalNewline);
    for (const line of lines) expect(line).toMatch(new RegExp(`^(${chosen.indent})*(\\S|\\S.*\\S)?$`));
  });
});

test("a file on one line stays on one line", () => {
  check(level, style, anyWishes, (data, chosen, wished) => {
    const text = write(data, { ...chosen, spreadDepth: 0 });
    expect(edited(text, plan(data, wished).operations).split("\n")).toHaveLength(text.split("\n").length);
  });
});

test("moving one object changes one line", () => {
  check(level, style, fc.nat(), fc.nat(9), (data, chosen, pick, y) => {
    const text = write(data, { ...chosen, spreadDepth: Math.min(chosen.spreadDepth, 3) });
    const path = ["objects", pick % data.objects.length, "at"];
    const [before, after] = [text, edited(text, [{ type: "set", path, value: [100, y] }])].map((it) => it.split("\n"));
    expect(after).toHaveLength(before.length);
    expect(after.filter((line, index) => line !== before[index])).toHaveLength(1);
  });
});

test("a formatted level reads back as its value", () => {
  check(level, (value) => void expect(parse(formatLevel(value))).toEqual({ value }));
});

test("a text can be edited exactly when the reader finds no fault in its syntax", () => {
  const slip = fc.constantFrom("", ...'{}[],:"\\/*-+.0e \t\n\r\0\u00a0\u2028\ufeffx', "01", "1.", "\\u12", "/*", "//");
  check(level, writer, fc.nat(), fc.nat(2), slip, (data, writeDown, pick, length, text) => {
    const whole = writeDown(data);
    const mutated = whole.slice(0, pick % whole.length) + text + whole.slice((pick % whole.length) + length);
    const attempt = expect(() => editText(mutated, []));
    if (parse(mutated).problems?.[0].code === "syntax") attempt.toThrow(/mended: line \d+: /);
    else attempt.not.toThrow();
  });
});
