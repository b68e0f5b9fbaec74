import { gameOf } from "../games/games";
import type { Movement } from "../games/shared/game";
import { JsonDocument } from "../json/document";
import { lineFinder } from "../json/lines";
import type { Fields } from "../json/values";
import { type Art, NO_ART } from "../level/art/picture-looks";
import type { LevelFiles } from "../level/files";
import { type Problem, Report } from "../level/problems";
import { prefabFileSchema } from "../level/schema/schema";
import { anyTable, anyTilesets, declarePrefabs, openDocument } from "./document";
import { builtInDeclarations, type Declaration, Prefabs } from "./prefabs";
import { References } from "./references";
import { accept } from "./validate";

const topLevel = prefabFileSchema.extend({ prefabs: anyTable, tilesets: anyTilesets });

interface PrefabFile {
  /** Absent when the text is unreadable. Asked once, when all tilesets are known. */
  readonly declare?: () => Declaration[];
  /** Asked last, as resolving the declarations can add to them. */
  problems(): readonly Problem[];
}

/** Declares its tilesets. */
function openPrefabFile(text: string, referencesFor: (report: Report) => References): PrefabFile {
  const json = new JsonDocument(text);
  const opened = openDocument(json);
  if ("problems" in opened) return { problems: () => opened.problems };
  const report = new Report();
  const { use, ...data } = opened.data;
  if (use !== undefined) {
    report.add("invalid-value", ["use"], 'a prefab file can\'t "use" others: list them all in the level', {
      part: "key",
    });
  }
  const [{ prefabs, tilesets }, references] = [accept(topLevel, data, [], report), referencesFor(report)];
  references.declareTilesets(tilesets);
  return {
    declare: () => declarePrefabs(prefabs, "shared", references, report),
    problems: () => report.problems(json),
  };
}

/** The problems of a `*.prefabs.json` file by itself. Names that it doesn't declare may come from a level. */
export function checkPrefabFile(text: string, files: LevelFiles): readonly Problem[] {
  const file = openPrefabFile(text, (report) => new References(files, report));
  new Prefabs([...builtInDeclarations(), ...(file.declare?.() ?? [])], NO_ART, false);
  return file.problems();
}

/** What a level, or its game file, brings in. */
export interface Use {
  readonly use: readonly string[];
  readonly tilesets: Fields | undefined;
  readonly references: References;
  readonly report: Report;
  /** False if the list may lack files, so that an unknown name proves nothing. */
  readonly isWhole: boolean;
}

export interface Shared {
  /** Whether every file could be read. */
  readonly isWhole: boolean;
  /** The same, of the files that are named. */
  readonly areAllRead: boolean;
  /** The level's final table, from the built-in prefabs, those of the files and its own declarations. */
  prefabsWith(own: readonly Declaration[], art: Art, movement?: Movement): Prefabs;
}

/** Opens the prefab files, and declares all tilesets, as any look may name any of them. */
export function openShared(uses: readonly Use[]): Shared {
  const files = uses.flatMap(({ use, tilesets, references, report }) => {
    const opened = use.map((written, index) => {
      const found = references.text(written, ["use", index]);
      const file = found && openPrefabFile(found.content, (fileReport) => references.within(found.path, fileReport));
      return { written, index, file, report, lineOf: lineFinder(found?.content ?? "") };
    });
    references.declareTilesets(tilesets);
    return opened;
  });
  const areAllRead = files.every(({ file }) => file?.declare) && uses.every(({ report }) => !report.faults("use"));
  const isWhole = areAllRead && uses.every((use) => use.isWhole);
  const prefabsWith: Shared["prefabsWith"] = (own, art, movement) => {
    const declarations = [
      ...builtInDeclarations(movement),
      ...files.flatMap(({ file }) => file?.declare?.() ?? []),
      ...own,
    ];
    const prefabs = new Prefabs(declarations, art, isWhole, movement && gameOf(movement).hasCreatures);
    for (const { written, index, file, report, lineOf } of files) {
      for (const { code, message, offset } of file?.problems() ?? []) {
        const { line, column } = lineOf(offset);
        report.add(code, ["use", index], `in ${written}:${line}:${column}: ${message}`);
      }
    }
    return prefabs;
  };
  return { isWhole, areAllRead, prefabsWith };
}
