import { gameOf } from "../games/games";
import type { Movement } from "../games/shared/game";
import { JsonDocument } from "../json/document";
import { lineFinder } from "../json/lines";
import type { LevelFiles } from "../level/files";
import { type Problem, Report } from "../level/problems";
import { prefabFileSchema } from "../level/schema/schema";
import { anyTable, declarePrefabs, openDocument } from "./document";
import { builtInDeclarations, type Declaration, Prefabs } from "./prefabs";
import { References } from "./references";
import { accept } from "./validate";

const topLevel = prefabFileSchema.extend({ prefabs: anyTable });

interface PrefabFile {
  /** Absent when the text is unreadable. */
  readonly declarations?: readonly Declaration[];
  /** Asked last, as resolving the declarations can add to them. */
  problems(): readonly Problem[];
}

function openPrefabFile(text: string, references: (report: Report) => References): PrefabFile {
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
  const { prefabs } = accept(topLevel, data, [], report);
  const declarations = declarePrefabs(prefabs, "shared", references(report), report);
  return { declarations, problems: () => report.problems(json) };
}

/** The problems of a `*.prefabs.json` file by itself. Names that it doesn't declare may come from a level. */
export function checkPrefabFile(text: string, files: LevelFiles): readonly Problem[] {
  const file = openPrefabFile(text, (report) => new References(files, report));
  new Prefabs([...builtInDeclarations(), ...(file.declarations ?? [])], () => undefined, false);
  return file.problems();
}

/** The `use` of a level, or of its game file. */
export interface Use {
  readonly use: readonly string[];
  readonly references: References;
  readonly report: Report;
  /** False if the list may lack files, so that an unknown name proves nothing. */
  readonly isWhole: boolean;
}

/** The level's final table, from the built-in prefabs, the files in `uses` and its own declarations. */
export function gatherPrefabs(
  uses: readonly Use[],
  own: readonly Declaration[],
  { pictureAt }: References,
  movement?: Movement,
): Prefabs {
  const shared = uses.flatMap(({ use, references, report }) =>
    use.map((written, index) => {
      const found = references.text(written, ["use", index]);
      const file = found && openPrefabFile(found.content, (fileReport) => references.within(found.path, fileReport));
      return { written, index, file, report, lineOf: lineFinder(found?.content ?? "") };
    }),
  );
  const complete =
    uses.every(({ isWhole, report }) => isWhole && !report.faults("use")) &&
    shared.every(({ file }) => file?.declarations);
  const declarations = [
    ...builtInDeclarations(movement),
    ...shared.flatMap(({ file }) => file?.declarations ?? []),
    ...own,
  ];
  const prefabs = new Prefabs(declarations, pictureAt, complete, movement && gameOf(movement).hasCreatures);
  for (const { written, index, file, report, lineOf } of shared) {
    for (const { code, message, offset } of file?.problems() ?? []) {
      const { line, column } = lineOf(offset);
      report.add(code, ["use", index], `in ${written}:${line}:${column}: ${message}`);
    }
  }
  return prefabs;
}
