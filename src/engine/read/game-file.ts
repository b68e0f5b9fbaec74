// `eightdot.json`: what it gives the levels below it, and its own problems.
import { quote } from "../base/quote";
import { JsonDocument } from "../json/document";
import { applyEdits } from "../json/edit/differences";
import { editText } from "../json/edit/edit-text";
import type { Operation } from "../json/edit/perform";
import { lineFinder } from "../json/lines";
import type { Fields } from "../json/values";
import { NO_ART } from "../level/art/picture-looks";
import type { FileRecord, LevelFiles } from "../level/files";
import type { GameFile } from "../level/level";
import { isError, type Problem, Report } from "../level/problems";
import { type AuthoredGame, gameFileSchema } from "../level/schema/game-file";
import type { Mode } from "../level/schema/schema";
import { checkJump, readPhysics } from "./character";
import { anyTilesets, openDocument } from "./document";
import { checkIdleSettings } from "./idle-fields";
import { openShared } from "./prefab-files";
import { Prefabs } from "./prefabs";
import { FAULTS, References } from "./references";
import { nearestName, offer } from "./suggest";
import { accept } from "./validate";

export const GAME_FILE = "eightdot.json";

export interface GameReading {
  /** The fields that are right. Of a text that can't be read, those that can be made out. */
  readonly game: Omit<AuthoredGame, "tilesets"> & { readonly tilesets?: Fields | undefined };
  /** The text's value as it was written. Absent when it can't be read. */
  readonly data?: Fields;
  readonly problems: readonly Problem[];
}

const topLevel = gameFileSchema.extend({ tilesets: anyTilesets });

interface OpenGame extends Omit<GameReading, "problems"> {
  readonly report: Report;
  /** Asked last, as following the file's paths can add to them. */
  problems(): readonly Problem[];
}

function openGame(text: string): OpenGame {
  const [json, report] = [new JsonDocument(text), new Report()];
  const opened = openDocument(json);
  if ("problems" in opened) {
    // While a number is half typed, a canvas keeps its mode and its prefabs.
    const isTooMuch = opened.problems.some(({ code }) => code === "over-limit");
    const game = isTooMuch ? {} : accept(topLevel, json.root?.value, [], new Report());
    return { game, report, problems: () => opened.problems };
  }
  const game = accept(topLevel, opened.data, [], report);
  checkJump(game.physics ?? {}, report);
  return { game, data: opened.data, report, problems: () => report.problems(json) };
}

/** Its fields, as far as they are right. */
export const skimGame = (text: string): GameReading["game"] => openGame(text).game;

/** A game file by itself. `files` are those around it. Whether its `levels` match anything is for a host to find. */
export function readGame(text: string, files: LevelFiles): GameReading {
  const opened = openGame(text);
  const { game, data, report } = opened;
  const references = new References(files, report);
  const shared = openShared([{ use: game.use ?? [], tilesets: game.tilesets, references, report, isWhole: false }]);
  references.withPictures(game.player);
  checkRoles(game, shared.prefabsWith([], NO_ART), shared.areAllRead, references, report);
  if (game.mode && data) {
    checkIdleSettings(game.mode, game, report);
    if (game.physics?.jumpHeight !== undefined) readPhysics([game.physics], game.mode, 1, report);
  }
  return { game, data, problems: opened.problems() };
}

/** `isWhole` says that all prefabs are known. */
function checkRoles(
  { roles = {} }: GameReading["game"],
  { table }: Prefabs,
  isWhole: boolean,
  references: References,
  report: Report,
): void {
  for (const [key, role] of Object.entries(roles)) {
    const [name, at] =
      typeof role === "string"
        ? [role, ["roles", key]]
        : [references.withPicture(role, ["roles", key]).prefab, ["roles", key, "prefab"]];
    const words = typeof role === "string" ? ["start", "scenery"] : [];
    if (!isWhole || typeof name !== "string" || table.has(name) || words.includes(name)) continue;
    const suggestion = nearestName(name, [...words, ...table.keys()]);
    const cure = offer(suggestion) ?? ': give a prefab\'s name, fields in braces, "start" or "scenery"';
    report.add("unknown-prefab", at, `unknown prefab ${quote(name)}${cure}`, { suggestion });
  }
}

/** The game file as one level meets it. */
export interface LevelsGame extends Omit<OpenGame, "problems"> {
  /** From the level's folder. */
  readonly path: string;
  readonly references: References;
  /** Makes the file's problems the level's, so that no level is played or proven on other numbers than were written. */
  relay(): void;
}

export function gameAbove(files: LevelFiles, references: References, levelsReport: Report): LevelsGame | undefined {
  const path = files.gameFile?.();
  if (path === undefined) return undefined;
  const found = files.text(path);
  const text = "content" in found ? found.content : "";
  const opened = openGame(text);
  const data = "content" in found ? opened.data : undefined;
  const relay = (): void => {
    if ("fault" in found) {
      const cause = found.fault === "missing" ? "can't be read" : FAULTS[found.fault];
      levelsReport.add("missing-file", ["mode"], `the game file ${path} ${cause}`, {
        elsewhere: { path, line: 1, column: 1 },
      });
    }
    const lineOf = lineFinder(text);
    for (const problem of opened.problems()) {
      const { code, message, offset } = problem;
      const { line, column } = lineOf(offset);
      // The field keeps the checks that rest on it from speaking of a level that nobody wrote.
      const field = data || !isError(problem) ? problem.path.slice(0, 1) : ["mode"];
      levelsReport.add(code, field, `in ${path}:${line}:${column}: ${message}`, { elsewhere: { path, line, column } });
    }
  };
  return { ...opened, data, path, references: references.within(path, opened.report), relay };
}

/** A file that names no mode is for levels of any. */
export function gameFileFor(levelsMode: Mode, { path, game, references }: LevelsGame): GameFile {
  const { name, description, ending, mode, finish, background, roles } = game;
  const suitsLevel = (mode ?? levelsMode) === levelsMode;
  const { player = {}, physics = {} } = suitsLevel ? game : {};
  const pictured = references.withPictures(player);
  return { path, name, description, ending, mode, finish, background, roles, suitsLevel, player: pictured, physics };
}

/** The files of a level, as they would be after `operations` on its game file. */
export function withGameEdited(record: FileRecord, operations: readonly Operation[]): FileRecord {
  const text = record.text.map(([path, found]): FileRecord["text"][number] =>
    path === record.gameFile && "content" in found
      ? [path, { content: applyEdits(found.content, editText(found.content, operations)) }]
      : [path, found],
  );
  return { ...record, text };
}
