// What the side bar lists: each game with its levels, as they are now and as they were before its numbers changed.
import path from "node:path";
import * as vscode from "vscode";
import { lineFinder } from "../../engine/json";
import { isError } from "../../engine/level";
import type { Change, GameCard, LevelRow } from "../../engine/protocol";
import { LEVEL_SUFFIX } from "../../engine/read";
import { unchecked } from "../../engine/solve";
import { activeLevel } from "../editor/beside";
import { findGameFiles, findLevels } from "../find-levels";
import { isGameFile, isLevel } from "../levels";
import { fileOf, levelNameOf } from "../maps/uris";
import { WorkspaceFiles } from "../workspace-files";
import { changesOf } from "./changes";
import { byPath, type Game, gameAt, holds } from "./games";
import { type Entrant, entrantAt } from "./subjects";
import { type Question, standingOf, type Survey } from "./survey";

interface Row {
  readonly uri: vscode.Uri;
  /** Absent until it has been read. */
  readonly now?: Entrant;
  readonly before?: Entrant;
}

interface Card extends Game {
  readonly changes: readonly Change[];
  readonly rows: Row[];
  readonly unlisted: readonly vscode.Uri[];
}

/** Each level takes several trips to the window, which is slow to answer while a game plays in it. */
const READ_AT_ONCE = 8;

export class Board {
  private cards: readonly Card[] = [];
  private found?: { readonly gameFiles: Promise<vscode.Uri[]>; games?: Game[]; levels?: Promise<vscode.Uri[]> };
  /** By game file, the version that changes are told against: the first that was seen with no error. */
  private readonly baselines = new Map<string, Game>();
  /** By level. An entry goes when the level changes, or a file that it refers to. */
  private readonly read = new Map<string, Row>();
  private generation = 0;

  constructor(private readonly survey: Survey) {}

  /** Tells whether the board rests on a file or a folder that has changed. */
  forget(changed: vscode.Uri, cameOrWent: boolean): boolean {
    const restsOn = (uri: vscode.Uri, { record }: Pick<Entrant, "record"> = {}): boolean =>
      `${fileOf(uri).toString()}/`.startsWith(`${changed.toString()}/`) ||
      (!!record && new WorkspaceFiles(fileOf(uri)).refersTo(record, changed));
    const stale = [...this.read].filter(([, { uri, now, before }]) => restsOn(uri, now) || restsOn(uri, before));
    for (const [id] of stale) this.read.delete(id);
    // A save of an LDtk project may add a level, or rename one.
    const isProject = (level: vscode.Uri): boolean => /\.ldtk$/i.test(changed.path) && restsOn(level);
    const isOfGame =
      isGameFile(changed) ||
      (this.found?.games ?? []).some((game) => restsOn(game.uri, game) || game.listed?.some(isProject));
    if (cameOrWent) this.found = undefined;
    else if (isOfGame && this.found) this.found.games = undefined;
    // A level may be being read at this moment.
    const isChanged = cameOrWent || isOfGame || stale.length > 0 || (isLevel(changed) && this.baselines.size > 0);
    if (isChanged) this.generation++;
    return isChanged;
  }

  /** Starts afresh the changes of a game file, or of those in a folder. */
  accept(id: string): void {
    const games = [...this.baselines.keys()].filter((game) => `${game}/`.startsWith(`${id}/`));
    if (games.length === 0) return;
    for (const game of games) this.baselines.delete(game);
    this.read.clear();
  }

  /** Finds and reads the game files alone, which is all that a hidden view needs. */
  async findGames(): Promise<Game[]> {
    const found = (this.found ??= { gameFiles: findGameFiles() });
    const gameFiles = await found.gameFiles;
    // Searches can overtake each other.
    if (found !== this.found) return this.findGames();
    const games = (found.games ??= gameFiles.toSorted(byPath).map(gameAt));
    for (const game of games) {
      const id = game.uri.toString();
      if (!this.baselines.has(id) && game.problems.every((problem) => problem.code === "no-match" || !isError(problem)))
        this.baselines.set(id, game);
    }
    return games;
  }

  /** Reads the levels too, after `listed` has been told that their names are known. Gives false if a later change has overtaken it. */
  async update(listed: () => void): Promise<boolean> {
    const generation = ++this.generation;
    const games = await this.findGames();
    const all = games.length === 0 ? [] : await (this.found ? (this.found.levels ??= findLevels()) : findLevels());
    if (generation !== this.generation) return false;
    const shown = new Map(this.cards.flatMap(({ rows }) => rows).map((row) => [row.uri.toString(), row]));
    this.cards = games.map((game) => {
      const own = all.filter((uri) => nearestOf(games, uri) === game).sort(byPath);
      const uris = game.listed ?? own;
      const baseline = this.baselines.get(game.uri.toString());
      const isReadable = game.problems.every(({ code }) => code !== "syntax");
      const changes = baseline && isReadable ? changesOf(baseline.game, game.game) : [];
      const ids = new Set(uris.map(String));
      const rows = uris.map((uri) => this.read.get(uri.toString()) ?? shown.get(uri.toString()) ?? { uri });
      return { ...game, changes, rows, unlisted: own.filter((uri) => !ids.has(uri.toString())) };
    });
    listed();
    for (const { uri: gameFile, changes, rows } of this.cards) {
      const baseline = changes.length > 0 ? this.baselines.get(gameFile.toString()) : undefined;
      const readRow = async ({ uri }: Row): Promise<Row> => {
        const known = this.read.get(uri.toString());
        if (known) return known;
        const [now, before] = await Promise.all([entrantAt(uri), baseline && entrantAt(uri, baseline)]);
        return { uri, now, before };
      };
      for (let first = 0; first < rows.length; first += READ_AT_ONCE) {
        const some = await Promise.all(rows.slice(first, first + READ_AT_ONCE).map(readRow));
        if (generation !== this.generation) return false;
        for (const row of some) this.read.set(row.uri.toString(), row);
        rows.splice(first, some.length, ...some);
      }
    }
    return true;
  }

  /** The open level first, and the levels as they were last. */
  get questions(): Question[] {
    const open = activeLevel()?.toString();
    const rows = this.cards.flatMap((card) => card.rows);
    const inOrder = rows.toSorted((a, b) => Number(b.uri.toString() === open) - Number(a.uri.toString() === open));
    return (["now", "before"] as const).flatMap((when) =>
      inOrder.flatMap(({ [when]: entrant }) =>
        entrant && "key" in entrant ? { key: entrant.key, subject: entrant.subject, wantsMargin: when === "now" } : [],
      ),
    );
  }

  get shown(): GameCard[] {
    const open = activeLevel()?.toString();
    return this.cards.map(({ uri, text, game, problems, changes, rows, unlisted }) => {
      const folder = path.posix.dirname(uri.path);
      const rowOf = ({ uri: level, now, before }: Row): LevelRow => ({
        id: level.toString(),
        name: now?.name ?? levelNameOf(level) ?? path.posix.basename(level.path, LEVEL_SUFFIX),
        path: path.posix.relative(folder, level.path),
        isOpen: level.toString() === open,
        // A verdict on an outdated text is none.
        now: now && this.read.get(level.toString())?.now === now ? this.standingOf(now) : undefined,
        before: this.standingOf(before),
      });
      const error = problems.find(isError);
      return {
        id: uri.toString(),
        name: game.name ?? path.posix.basename(folder),
        error: error && { message: error.message, line: lineFinder(text)(error.offset).line },
        changes,
        levels: rows.map(rowOf),
        unlisted: unlisted.map((level) => rowOf({ uri: level })),
      };
    });
  }

  private standingOf(entrant: Entrant | undefined): LevelRow["now"] {
    return entrant && ("key" in entrant ? this.survey.of(entrant.key) : standingOf(unchecked(entrant.refusal)));
  }
}

function nearestOf(games: readonly Game[], level: vscode.Uri): Game | undefined {
  return games.filter(({ uri }) => holds(uri, level)).sort((a, b) => b.uri.path.length - a.uri.path.length)[0];
}
