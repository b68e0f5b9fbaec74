// Where a level has looks from a sheet.
import { isFields, type Path, valueAt } from "../../json/values";
import type { Layer } from "../../level/level";
import { POSES } from "../../level/schema/character";
import { DEFAULTS } from "../../level/schema/defaults";
import { autoLook, tileLook } from "../../level/schema/tilesets";
import { isSheetLook, type SheetLook, sortedText } from "../brush";
import type { Draft } from "../edit";
import { kindsOn } from "../tiles/layer-choice";
import { entriesOf } from "../tiles/legend";
import { writtenLayer } from "../tiles/tile-text";

export interface Use {
  /** Of the look. */
  readonly path: Path;
  readonly look: SheetLook;
}

export interface LegendUse extends Use {
  readonly layer: Layer;
  readonly character: string;
}

/** The same for looks of the same tiles, however fast or large they are drawn. */
export function keyOfLook(look: SheetLook): string {
  if (look.type === "tile") return `${look.tileset} ${look.frames.join()}`;
  const { tileset, layout, first, tiles = {} } = { ...DEFAULTS.auto, ...look };
  return sortedText([tileset, Object.keys(tiles).length > 0 ? tiles : [layout, first]]);
}

export function soundLook(written: unknown): SheetLook | undefined {
  if (!isSheetLook(written)) return undefined;
  return (written.type === "tile" ? tileLook : autoLook).safeParse(written).success ? written : undefined;
}

function usesAt(data: unknown, path: Path): Use[] {
  const look = soundLook(valueAt(data, path));
  return look ? [{ path, look }] : [];
}

export function usesInLegends(draft: Draft): LegendUse[] {
  return draft.level.layers.flatMap((layer) => {
    const { legend } = writtenLayer(draft, layer.index);
    return Object.keys(isFields(legend) ? legend : {}).flatMap((character) =>
      usesAt(draft.data, ["layers", layer.index, "legend", character, "look"]).map((use) => ({
        ...use,
        layer,
        character,
      })),
    );
  });
}

/** Characters that are painted, and have their look from a prefab. Their `path` is where an own look would go. */
export function inheritedUses(draft: Draft): LegendUse[] {
  return draft.level.layers.flatMap((layer) => {
    const painted = new Set(kindsOn(layer));
    return [...entriesOf(draft, layer.index)].flatMap(([character, { prefab, look: own }]) => {
      const kind = own === undefined && layer.tiles.get(character)?.kind;
      const look = kind && painted.has(kind) && draft.level.prefabs.get(prefab ?? "")?.fields.look;
      return isSheetLook(look)
        ? { path: ["layers", layer.index, "legend", character, "look"], look, layer, character }
        : [];
    });
  });
}

export function usesIn(data: unknown, list: "objects" | "ground" | "prefabs"): Use[] {
  const entries = valueAt(data, [list]);
  const steps = Array.isArray(entries) ? [...entries.keys()] : Object.keys(isFields(entries) ? entries : {});
  return steps.flatMap((step) => usesAt(data, [list, step, "look"]));
}

/** In a level, or in a game file. */
export function usesByPlayer(file: unknown): Use[] {
  return [["look"], ...POSES.map((pose) => ["looks", pose])].flatMap((path) => usesAt(file, ["player", ...path]));
}

export function allUses(draft: Draft): Use[] {
  const lists = (["objects", "ground", "prefabs"] as const).flatMap((list) => usesIn(draft.data, list));
  return [...usesInLegends(draft), ...lists, ...usesByPlayer(draft.data)];
}
