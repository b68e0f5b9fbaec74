// A tile layer as it is written.
import { cached } from "../../base/cache";
import { gameOf } from "../../games/games";
import { type Fields, isFields } from "../../json/values";
import { layerSchema } from "../../level/schema/schema";
import type { Draft } from "../edit";
import type { Cell } from "./cells";

export function writtenLayers({ data }: Draft): readonly unknown[] {
  return Array.isArray(data.layers) ? data.layers : [];
}

export function writtenLayer(draft: Draft, index: number): Fields {
  const layer = writtenLayers(draft)[index];
  return isFields(layer) ? layer : {};
}

/** What is drawn of such a layer is not what is written, so painting on it could lose something. */
export function isFaulty(draft: Draft, index: number): boolean {
  return !layerSchema.safeParse(writtenLayers(draft)[index]).success;
}

/** From top to bottom. */
export function linesOf(draft: Draft, index: number): readonly string[] {
  const { rows } = writtenLayer(draft, index);
  return Array.isArray(rows) && rows.every((row) => typeof row === "string") ? rows : [];
}

/** The mode's legend, and the layer's own over it. */
export function legendOf(draft: Draft, index: number): Fields {
  const { legend } = writtenLayer(draft, index);
  return { ...gameOf(draft.level).defaults.legend, ...(isFields(legend) ? legend : {}) };
}

/** Finds the character that is written in a cell. */
export function charactersOf(draft: Draft, index: number): (cell: Cell) => string {
  const lines = linesOf(draft, index);
  const rows = new Map<number, string[]>();
  return ([column, row]) => {
    const characters = cached(rows, row, () => Array.from(lines[lines.length - 1 - row] ?? ""));
    return characters[column] ?? " ";
  };
}
