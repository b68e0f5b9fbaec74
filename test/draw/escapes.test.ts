import fc from "fast-check";
import { expect, test } from "vitest";
import { parseColor } from "../../src/engine/base/color";
import { Cells } from "../../src/engine/draw/cells";
import { BACKGROUND, changes, toLines } from "../../src/engine/draw/escapes";
import { fit, toCells } from "../../src/engine/draw/text";
import { emulator } from "../support/terminal";

const [COLUMNS, ROWS] = [12, 4];

const writes = fc.array(
  fc.tuple(
    fc.integer({ min: -1, max: COLUMNS }),
    fc.nat(ROWS - 1),
    fc.constantFrom("⣿⣿⣿", "⣴", "a b", "猫犬", "e\u0301", "   "),
    fc.constantFrom("red", "cyan", "white").map(parseColor),
  ),
  { maxLength: 12 },
);

function screen(list) {
  const cells = new Cells(COLUMNS, ROWS);
  for (const [column, row, text, color] of list) cells.write(column, row, toCells(text), color);
  return cells;
}

test("after any run of changes, a terminal shows the last screen", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(writes, { minLength: 1, maxLength: 5 }), async (lists) => {
      const terminal = emulator(COLUMNS, ROWS);
      const screens = lists.map(screen);
      await terminal.write(screens.map((cells, index) => changes(screens[index - 1], cells)).join(""));
      const last = screens.at(-1);
      expect(terminal.lines()).toEqual(toLines(last, "none"));
      last.glyphs.forEach((glyph, at) => {
        const cell = terminal.cell(at % COLUMNS, Math.floor(at / COLUMNS));
        expect(cell.getBgColor()).toBe(BACKGROUND >>> 8);
        if (glyph.trim()) expect(cell.getFgColor()).toBe(last.colors[at] >>> 8);
      });
    }),
  );
});

test("only the cells that changed are sent", () => {
  const before = [[0, 1, "⣿⣿⣿⣿⣿⣿", parseColor("red")]];
  expect(changes(screen(before), screen(before))).toBe("");
  expect(changes(screen(before), screen([...before, [3, 1, "⣴", parseColor("cyan")]]))).toBe(
    "\x1b[2;4H\x1b[48;2;10;12;20m\x1b[38;2;0;255;255m⣴",
  );
});

test("no text becomes a control character", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.string({ unit: "binary-ascii" }), (any, ascii) => {
      expect(toCells(`${any}\x9b${ascii}\u202e`).join("")).not.toMatch(/[\p{Cc}\u202e]/u);
    }),
  );
});

test("text is cut to its width, and never through a wide character", () => {
  expect(fit("Hello", 5).join("")).toBe("Hello");
  expect(fit("Hello!", 5).join("")).toBe("Hell…");
  expect(fit("洞窟探検", 4)).toEqual(["洞", "", "…"]);
  expect(fit("🚀é", 3)).toEqual(["🚀", "", "é"]);
});
