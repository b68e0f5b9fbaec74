// A tileset may be declared in the game file, so an edit of one may have two halves.
import type { Operation } from "../../json/edit/perform";
import { defined, type Fields, isFields, valueAt } from "../../json/values";
import type { Tileset } from "../../level/art/tileset";
import { type Palette, paletteSchema } from "../../level/schema/tilesets";
import type { Home } from "../character/tune";
import type { Draft } from "../edit";
import { rewriteValue } from "../fields";

export interface Project extends Draft {
  /** The value of the game file's text. */
  readonly game?: unknown;
}

/** One step to undo. */
export interface ProjectEdit extends Partial<Record<Home, readonly Operation[]>> {
  readonly label: string;
}

/** The canvas doesn't edit prefab files, so a change of their tilesets holds for this level only. */
export const homeOfTileset = ({ level }: Draft, { holder }: Tileset): Home =>
  holder === level.gameFile?.path ? "game" : "level";

/** As it is written in its home, if it is there. */
export function declarationOf(project: Project, tileset: Tileset): Fields | undefined {
  const file = homeOfTileset(project, tileset) === "game" ? project.game : project.data;
  const written = valueAt(file, ["tilesets", tileset.name]);
  return isFields(written) ? written : undefined;
}

/** A field that is undefined is taken out. */
export function changeTileset(project: Project, tileset: Tileset, changes: Fields): Operation[] {
  const [path, written] = [["tilesets", tileset.name], declarationOf(project, tileset)];
  if (written) return rewriteValue(path, written, { ...written, ...changes });
  return [{ type: "set", path, value: defined({ ...tileset.fields, path: tileset.path, ...changes }) }];
}

const writtenPalette = (project: Project, tileset: Tileset): unknown =>
  (declarationOf(project, tileset) ?? tileset.fields).palette ?? {};

export function paletteOf(project: Project, tileset: Tileset): Palette {
  const written = writtenPalette(project, tileset);
  // As it is written, so that unknown keys survive.
  return paletteSchema.safeParse(written).success ? (written as Palette) : {};
}

/** A faulty palette is left alone, as it would be lost. */
export function remember(project: Project, tileset: Tileset, changes: Palette): Omit<ProjectEdit, "label"> {
  if (!paletteSchema.safeParse(writtenPalette(project, tileset)).success) return {};
  const kept = Object.entries({ ...paletteOf(project, tileset), ...changes }).filter(
    ([key, value]) => !(key in changes) || Object.keys(value).length > 0,
  );
  const palette = kept.length > 0 ? Object.fromEntries(kept) : undefined;
  const operations = changeTileset(project, tileset, { palette });
  const own = ["tilesets", tileset.name];
  const parts = [["tilesets"], own, [...own, "palette"], [...own, "palette", "roles"], [...own, "palette", "brushes"]];
  const spreads = operations.length > 0 && palette ? parts.map((path): Operation => ({ type: "spread", path })) : [];
  return { [homeOfTileset(project, tileset)]: [...operations, ...spreads] };
}
