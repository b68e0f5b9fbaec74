import fc from "fast-check";
import { NO_FILES } from "../../src/engine/level/files";
import { playable, readLevel } from "../../src/engine/level/read";
import { startRunner } from "../../src/engine/runner/runner";
import { step } from "../../src/engine/runner/step";
import { problemsOf } from "../../src/engine/solve/problems";
import { Solver } from "../../src/engine/solve/solver";
import { worldOf } from "../support/play";

export function finish(work) {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

export function solved(source, experience?) {
  const solver = new Solver(worldOf(source), experience);
  finish(solver.solve());
  return solver;
}

/** Each as its code, the text that it underlines and its message. */
export function problemsIn(level, leastWindow = 3) {
  const text = JSON.stringify(level);
  const { proof } = solved(text);
  return problemsOf(proof, text, leastWindow, true).map(({ code, offset, length, message }) => [
    code,
    text.slice(offset, offset + length),
    message,
  ]);
}

/**
 * The peer of the solver: on every tick every state both presses and waits. Only states that are the same in every
 * field are merged. `visit` gets each state, and ends the search by returning true.
 */
export function explore(world, visit, from = startRunner(world.level)) {
  for (let states = [from]; states.length > 0;) {
    const next = new Map();
    for (const state of states) {
      if (visit(state)) return true;
      for (const button of state.outcome === "running" ? ["up", "pressed"] : []) {
        const { spent, ...runner } = stepped(world, state, button);
        next.set(`${Object.values(runner).join()} ${spentIds(spent)}`, { ...runner, spent });
      }
    }
    states = [...next.values()];
  }
  return false;
}

export function stepped(world, state, button) {
  const runner = { ...state };
  step(world, runner, button);
  return runner;
}

export const spentIds = (spent) => (spent ? [spent.sensor.id, ...spentIds(spent.earlier)] : []);

export const canWin = (world, from?) => explore(world, ({ outcome }) => outcome === "won", from);

const quarters = (min, max) => fc.integer({ min: min * 4, max: max * 4 }).map((count) => count / 4);

const PREFABS = [
  ...["block", "slab", "pillar", "platform", "ramp", "ramp-gentle", "spike", "spike", "spike-hanging", "saw"],
  ...["orb-strong", "orb-weak", "orb-gravity", "pad-weak", "pad-strong", "pad-gravity", "coin", "coin"],
  ...["portal-flip", "portal-mini", "portal-normal-size", "portal-fast", "portal-slow"],
];

const ODDITIES = [
  { shape: "circle", solid: true },
  { size: [2, 0.05], solid: true },
  { shape: "triangle", trigger: { on: "side", do: [{ type: "kill" }] } },
  { size: [0.25, 0.25], trigger: { on: "touch", do: [{ type: "finish" }] } },
  { trigger: { on: "jump", do: [{ type: "collect" }] } },
  { trigger: { on: "touch", do: [{ type: "scale", to: 0.5 }] } },
];

export const anyObject = fc
  .tuple(
    fc.constantFrom(...PREFABS.map((prefab) => ({ prefab })), ...ODDITIES),
    quarters(2, 9),
    fc.oneof(fc.constant(0), quarters(0, 3)),
  )
  .map(([fields, x, y]) => ({ ...fields, at: [x, y] }));

/** Short, fast and heavy, so that the plain search can get through. */
export const anyLevel = fc
  .record({
    speed: fc.constantFrom(9, 12, 13.7),
    physics: fc.constantFrom({ gravity: 112.5, jump: 22.5 }, { gravity: 71.3, jump: 15.1 }),
    pit: fc.tuple(quarters(3, 7), quarters(0, 5)),
    objects: fc.array(anyObject, { minLength: 1, maxLength: 6, size: "max" }),
  })
  .map(({ speed, physics, pit: [from, width], objects }) => ({
    player: { speed },
    physics,
    ground: [
      { from: -1, to: from },
      { from: from + width, to: 13 },
    ],
    objects,
  }))
  .filter((level) => playable(readLevel(JSON.stringify(level), { fileName: "a", files: NO_FILES })) !== undefined);
