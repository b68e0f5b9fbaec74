// The levels that a folder holds, and those that a game file lists.
import { accessSync, constants, type Dirent, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { Minimatch } from "minimatch";
import { byFileName, quote } from "../engine/base";
import { GRID_SUFFIX } from "../engine/convert";
import { type Problem, Report, resolvePath } from "../engine/level";
import { GAME_FILE, type GameReading, LEVEL_SUFFIX, nearestName, offer, PREFABS_SUFFIX } from "../engine/read";
import type { DiskFiles } from "./files";
import { isFoundMap } from "./maps";

export const hasSuffix = (file: string, suffix: string): boolean => file.toLowerCase().endsWith(suffix);

export const isLevel = (file: string): boolean => hasSuffix(file, LEVEL_SUFFIX);
/** A game may list a level under any name. */
export const isListedLevel = (file: string): boolean => !hasSuffix(file, PREFABS_SUFFIX);
const isGame = (entry: Dirent): boolean => entry.name === GAME_FILE && !entry.isDirectory();

/**
 * The levels, maps and prefab files in a folder and below it, by name. Hidden folders and dependencies are left out.
 * `standIn` may give other files for a folder that has a game file.
 */
export function filesIn(
  folder: string,
  depth = Infinity,
  standIn?: (gameFile: string) => string[] | undefined,
  takesGrids = false,
): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => byFileName(a.name, b.name));
  const listed = entries.some(isGame) ? standIn?.(path.join(folder, GAME_FILE)) : undefined;
  return (
    listed ??
    entries.flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
      if (entry.isDirectory())
        return depth > 0 && isReadableFolder(file) ? filesIn(file, depth - 1, standIn, takesGrids) : [];
      const isWanted = isLevel(file) || hasSuffix(file, PREFABS_SUFFIX) || isFoundMap(file);
      return isWanted || (takesGrids && GRID_SUFFIX.test(file)) ? [file] : [];
    })
  );
}

function isReadableFolder(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}

export interface GameLevels {
  /** In playing order. Absent if the game has no `levels`. */
  readonly levels?: string[];
  /** All of the game file's, in the order of its text. */
  readonly problems: readonly Problem[];
}

/** `files` are those around the game file, which is in `folder`. A level that is named outright has that entry's place. */
export function listLevels(folder: string, text: string, reading: GameReading, files: DiskFiles): GameLevels {
  const [entries, report] = [reading.game.levels, new Report()];
  const levels = new Set<string>();
  for (const [index, entry] of (entries ?? []).entries()) {
    const isLeftOut = entry.startsWith("!");
    const found = match(folder, isLeftOut ? entry.slice(1) : entry, files);
    if ("fault" in found) {
      const { fault, suggestion } = found;
      const [at, name] = [["levels", index], quote(entry)];
      if (fault === "outside")
        report.add("outside-workspace", at, `${name} leaves the workspace: give a path within it, from this file`);
      else if (!isLeftOut) {
        const cure =
          offer(suggestion) ?? `: paths start from this file, and a glob finds only *${LEVEL_SUFFIX} files and maps`;
        report.add("no-match", at, `${name} matches no level${cure}`, { suggestion });
      }
      continue;
    }
    if (isLeftOut || found.isNamed) for (const level of found.levels) levels.delete(level);
    if (!isLeftOut) for (const level of found.levels) levels.add(level);
  }
  if (entries && levels.size === 0 && report.total === 0)
    report.add("no-match", ["levels"], `"levels" lists no level: add one, such as "levels/*${LEVEL_SUFFIX}"`);
  const problems = [...reading.problems, ...(reading.data ? report.problems(text) : [])];
  return { levels: entries && [...levels], problems: problems.sort((a, b) => a.offset - b.offset) };
}

type Match = { levels: string[]; isNamed: boolean } | { fault: "outside" | "missing"; suggestion?: string };

function match(folder: string, entry: string, files: DiskFiles): Match {
  const written = resolvePath(entry, "");
  const isOutside = (relative: string): boolean => {
    const found = files.find(relative);
    return "fault" in found && found.fault === "outside";
  };
  if (written === undefined || isOutside(written)) return { fault: "outside" };
  const named = path.join(folder, written);
  const isOther = path.basename(named) === GAME_FILE || hasSuffix(named, PREFABS_SUFFIX);
  if ("content" in files.find(written) && !isOther) return { levels: [named], isNamed: true };

  // A folder that is there is no glob, whatever brackets its name has.
  const steps = path.posix.normalize(written).split("/").filter(Boolean);
  const plain = steps.findIndex((_, index) => !isReadableFolder(path.join(folder, ...steps.slice(0, index + 1))));
  const [base, glob] =
    plain < 0 ? [steps.join("/"), "**"] : [steps.slice(0, plain).join("/"), steps.slice(plain).join("/")];
  if (isOutside(base)) return { fault: "outside" };
  const start = path.join(folder, base);
  const relative = (from: string, file: string): string => path.relative(from, file).replaceAll(path.sep, "/");
  const depth = glob.includes("**") ? Infinity : glob.split("/").length - 1;
  const near = isReadableFolder(start)
    ? filesIn(start, depth, undefined, GRID_SUFFIX.test(glob)).filter(isListedLevel)
    : [];
  const matcher = new Minimatch(glob, { noext: true, nocomment: true, nonegate: true });
  const levels = near.filter((file) => matcher.match(relative(start, file)));
  if (levels.some((file) => isOutside(relative(folder, file)))) return { fault: "outside" };
  if (levels.length > 0) return { levels, isNamed: false };
  const names = near.map((file) => relative(folder, file));
  const suggestion = matcher.hasMagic()
    ? undefined
    : (names.find((name) => name === written + LEVEL_SUFFIX) ?? nearestName(written, names));
  return { fault: "missing", suggestion };
}
