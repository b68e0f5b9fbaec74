import fc from "fast-check";
import { expect, test } from "vitest";
import { boundsAt, boundsOverlap, grow } from "../../src/engine/base/geometry.ts";
import { boxOf } from "../../src/engine/edit/boxes.ts";
import { thingsIn } from "../../src/engine/edit/clipboard/paste.ts";
import { fillFrom } from "../../src/engine/edit/surface.ts";
import { cellAt, rectangleOfCells } from "../../src/engine/edit/tiles/cells.ts";
import { destinationOf } from "../../src/engine/edit/tiles/layer-choice.ts";
import { newTileSurface, tileEraser, tileSurface } from "../../src/engine/edit/tiles/tile-surface.ts";
import { formatLevel } from "../../src/engine/json/edit/format.ts";
import { dataAfter, draftOf, textAfter } from "./support.ts";

const prefabs = { slick: { solid: true, size: [1, 2] }, lava: { color: "red" }, mote: { motion: { type: "fly" } } };
const cave = (...layers) => ({ mode: "explorer", prefabs, layers });
const [ROCK, GRASS] = [{ rows: ["#"] }, { legend: { ",": "grass" }, rows: [","] }];
const destinations = (data, names, chosen = "objects") =>
  names.split(" ").map((prefab) => destinationOf(draftOf(data).level, { prefab }, chosen));

test.each(["objects", 0, 1])("in a cave each prefab finds its layer, whichever was chosen last (%s)", (chosen) => {
  const where = (names) => [...new Set(destinations(cave(GRASS, ROCK), names, chosen))];
  expect(where("rock water web slick")).toEqual([1]);
  expect(where("grass moss lava")).toEqual([0]);
  expect(where("bat fish spider mote diamond exit tree")).toEqual(["objects"]);
});

test("terrain takes an empty layer, or makes one in the same edit", () => {
  expect(destinations(cave(ROCK, {}), "rock grass")).toEqual([0, 1]);
  expect(destinations(cave(ROCK, {}), "rock", 1)).toEqual([1]);
  expect(destinations(cave(), "rock grass")).toEqual([{ name: "terrain" }, { name: "accents" }]);
  const text = textAfter(formatLevel({ mode: "explorer" }), (draft) => {
    const surface = newTileSurface(draft, { name: "terrain" }, (layer) =>
      tileSurface(draft.level, layer, { prefab: "web" }, [0, 0]),
    );
    return surface.paint([cellAt(surface, [3.5, 5])]).gesture(draft);
  });
  expect(text).toBe(formatLevel({ mode: "explorer", layers: [{ name: "terrain", at: [3, 4], rows: ["|"] }] }));
});

test("a runner's prefabs stay on the chosen layer, unless they are larger than its cells", () => {
  expect(destinations({ layers: [ROCK] }, "block spike saw")).toEqual(["objects", "objects", "objects"]);
  expect(destinations({ layers: [ROCK] }, "block spike saw portal-up", 0)).toEqual([0, 0, "objects", "objects"]);
});

const filled = (data, prefab, start) =>
  dataAfter(data, (draft) => {
    const surface = tileSurface(draft.level, draft.level.layers.at(-1), { prefab }, [0, 0]);
    return surface.paint(fillFrom(surface, start, draft.level.bounds, boundsAt(0, 0, 3, 3))).gesture(draft);
  }).layers.at(-1).rows;

test("water fills its basin up to the clicked row, past a web, and rock fills the whole room", () => {
  const room = { rows: ["########", "#      #", "#  | # #", "#  | # #", "## ### #", "########"] };
  const water = ["########", "#      #", "#  | # #", "#~~|~# #", "##~### #", "########"];
  expect(filled(cave(room), "water", [1, 2])).toEqual(water);
  expect(filled(cave(room), "rock", [1, 2]).join("")).not.toContain(" ");
  expect(filled(cave(room, {}), "water", [1, 2])).toEqual(["~~~~", " ~"]);
});

test("tiles that are larger than a cell are laid side by side, around the pointer, and erased where they show", () => {
  const brushes = fc.record({
    prefab: fc.constantFrom("saw", "saw-large", "platform", "portal-up"),
    flip: fc.constantFrom(undefined, "x", "xy"),
    angle: fc.constantFrom(0, 90),
  });
  const point = fc.tuple(...[0, 1].map(() => fc.integer({ min: -5, max: 5 }).map((whole) => whole + 0.4)));
  const paint = (data, surfaceOf, from, to) =>
    dataAfter(data, (draft) => {
      const surface = surfaceOf(draft.level, draft.level.layers[0]);
      return surface.paint(rectangleOfCells(cellAt(surface, from), cellAt(surface, to))).gesture(draft);
    });
  const boxesOf = (data) => thingsIn(draftOf(data).level).map(boxOf);
  fc.assert(
    fc.property(brushes, point, point, (brush, from, to) => {
      const surfaceAt = (start) => (level, layer) => tileSurface(level, layer, brush, start);
      const once = paint({ layers: [{}] }, surfaceAt(from), from, to);
      expect(boxesOf(once).some((box) => boundsOverlap(grow(box, 1), boundsAt(...from, 0.1, 0.1)))).toBe(true);
      const boxes = boxesOf(paint(once, surfaceAt(to), to, from));
      for (const box of boxes) expect(boxes.filter((other) => boundsOverlap(box, other))).toHaveLength(1);
    }),
    { numRuns: 40 },
  );
  const saw = { layers: [{ legend: { o: "saw" }, rows: ["o"] }] };
  expect(boxesOf(paint(saw, tileEraser, [1.5, 1.5], [1.5, 1.5]))).toEqual([]);
});
