import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyReader } from "../../src/engine/session/input/keys";

const SEQUENCES = [
  [" ", "press space"],
  ["W", "press w"],
  ["\r", "press enter"],
  ["\x03", "press ctrl+c"],
  ["\x1b[A", "press up"],
  ["\x1bOA", "press up"],
  ["\x1b[3~", "press delete"],
  ["\x1b[32u", "press space"],
  ["\x1b[32;1:2u", "repeat space"],
  ["\x1b[32;1:3u", "release space"],
  ["\x1b[119;65u", "press w"],
  ["\x1b[1;1:3A", "release up"],
  ["\x1b[1;129A", "press up"],
  ["\x1b[27u", "press escape"],
  ["\x1b[99;5u", "press ctrl+c"],
  ["\x1b[119;5:3u", "release w"],
  ["\x1b[0n", "drawn"],
  ["\x1b[O", "blur"],
  ["\x1b[I", "focus"],
  ["\x1b[?15u", "flags"],
];

const words = (inputs) => inputs.map(({ type, key }) => (key ? `${type} ${key}` : type));

test.each(SEQUENCES)("%j is %s", (text, meaning) => {
  expect(words(new KeyReader().read(text))).toEqual([meaning]);
});

test.each(["\x1b[113;3u", "\x1b[15~", "\x1b[57441;2u"])("%j is nothing", (text) => {
  expect(new KeyReader().read(text)).toEqual([]);
});

test("sequences read the same wherever they are cut", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SEQUENCES)), fc.integer({ min: 1, max: 7 }), (sequences, size) => {
      const reader = new KeyReader();
      const pieces =
        sequences
          .map(([text]) => text)
          .join("")
          .match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
      expect(words(pieces.flatMap((piece) => reader.read(piece)))).toEqual(sequences.map(([, meaning]) => meaning));
    }),
  );
});

test("a lone escape is a key once nothing follows", () => {
  const reader = new KeyReader();
  expect(reader.read("\x1b")).toEqual([]);
  expect(words(reader.giveUp())).toEqual(["press escape"]);
});

test("after any bytes, the next key is read", () => {
  const noise = fc.array(fc.oneof(fc.constantFrom("\x1b", "[", ";", "9", "u"), fc.string({ unit: "binary" })));
  fc.assert(
    fc.property(noise, (pieces) => {
      const reader = new KeyReader();
      for (const piece of pieces) reader.read(piece);
      reader.giveUp();
      expect(words(reader.read("q"))).toEqual(["press q"]);
    }),
  );
});
