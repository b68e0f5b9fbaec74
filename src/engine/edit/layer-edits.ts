// Adding, renaming, ordering and deleting tile layers.
import type { Level } from "../level/level";
import { isFields } from "../level/parse";
import type { Operation } from "../text/operations";
import type { Draft, Edit } from "./edit";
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
  const names = new Set(level.layers.map((layer) => layer.name));
  let name = "Tiles";
  for (let number = 2; names.has(name); number++) name = `Tiles ${number}`;
  return editOf(`Add layer ${name}`, { type: "insert", path: ["layers", index], value: { name } });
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
