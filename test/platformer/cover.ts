// The law that every "impossible" rests on: whatever a run does is in the graph.
import { Terrain } from "../../src/engine/games/platformer/terrain";
import { Effort, workOut } from "../../src/engine/solve/core/work";
import { Memory } from "../../src/engine/solve/platformer/memory";
import { Arrivals } from "../../src/engine/solve/platformer/reach/arrivals";
import { feetOf } from "../../src/engine/solve/platformer/reach/conditions";
import { Features } from "../../src/engine/solve/platformer/reach/level/features";
import { copy, randomPlay } from "./oracles";

export const ROUNDING = 2e-6;

export const holds = ({ left, bottom, right, top }, x, y) =>
  x >= left - ROUNDING && x <= right + ROUNDING && y >= bottom - ROUNDING && y <= top + ROUNDING;

/** Areas by a key. The one that answered last is asked first. */
class Areas extends Map {
  add(key, area) {
    if (!this.get(key)?.push(area)) this.set(key, [area]);
  }

  hold(key, x, y) {
    const areas = this.get(key) ?? [];
    const index = areas.findLastIndex((area) => holds(area, x, y));
    if (index >= 0) areas.push(...areas.splice(index, 1));
    return index >= 0;
  }
}

const rowOf = ({ gravity, height }, y) => (Math.floor(y) * 4096 + Math.round(height * 512)) * 2 + Number(gravity > 0);

/** The proof's own flags begin with a null. */
export const conditionOf = ({ gravity, height, flags }) =>
  [gravity, height, flags.filter((flag) => flag[0] !== "\0")].join();

export function graphOf(world, precision, steps, memory = new Memory(), limits = undefined) {
  const [terrain, effort] = [Terrain.of(world.level), new Effort()];
  const graph = memory.graphOf(terrain, new Features(terrain), precision, effort, undefined, limits);
  workOut(graph.explore(), effort, steps);
  return graph;
}

/** The graph, and every box that one of its ticks has ended in. */
function watchedGraphOf(world, precision, steps, limits) {
  const ends = new Areas();
  const { setOff, judge } = Arrivals.prototype;
  let last;
  const noting = (method) =>
    function (box, ...rest) {
      const { left, bottom, right, top, condition } = box;
      const area = { left, bottom, right, top };
      for (let y = Math.floor(bottom - ROUNDING); box !== last && y <= top + ROUNDING; y++)
        ends.add(rowOf(condition, y), area);
      last = box;
      method.call(this, box, ...rest);
    };
  Object.assign(Arrivals.prototype, { setOff: noting(setOff), judge: noting(judge) });
  try {
    return { graph: graphOf(world, precision, steps, undefined, limits), ends };
  } finally {
    Object.assign(Arrivals.prototype, { setOff, judge });
  }
}

/** The first state of random play that the graph lacks, with those before it. It gives nothing if the graph isn't complete. */
export function coverOf(world, precision, { budget, steps, limits }) {
  const { graph, ends } = watchedGraphOf(world, precision, budget, limits);
  if (!graph.isComplete) return undefined;
  const places = new Areas();
  for (const { condition, area, foothold } of graph.places) {
    if (foothold.type !== "death" && foothold.type !== "hook") places.add(conditionOf(condition), area);
    // A cave's player may be sent back there.
    for (
      let y = Math.floor(area.bottom);
      (foothold.type === "point" || foothold.type === "swing") && y <= area.top;
      y++
    )
      ends.add(rowOf(condition, y), area);
  }

  const lackOf = (state, before) => {
    const { outcome, centre, bottom, grounded } = state;
    if (state.hook.state === "hooked" && !limits) return graph.isOpenEnded ? undefined : "a hold for the hook";
    if (outcome === "won") return graph.hasFinish || Terrain.of(world.level).quota < Infinity ? undefined : "a win";
    if (outcome === "died") return undefined;
    const feet = feetOf(bottom, state);
    if (!ends.hold(rowOf(state, feet), centre, feet)) return "the end of a tick";
    const stands = grounded && before?.grounded && conditionOf(before) === conditionOf(state);
    return stands && !places.hold(conditionOf(state), centre, bottom) ? "a place to stand" : undefined;
  };
  let [lack, states] = [undefined, []];
  const watch = (state) => {
    if (lack) return;
    if (states.at(-1)?.tick !== state.tick - 1) states = [];
    lack = lackOf(state, states.at(-1));
    states.push(copy(state));
    // Only a graph with limits follows a swing.
    if (state.hook.state === "hooked" && !limits) state.outcome = "died";
  };
  randomPlay(world, { steps, watch });
  return { lack, states };
}
