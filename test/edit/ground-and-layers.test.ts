import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boundsAt } from "../../src/engine/base/geometry.ts";
import { cutGround, drawStrip, stretchStrip, stripEndAt } from "../../src/engine/edit/objects/ground.ts";
import {
  addLayer,
  deleteLayer,
  followLayers,
  renameLayer,
  reorderLayer,
} from "../../src/engine/edit/tiles/layer-edits.ts";
import { dataAfter, draftOf } from "./support.ts";

describe("ground", () => {
  const level = { ground: [{ from: 0, to: 20 }] };

  test("a new strip goes in order, without its defaults", () => {
    expect(dataAfter(level, (draft) => drawStrip(draft, boundsAt(-5, -1, 0.1 + 0.2, 1))).ground).toEqual([
      { from: -5, to: -4.7 },
      ...level.ground,
    ]);
    expect(dataAfter({}, (draft) => drawStrip(draft, boundsAt(1, 1, 2, 3))).ground).toEqual([
      { from: 1, to: 3, top: 4, depth: 3 },
    ]);
  });

  test("drawing over a pit that was cut gives the strip back", () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 99 }), fc.integer({ min: 1, max: 100 }), (from, width) => {
        const pit = boundsAt(from / 10, -1, width / 10, 1);
        const cut = dataAfter(level, (draft) => cutGround(draft, pit));
        expect(cut.ground.reduce((sum, strip) => sum + strip.to - strip.from, 0)).toBeCloseTo(20 - width / 10);
        expect(dataAfter(cut, (draft) => drawStrip(draft, pit))).toEqual(level);
      }),
    );
  });

  test("a cut keeps a strip's other fields on both halves, and drops a strip that it covers", () => {
    const own = { color: "red", mine: 1 };
    const ground = [
      { from: 0, to: 9, ...own },
      { from: 3, to: 4 },
      { from: 0, to: 9, top: 5 },
    ];
    const cut = dataAfter({ ground }, (draft) => cutGround(draft, boundsAt(2, -1, 3, 1)));
    expect(cut.ground).toEqual([{ from: 0, to: 2, ...own }, { from: 5, to: 9, ...own }, ground[2]]);
    expect(dataAfter(cut, (draft) => drawStrip(draft, boundsAt(2, -1, 3, 1))).ground).toHaveLength(4);
  });

  test("an end stretches, but not past the other", () => {
    const end = stripEndAt(draftOf(level).level, [20.1, -0.5], 0.2)!;
    expect(dataAfter(level, (draft) => stretchStrip(draft, end, 25)).ground).toEqual([{ from: 0, to: 25 }]);
    expect(stretchStrip(draftOf(level), end, 0)).toBeUndefined();
  });
});

describe("layers", () => {
  const [a, b] = [{ name: "Tiles", rows: ["#"] }, { rows: ["^"] }];
  const after = (gesture) => dataAfter({ layers: [a, b] }, gesture).layers;

  test("are added, renamed, reordered and deleted", () => {
    expect(after((draft) => addLayer(draft, 1))).toEqual([a, { name: "Tiles 2" }, b]);
    expect(after((draft) => renameLayer(draft, 1, " top "))).toEqual([a, { ...b, name: "top" }]);
    expect(after((draft) => renameLayer(draft, 0, ""))).toEqual([{ rows: ["#"] }, b]);
    expect(after((draft) => reorderLayer(draft, 0, 1))).toEqual([b, a]);
    expect(after((draft) => reorderLayer(draft, 1, 2))).toEqual([a, b]);
    expect(after((draft) => deleteLayer(draft, 0))).toEqual([b]);
  });

  test("are followed through each of those, and through painting", () => {
    expect(followLayers([a, b], [b, a])).toEqual([1, 0]);
    expect(followLayers([a, b], [b])).toEqual([undefined, 0]);
    expect(followLayers([a, b], [{}, { ...a, rows: [] }, b])).toEqual([1, 2]);
    expect(followLayers([a, b], [{ ...a, name: "new" }, { rows: [] }])).toEqual([0, 1]);
  });
});
