import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import { describe, expect, test } from "vitest";
import { blue, green, red, toCss } from "../../src/engine/base/color";
import { boundsAt, grow, overlaps } from "../../src/engine/base/geometry";
import { BACKGROUND, toLines } from "../../src/engine/draw/escapes";
import { drawThing } from "../../src/engine/draw/scene";
import { BUILT_INS } from "../../src/engine/games/built-ins";
import { stillOf } from "../../src/engine/session/still";
import { kindOf } from "../level/support";
import { SHIPPED } from "../runner/shipped";
import { worldOf } from "../support/play";
import { dotsOf } from "../support/terminal";
import { cellsOf, pixelsOf } from "./support";

extend([a11y]);

const NAMES = Object.keys(BUILT_INS.runner);
const drawn = (fields, seconds = 0) => drawThing({ kind: kindOf(fields), x: 2, y: 2 }, seconds);

test.each([
  [80, 10],
  [125, 13],
  [200, 50],
])("without colour, no two of the runner's prefabs look alike at %d×%d", (columns, rows) => {
  for (const at of [
    [6, 0],
    [7, 1],
    [6.5, 0.5],
  ]) {
    const pictures = new Map();
    for (const prefab of ["nothing", ...NAMES]) {
      const world = worldOf({ ground: [{ from: -12, to: 40 }], objects: prefab === "nothing" ? [] : [{ prefab, at }] });
      const lines = stillOf(world, [], 0, { columns, rows }, { renderer: "braille", depth: "none" });
      const picture = lines.slice(1).join("\n");
      expect(pictures.get(picture), `${prefab} at ${at}`).toBeUndefined();
      pictures.set(picture, prefab);
    }
  }
});

describe("colours", () => {
  const builtIns = Object.keys({ ...BUILT_INS.runner, ...BUILT_INS.explorer }).map((prefab) => [
    prefab,
    kindOf({ prefab }),
  ]);
  const grounds = SHIPPED.flatMap(({ fileName, level }) => level.ground.map(({ kind }) => [fileName, kind]));
  const kinds = [...builtIns, ...grounds];
  const asDots = (color) => cellsOf([{ type: "box", bounds: boundsAt(0, 0, 8, 8), color }], 1).colors[0];
  const chromaOf = (color) =>
    Math.max(red(color), green(color), blue(color)) - Math.min(red(color), green(color), blue(color));
  const hueOf = (color) => colord(toCss(color)).hue();

  test("keep their hue and strength as dots", () => {
    for (const [name, { color }] of kinds.filter(([, { look }]) => look.type !== "glyphs")) {
      const shift = Math.abs(hueOf(asDots(color)) - hueOf(color));
      expect(Math.min(shift, 360 - shift), name).toBeLessThanOrEqual(20);
      expect(chromaOf(asDots(color)), name).toBeGreaterThanOrEqual(0.9 * chromaOf(color));
    }
  });

  test("clear 4.5:1 against the background, as dots and as characters or blocks", () => {
    for (const [name, { color }] of kinds) {
      for (const shown of [color, asDots(color)]) {
        expect(colord(toCss(shown)).contrast(toCss(BACKGROUND)), name).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
});

const HAZARDS = NAMES.filter((name) => BUILT_INS.runner[name].trigger?.do[0].type === "kill");

test.each(HAZARDS)("what is seen of a %s is what kills, to a dot or two", (prefab) => {
  const { collider, size, spin } = kindOf({ prefab });
  const teeth = spin ? size[0] / 8 : 0;
  for (const zoom of [4, 6, 10, 34]) {
    for (const seconds of [0, 0.05, 0.11, 0.17]) {
      const dots = dotsOf(toLines(cellsOf(drawn({ prefab }, seconds), zoom), "none"));
      const isOn = (column, row) => dots[row]?.[column] === "#";
      const wrong = dots.flatMap((line, row) =>
        Array.from(line).flatMap((_, column) => {
          const dot = boundsAt(column / zoom, 8 - (row + 1) / zoom, 1 / zoom, 1 / zoom);
          const kills = (margin) => overlaps(grow(dot, margin), collider, 2, 2);
          if (isOn(column, row)) return kills(teeth + 1 / zoom) ? [] : [`harmless ${column},${row}`];
          // The rim is what the player meets. A saw's hub is a hole.
          const isHub = spin && Math.hypot(dot.left - 2 - size[0] / 2, dot.bottom - 2 - size[1] / 2) < size[0] / 4;
          const isNearDots = [-2, -1, 0, 1, 2].some((x) => [-2, -1, 0, 1, 2].some((y) => isOn(column + x, row + y)));
          return kills(-0.49 / zoom) && !isHub && !isNearDots ? [`unseen ${column},${row}`] : [];
        }),
      );
      expect(wrong, `zoom ${zoom}`).toEqual([]);
    }
  }
});

describe("a drawing", () => {
  const shapes = (parts, mark) => ({ size: [4, 4], look: { type: "shapes", parts, mark } });
  const count = ({ data }) => data.filter(Boolean).length;

  test.each(["box", "circle", "triangle"])("of a hollow %s has a closed line around a hole", (shape) => {
    for (const [zoom, angle] of [
      [4, 0],
      [6, 20],
      [20, 77],
    ]) {
      const { data, width } = pixelsOf(drawn({ ...shapes([{ shape, hollow: true }]), angle }), zoom);
      const hole = new Set([4 * zoom * width + 4 * zoom]);
      for (const at of hole) {
        for (const next of [at - 1, at + 1, at - width, at + width]) if (data[next] === 0) hole.add(next);
      }
      expect(hole.has(0)).toBe(false);
      expect(hole.size).toBeGreaterThan(4 * zoom ** 2);
    }
  });

  test("fills a hollow part that is too small for a hole", () => {
    expect(count(pixelsOf(drawn(shapes([{ shape: "circle", size: [0.01, 0.01], hollow: true }])), 4))).toBe(1);
  });

  test("has its fine parts from 10 dots to a unit", () => {
    const list = drawn(shapes([{ fine: true }]));
    expect([8, 10].map((zoom) => count(pixelsOf(list, zoom)))).toEqual([0, 1600]);
  });

  test("spins its parts, and flips its mark", () => {
    const [part, mark] = drawn({ ...shapes([{ shape: "ramp" }], "↑>"), spin: 90, flip: "xy" }, 2);
    expect(part.points.toSorted()).toEqual([
      [2, 2],
      [6, 2],
      [6, 6],
    ]);
    expect(mark.rows).toEqual(["<↓"]);
  });
});
