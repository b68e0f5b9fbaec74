// What a change of the character's figures does to the level, and to its game file.
import { applyOperations } from "../../json/edit/operations";
import type { Operation } from "../../json/edit/perform";
import { type Fields, valueAt } from "../../json/values";
import type { LevelFiles } from "../../level/files";
import type { Level } from "../../level/level";
import { isError } from "../../level/problems";
import { readLevel } from "../../read/read";
import type { Draft } from "../edit";
import { rewriteValue } from "../fields";
import { type FigureName, FIGURES, type Figures, figuresOf } from "./figures";

/** The file that a figure is written to. */
export type Home = "level" | "game";

/** The other way to give the same jump. */
const RIVALS: Partial<Record<FigureName, FigureName>> = { jump: "jumpHeight", jumpHeight: "jump" };

/** Where `file` gives the figure, in one way or the other. */
function pathIn(file: unknown, name: FigureName): readonly string[] | undefined {
  const paths = [name, RIVALS[name] ?? name].map((each) => FIGURES[each].path.slice(0, 2) as string[]);
  return paths.find((path) => valueAt(file, path) !== undefined);
}

/** A level's own figure would hide a change of the game's. */
export const homeOf = ({ data, level }: Draft, name: FigureName, wish: Home): Home =>
  level.gameFile?.suitsLevel && !pathIn(data, name) ? wish : "level";

/** `game` is the value of the game file's text. */
export function tune(draft: Draft, values: Partial<Figures>, wish: Home, game?: unknown): Record<Home, Operation[]> {
  const { data, level } = draft;
  const operationsOn = (home: Home, file: unknown): Operation[] =>
    (Object.keys(values) as FigureName[])
      .filter((name) => homeOf(draft, name, wish) === home)
      .flatMap((name) => write(file, name, { ...figuresOf(level), ...values }));
  return { level: operationsOn("level", data), game: operationsOn("game", game) };
}

function write(file: unknown, name: FigureName, figures: Figures): Operation[] {
  const [section, key] = FIGURES[name].path;
  const written = pathIn(file, name);
  const value = key === "size" ? [figures.width, figures.height] : figures[name];
  if (!written || written[1] === key) return rewriteValue([section, key], valueAt(file, [section, key]), value);
  return [
    { type: "rename", path: written, key },
    { type: "set", path: [section, key], value },
  ];
}

/** The character with these figures, in a level that holds nothing else, or why it can't have them. */
export function tuned(draft: Draft, values: Partial<Figures>, files: LevelFiles): Level | string {
  const { player, physics } = draft.data;
  const read = (fields: Fields): ReturnType<typeof readLevel> =>
    readLevel(JSON.stringify({ mode: draft.level.mode, ...fields }), { fileName: "", files });
  const old = read({ player, physics }).problems.map(({ message }) => message);
  const { level, problems } = read(
    applyOperations({ player: player ?? {}, physics: physics ?? {} }, tune(draft, values, "level").level),
  );
  const fault = problems.find((problem) => isError(problem) && !old.includes(problem.message));
  return fault?.message ?? level ?? draft.level;
}
