// The levels of an exported page, with all that they refer to. Bytes are in base 64.
import type { TuneFormat } from "../level/tunes";

export interface PackedLevel {
  readonly fileName: string;
  readonly text: string;
  /** Where the browser keeps its best, and where version 1 of that store may have. */
  readonly keys: { readonly best: string; readonly version1: readonly string[] };
  /** Its path. Its text is among the prefab files. */
  readonly gameFile?: string;
  /** By their paths from the level. A picture or a tune is an index into `assets`, which levels share. */
  readonly prefabFiles: readonly (readonly [path: string, text: string])[];
  readonly pictures: readonly (readonly [path: string, asset: number])[];
  readonly tune?: { readonly asset: number; readonly format: TuneFormat };
}

export interface Cartridge {
  readonly levels: readonly PackedLevel[];
  readonly assets: readonly string[];
}
