import { cornerOf, startExplorer } from "../../src/engine/games/platformer/explorer";
import { stepExplorer } from "../../src/engine/games/platformer/step";
import { KEY, routeOf } from "../../src/engine/games/shared/keys";
import { stillOf } from "../../src/engine/session/still";
import { copyExplorer } from "../../src/engine/solve/cave/playthrough";
import { worldOf } from "../support/play";

const THINGS = { d: "diamond", F: "fish", e: "exit" };

/** A cave from a drawing, in which `p` is the start, `d` a diamond, `e` an exit and `F` a fish in water. */
export function cave(drawing, objects = [], more = {}) {
  const rows = Array.isArray(drawing) ? drawing : drawing.trim().split(/\n\s*/);
  const all = (characters) =>
    rows.flatMap((row, index) =>
      [...row].flatMap((character, x) =>
        characters.includes(character) ? [[character, [x, 2 * (rows.length - 1 - index)]]] : [],
      ),
    );
  return {
    mode: "explorer",
    player: { at: all("p")[0][1] },
    layers: [{ rows: rows.map((row) => row.replace(/[pde.]/g, " ").replaceAll("F", "~")) }],
    objects: [...all("dFe").map(([character, at]) => ({ prefab: THINGS[character], at })), ...objects],
    ...more,
  };
}

export const times = (count, row) => Array.from({ length: count }, () => row);

const keysOf = (names) => names.split(" ").reduce((keys, name) => keys | (KEY[name] ?? 0), 0);

/** Plays through the real step. `hold("right jump", 5)` holds keys for some ticks, or until a test holds. */
export function explore(level) {
  const world = worldOf(level);
  const state = startExplorer(world.level);
  const states = [copyExplorer(state)];
  const inputs = [];
  const game = {
    world,
    state,
    states,
    get at() {
      return cornerOf(state).map((value) => Number(value.toFixed(6)) + 0);
    },
    hold(names, until) {
      inputs.push([state.tick + 1, keysOf(names)]);
      for (let ticks = 0; typeof until === "number" ? ticks < until : !until(state); ticks++) {
        if (state.outcome !== "running") break;
        if (ticks > 5000) throw new Error(`Still holding "${names}", at ${game.at}.`);
        stepExplorer(world, state, keysOf(names));
        states.push(copyExplorer(state));
      }
      return game;
    },
    throwHook: (names = "") => game.hold(`${names} hook`, 1).hold("", ({ hook }) => hook.state !== "outbound"),
    /** The picture's rows, without the status line. */
    screen: (columns = 40, rows = 15) =>
      stillOf(world, routeOf(inputs), state.tick, { columns, rows }, { renderer: "braille", depth: "none" }).slice(1),
  };
  return game;
}
