// Adding, renaming, ordering and deleting tile layers.
import { gameOf } from "../../games/games";
import { applyOperations } from "../../json/edit/operations";
import type { Operation } from "../../json/edit/perform";
import { isFields, isSameValue, valueAt } from "../../json/values";
import type { Layer, Level } from "../../level/level";
import { DEFAULTS } from "../../level/schema/defaults";
import type { AuthoredLayer } from "../../level/schema/schema";
import type { Draft, Edit } from "../edit";
import { writtenLayers } from "./tile-text";

/** What the editor calls it. */
export function nameOfLayer(level: Level, index: number): string {
  const name = level.layers[index]?.name ?? "";
  return name.trim() === "" ? `Layer ${index + 1}` : name;
}

function editOf(label: string, operation: Operation): Edit {
  return { label, operations: [operation], selection: [] };
}

export function addLayer({ level }: Draft, index: number): Edit {
  const name = freeName(level, "Tiles");
  return editOf(`Add layer ${name}`, { type: "insert", path: ["layers", index], value: { name } });
}

function freeName({ layers }: Level, wish: string): string {
  const names = new Set(layers.map((layer) => layer.name));
  let name = wish;
  for (let number = 2; names.has(name); number++) name = `${wish} ${number}`;
  return name;
}

export interface AddedLayer {
  /** The level as it is with the layer, still empty. */
  readonly draft: Draft;
  readonly layer: Layer;
  /** Adds the layer as `operations` on it leave it. In one piece, it is laid out as a full one. */
  readonly insertion: (operations: readonly Operation[]) => Operation;
}

export type LayerLook = Pick<AuthoredLayer, "parallax" | "repeat" | "opacity" | "front">;

/** The fields that say how it is drawn, but for those at their defaults. */
export function lookOfLayer({ parallax, repeats, opacity = 1, isFront }: Partial<Layer>): LayerLook {
  return {
    ...(parallax && { parallax: [parallax[0], parallax[1]] }),
    ...(repeats && { repeat: true }),
    ...(opacity !== 1 && { opacity }),
    ...(isFront && { front: true }),
  };
}

/** A layer in front of the others, for an edit that goes on to fill it. */
export function withNewLayer({ data, level }: Draft, wish: Partial<Layer>): AddedLayer {
  const usual = { ...DEFAULTS.layer, cell: gameOf(level).defaults.cell };
  const { at = usual.at, cell = usual.cell, parallax, repeats = false, opacity = 1, isFront = false } = wish;
  const [index, name] = [level.layers.length, freeName(level, wish.name ?? "Tiles")];
  const value = {
    name,
    ...(!isSameValue(at, usual.at) && { at }),
    ...(!isSameValue(cell, usual.cell) && { cell }),
    ...lookOfLayer(wish),
  };
  const path = ["layers", index];
  const layer: Layer = { index, name, at, cell, parallax, repeats, opacity, isFront, tiles: new Map(), rows: [] };
  const draft = {
    data: applyOperations(data, [{ type: "insert", path, value }]),
    level: { ...level, layers: [...level.layers, layer] },
  };
  return {
    draft,
    layer,
    insertion: (operations) => ({
      type: "insert",
      path,
      value: valueAt(applyOperations(draft.data, operations), path),
    }),
  };
}

/** An empty name takes the field out. */
export function renameLayer(draft: Draft, index: number, typed: string): Edit | undefined {
  const [layer, name, path] = [writtenLayers(draft)[index], typed.trim(), ["layers", index, "name"]];
  if (!isFields(layer) || name === (layer.name ?? "")) return undefined;
  const label = `Rename layer ${nameOfLayer(draft.level, index)}`;
  return editOf(label, name === "" ? { type: "remove", path } : { type: "set", path, value: name });
}

export function reorderLayer({ level }: Draft, index: number, to: number): Edit | undefined {
  if (index === to || !level.layers[index] || !level.layers[to]) return undefined;
  const label = `${to > index ? "Raise" : "Lower"} layer ${nameOfLayer(level, index)}`;
  return editOf(label, { type: "move", path: ["layers", index], to });
}

export function deleteLayer({ level }: Draft, index: number): Edit | undefined {
  if (!level.layers[index]) return undefined;
  return editOf(`Delete layer ${nameOfLayer(level, index)}`, { type: "remove", path: ["layers", index] });
}

/** Where each layer of `before` is in `after`. The file holds no ids, so it goes by content, name and place in turn. */
export function followLayers(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  const places: (number | undefined)[] = before.map(() => undefined);
  const clues: ((layer: unknown, index: number) => unknown)[] = [
    (layer) => JSON.stringify(layer),
    (layer) => (isFields(layer) ? layer.name : undefined),
    (_, index) => (before.length === after.length ? index : undefined),
  ];
  for (const clueOf of clues) {
    const candidates = after.map(clueOf);
    before.map(clueOf).forEach((clue, index) => {
      const place = candidates.findIndex((other, at) => other === clue && !places.includes(at));
      if (clue !== undefined && place >= 0) places[index] ??= place;
    });
  }
  return places;
}
