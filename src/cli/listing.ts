// The files that a folder or a game file on the command line stands for.
import { existsSync } from "node:fs";
import path from "node:path";
import { type Finding, findingsOf, isError, unreadable } from "../engine/level";
import { GAME_FILE, readGame } from "../engine/read";
import { isSameFile, readText } from "../node/files";
import { filesIn, isLevel, isListedLevel, listLevels } from "../node/folders";
import { partsOf } from "../node/maps";
import { EXIT, Failure } from "./command";
import {
  describe,
  filesAround,
  findingsIn,
  isFolder,
  isGameFile,
  type LevelFile,
  onDisk,
  openFile,
  problemsOf,
} from "./level-files";
import { levelsIn } from "./map-files";

export interface GameOnDisk {
  readonly path: string;
  readonly findings: readonly Finding[];
}

export interface Listing {
  /** Levels, maps, each level of an LDtk project and prefab files, with a game's levels in playing order. */
  readonly files: readonly string[];
  /** Those that are played and exported. A map that is only found beside levels is mostly what they were imported from. */
  readonly played: readonly string[];
  readonly games: readonly GameOnDisk[];
  /** The games' folders. Their levels may read what is in them, wherever the command is run. */
  readonly roots: readonly string[];
}

export function listingOf(operand: string, depth = Infinity): Listing {
  const named = (files: string[]): Listing => ({ files, played: files, games: [], roots: [] });
  if (partsOf(operand).level !== undefined) return named([operand]);
  const isGame = !isFolder(operand) && isGameFile(operand);
  if (!isGame && !isFolder(operand)) return named(levelsIn(operand, []));
  const [games, roots]: [GameOnDisk[], string[]] = [[], []];
  const listed = new Set<string>();
  const levelsOf = (file: string): string[] | undefined => {
    const found = onDisk(file, () => readText(file));
    const [text, files] = ["content" in found ? found.content : "", filesAround(file, roots)];
    const { levels, problems } =
      "content" in found
        ? listLevels(path.dirname(file), text, readGame(text, files), files)
        : { levels: [], problems: [unreadable(found.fault)] };
    games.push({ path: file, findings: findingsOf(problems, text) });
    roots.push(path.dirname(file));
    for (const level of levels ?? []) listed.add(level);
    return levels;
  };
  const folder = isGame ? path.dirname(operand) : operand;
  const found = [...new Set(onDisk(folder, () => filesIn(folder, depth, levelsOf)))];
  const isWanted = found.some(isLevel) ? isLevel : isListedLevel;
  const expanded = found.map((file) => ({ ids: levelsIn(file, roots), isPlayed: listed.has(file) || isWanted(file) }));
  const played = expanded.flatMap(({ ids, isPlayed }) => (isPlayed ? ids : []));
  return { files: expanded.flatMap(({ ids }) => ids), played, games, roots };
}

export function joined(listings: readonly Listing[]): Listing {
  const games = new Map(listings.flatMap(({ games }) => games).map((game) => [path.resolve(game.path), game]));
  const all = (list: "files" | "played"): string[] => [...new Set(listings.flatMap((listing) => listing[list]))];
  return {
    files: all("files"),
    played: all("played"),
    games: [...games.values()],
    roots: listings.flatMap(({ roots }) => roots),
  };
}

/** A level's file, without the warnings that a game of the listing has by itself. */
export function openListed(file: string, { games, roots }: Listing): LevelFile {
  const opened = openFile(file, roots);
  const gameFile = opened.record.gameFile;
  if (gameFile === undefined || !games.some((game) => isSameFile(game.path, path.resolve(opened.path, "..", gameFile))))
    return opened;
  // One error stays, to say why the level has no verdict.
  const cause = opened.reading.problems.find((problem) => problem.elsewhere && isError(problem));
  const problems = opened.reading.problems.filter((problem) => !problem.elsewhere || problem === cause);
  const own = { ...opened, reading: { ...opened.reading, problems } };
  return { ...own, findings: findingsIn(own, problemsOf(own)) };
}

/** Lists the game files' problems on standard error, and fails if one has an error. */
export function requireSound(games: readonly GameOnDisk[]): void {
  for (const game of games) for (const finding of game.findings) console.error(describe(game.path, finding));
  const faulty = games.find(({ findings }) => findings.some(isError));
  if (faulty) throw new Failure(EXIT.badInput, `${faulty.path} can't be played until its errors are mended`);
}

/** With no operand, a command takes the game of the working folder. */
export function orOwnGame(operands: readonly string[], usage: string): readonly string[] {
  if (operands.length > 0) return operands;
  if (existsSync(GAME_FILE)) return [GAME_FILE];
  throw new Failure(EXIT.badCall, `too few arguments, as this folder has no ${GAME_FILE}: eightdot ${usage}`);
}
