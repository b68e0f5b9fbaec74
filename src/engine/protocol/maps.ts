// What a map's preview and the extension say to each other, besides what any canvas does.
import type { Point } from "../base/geometry";
import type { Taking } from "../convert/maps/account";
import type { Level } from "../level/level";
import type { Problem } from "../level/problems";

export interface RoleRow extends Taking {
  /** Whether `roles` has its key. */
  readonly isGiven: boolean;
  readonly isDoubtful: boolean;
}

export interface MapAccount {
  readonly rows: readonly RoleRow[];
  readonly notes: readonly string[];
}

export interface MapState {
  /** Those of an LDtk project, and the one that is shown. */
  readonly levels: readonly string[];
  readonly level?: string;
  /** Why the last save can't be shown. */
  readonly fault?: string;
  /** Of the picture that is shown. */
  readonly account?: MapAccount;
}

/** Its range and its line are in the map's own text. */
export type MapProblem = Problem & { readonly line: number };

/** What the game file is to say of its maps. A key with no `role` is taken out of `roles`. */
export type Ruling =
  | { readonly key: string; readonly role?: string }
  | { readonly finish: NonNullable<Level["finish"]> }
  | { readonly start: Point };

export type MapToExtension =
  | { readonly type: "rule"; readonly ruling: Ruling }
  | { readonly type: "showLevel"; readonly name: string }
  | { readonly type: "showGameFile" }
  | { readonly type: "importMap" };

export type MapToWebview =
  | { readonly type: "map"; readonly map: MapState }
  | { readonly type: "mapProblems"; readonly problems: readonly MapProblem[] };
