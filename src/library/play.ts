import { quote } from "../engine/base";
import { gameOf, KEY, KEY_NAMES } from "../engine/games";
import { findingsOf } from "../engine/level";
import { World } from "../engine/physics";
import { dataOfProof, LEAST_WINDOW, searchProof } from "../engine/solve";
import { LevelError } from "./level-error";
import { loadedOf } from "./load";
import type { Level, Proof, Run, SolveOptions } from "./types";

/** In milliseconds: how long the search keeps the thread before it lets other work in. */
const SLICE = 30;

/** Proves whether a level can be beaten. It rejects with a `LevelError` for a map that has no start or no goal. */
export async function solve(level: Level, { seconds = 10, margin = true }: SolveOptions = {}): Promise<Proof> {
  const { world, source, map } = loadedOf(level);
  if (!(seconds >= 0)) throw new RangeError(`"seconds" is a number such as 10 or 0.5, not ${quote(seconds)}`);
  if (map?.isProvable === false) throw new LevelError(source.fileName, level.problems);
  // A world counts the work that is done in it, so each search has its own.
  const search = searchProof(new World(world.level, world.rapier), map?.text ?? source.text, LEAST_WINDOW);
  let [left, since] = [1000 * seconds, performance.now()];
  for (const work of margin && search.margin ? [...search.stages, search.margin] : search.stages) {
    while (left >= 0 && !work.next().done) {
      const spent = performance.now() - since;
      if (spent < Math.min(SLICE, left)) continue;
      left -= spent;
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
  }
  const report = search.report(true);
  const problems = findingsOf(map?.problems(report) ?? report.problems, source.text);
  return JSON.parse(JSON.stringify({ ...dataOfProof(search), problems, notes: map?.notes })) as Proof;
}

/** One attempt at a level, to be played tick by tick. */
export function startRun(level: Level): Run {
  const { world } = loadedOf(level);
  const game = gameOf(world.level);
  const actor = game.start(world.level);
  return {
    step(keys = []) {
      const unknown = keys.find((key) => !KEY_NAMES.includes(key));
      if (unknown !== undefined) throw new RangeError(`unknown key ${quote(unknown)}: use ${KEY_NAMES.join(", ")}`);
      if (actor.outcome === "running")
        game.step(
          world,
          actor,
          keys.reduce<number>((held, key) => held | KEY[key], 0),
        );
    },
    get outcome() {
      return actor.outcome;
    },
    get tick() {
      return actor.tick;
    },
    get at() {
      const [x, y] = game.cornerOf(actor);
      return [Number(x.toFixed(6)), Number(y.toFixed(6))] as const;
    },
    get score() {
      return actor.score;
    },
  };
}
