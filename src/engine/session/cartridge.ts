// The levels of an exported page, with all that they refer to.
import type { TuneFormat } from "../level/tunes";

/** Where the browser keeps a level's best. */
export interface BestKeys {
  /** Of its game and of how it plays. */
  readonly record: string;
  /** Tells it from the levels of that game which play alike. */
  readonly label: string;
  /** Where versions 2 and 1 of the store may have kept it. */
  readonly version2: string;
  readonly version1: readonly string[];
}

export interface PackedLevel {
  readonly fileName: string;
  /** These two are here so that a level is read only when it is played. */
  readonly name: string;
  readonly ending?: string;
  readonly text: string;
  readonly keys: BestKeys;
  /** Its path. Its text is among the prefab files. */
  readonly gameFile?: string;
  /** By their paths from the level. A picture or a tune is the number of an asset of the page, which levels share. */
  readonly prefabFiles: readonly (readonly [path: string, text: string])[];
  readonly pictures: readonly (readonly [path: string, asset: number])[];
  readonly tune?: { readonly asset: number; readonly format: TuneFormat };
}

export interface Cartridge {
  readonly title: string;
  readonly description: string;
  /** False for a lone level of no named game, which starts at once. */
  readonly opensOnMenu: boolean;
  readonly levels: readonly PackedLevel[];
}
