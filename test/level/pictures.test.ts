import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodePicture } from "../../src/engine/level/pictures";
import { CHANNELS, pngOf } from "./png-writer";
import { clean, png } from "./support";

const PLTE = [1, 2, 3, 4, 5, 6];
const grey = (...values) => values.flatMap((value) => [value, value, value, 255]);

// prettier-ignore
test.each([
  ["colour and alpha", { rows: [[1, 2, 3, 4], [5, 6, 7, 8]] }, [1, 2, 3, 4, 5, 6, 7, 8]],
  ["colour", { type: 2, rows: [[1, 2, 3], [4, 5, 6]] }, [1, 2, 3, 255, 4, 5, 6, 255]],
  ["colour with a suggested palette", { type: 2, chunks: { PLTE }, rows: [[7, 8, 9], [4, 5, 6]] }, [7, 8, 9, 255, 4, 5, 6, 255]],
  ["colour with a key", { type: 2, height: 3, chunks: { tRNS: [0, 1, 0, 2, 0, 3] }, rows: [[1, 2, 3], [1, 2, 4], [0, 0, 0]] }, [1, 2, 3, 0, 1, 2, 4, 255, ...grey(0)]],
  ["16-bit colour", { type: 2, depth: 16, rows: [[255, 255, 128, 128, 0, 255], [0, 0, 0, 0, 0, 0]] }, [255, 128, 1, 255, ...grey(0)]],
  ["grey", { type: 0, rows: [[7], [200]] }, grey(7, 200)],
  ["grey with a key", { type: 0, chunks: { tRNS: [0, 7] }, rows: [[7], [200]] }, [7, 7, 7, 0, ...grey(200)]],
  ["alpha and a key, which it can't have", { chunks: { tRNS: [0, 1, 0, 2, 0, 3] }, rows: [[1, 2, 3, 4], [5, 6, 7, 8]] }, [1, 2, 3, 4, 5, 6, 7, 8]],
  ["grey and alpha", { type: 4, rows: [[7, 8], [9, 0]] }, [7, 7, 7, 8, 9, 9, 9, 0]],
  ["1-bit grey", { type: 0, depth: 1, width: 3, rows: [[0b10100000], [0b01000000]] }, grey(255, 0, 255, 0, 255, 0)],
  ["4-bit grey", { type: 0, depth: 4, width: 2, rows: [[0x1f], [0x20]] }, grey(17, 255, 34, 0)],
  ["a palette", { type: 3, chunks: { PLTE }, rows: [[1], [0]] }, [4, 5, 6, 255, 1, 2, 3, 255]],
  ["a 2-bit palette with alpha", { type: 3, depth: 2, chunks: { PLTE, tRNS: [200] }, rows: [[0b01000000], [0]] }, [4, 5, 6, 255, 1, 2, 3, 200]],
  ["interlacing", { type: 0, width: 2, interlace: 1, rows: [[1], [2], [3, 4]] }, grey(1, 2, 3, 4)],
])("a PNG of %s is read", (_, parts, rgba) => {
  const picture = decodePicture(png({ height: 2, ...parts }));
  expect({ ...picture, rgba: [...picture.rgba] }).toEqual({ width: parts.width ?? 1, height: parts.height ?? 2, rgba });
});

// prettier-ignore
test.each([
  [new Uint8Array(), "is not a PNG"],
  [Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16, 74, 70, 73, 70), "is not a PNG"],
  [png({}).slice(0, 12), "is a broken PNG"],
  [png({}).slice(0, 45), "is a broken PNG"],
  [png({ height: 2 }), "is a broken PNG"],
  [png({ type: 3, chunks: { PLTE }, rows: [[5]] }), "is a broken PNG"],
  [png({ rows: [Array(100_000).fill(0)] }), "is a broken PNG"],
  [png({ width: 0 }), "has no pixels"],
  [png({ height: 2 ** 31 }), "is more than 4096 pixels wide or high"],
  [png({ type: 3, rows: [[0]] }), "is a broken PNG"],
  [png({ type: 5 }), "is a broken PNG"],
])("a picture that can't be shown says why (%#)", (bytes, reason) => {
  expect(decodePicture(bytes)).toBe(reason);
});

test("a colour profile is never unpacked", () => {
  expect(decodePicture(png({ chunks: { iCCP: [97, 0, 0, 1, 2, 3] } }))).toMatchObject({ width: 1 });
});

test("a picture of fewer pixels than its colour key has samples is read", () => {
  const fault = (name) => readFileSync(new URL(`../faults/${name}`, import.meta.url));
  const { objects } = clean(String(fault("rgb-trns.level.json")), { "rgb-trns.png": fault("rgb-trns.png") });
  expect([...objects[0].kind.look.picture.rgba]).toEqual([0, 255, 0, 255, 255, 0, 255, 0]);
});

const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const FORMS = Object.entries(DEPTHS).flatMap(([type, depths]) =>
  depths.flatMap((depth) => [0, 1].map((interlace) => ({ type: Number(type), depth, interlace }))),
);

test.each(FORMS)("every pixel is right in colour type $type, $depth bits deep, with interlace $interlace", (form) => {
  const { type, depth } = form;
  const pixel = fc.array(fc.nat(2 ** depth - 1), { minLength: CHANNELS[type], maxLength: CHANNELS[type] });
  const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const side = fc.constantFrom(1, 2, 3, 5, 8, 9, 17);
  const pictures = fc.tuple(side, side).chain(([width, height]) => listOf(listOf(pixel, width), height));
  const colorOf = (index) => [index, 255 - index, (7 * index) & 255];
  const byte = (sample) => Math.round((255 * sample) / (2 ** depth - 1));
  const law = fc.property(pictures, fc.nat(4), fc.boolean(), (pixels, filter, hasKey) => {
    const key = pixels[0][0];
    const chunks = {
      ...(type === 3 && { PLTE: Array.from({ length: 2 ** depth }, (_, index) => colorOf(index)).flat() }),
      ...(hasKey && type < 4 && { tRNS: type === 3 ? [9] : key.flatMap((sample) => [sample >> 8, sample & 255]) }),
    };
    const expected = pixels.flat().flatMap((samples) => {
      if (type === 3) return [...colorOf(samples[0]), hasKey && samples[0] === 0 ? 9 : 255];
      const color = [0, 1, 2].map((channel) => byte(samples[samples.length < 3 ? 0 : channel]));
      return [...color, type >= 4 ? byte(samples.at(-1)) : hasKey && String(samples) === String(key) ? 0 : 255];
    });
    expect([...decodePicture(pngOf(pixels, { ...form, filter, chunks })).rgba]).toEqual(expected);
  });
  fc.assert(law, { numRuns: 25 });
});
