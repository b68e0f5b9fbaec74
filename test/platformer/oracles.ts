// Two peers of the solver, which know nothing of a level but the real step.
import { EXPLORER_STATE, startExplorer } from "../../src/engine/games/platformer/explorer";
import { stepExplorer } from "../../src/engine/games/platformer/step";
import { KEY } from "../../src/engine/games/shared/keys";
import { copierOf } from "../../src/engine/level/mechanics/state";
import { Dice } from "./dice";

export const copy = copierOf(EXPLORER_STATE);

const spentOf = (spent) => (spent ? [spent.sensor, ...spentOf(spent.earlier)] : []);

/** Plays on from states, and notes the first win and all that was collected. A node is a state with the keys that led to it. */
class Witness {
  steps = 0;
  /** The inputs of a win. */
  win;
  /** By the id of each thing that was collected, inputs that do so. */
  taken = new Map();

  constructor(world, watch) {
    Object.assign(this, { world, watch });
  }

  after(earlier, keys, ticks) {
    const state = copy(earlier.state);
    const node = { state, keys, tick: state.tick + 1, earlier };
    for (let tick = 0; tick < ticks && state.outcome === "running"; tick++, this.steps++) {
      stepExplorer(this.world, state, keys);
      this.watch?.(state);
    }
    if (state.collected > earlier.state.collected) {
      for (const { id, trigger } of spentOf(state.spent))
        if (!this.taken.has(id) && trigger.do.some(({ type }) => type === "collect"))
          this.taken.set(id, inputsTo(node));
    }
    if (state.outcome === "won") this.win ??= inputsTo(node);
    return node;
  }
}

function inputsTo(last) {
  const inputs = [];
  for (let node = last; node.earlier; node = node.earlier) inputs.push([node.tick, node.keys]);
  return inputs.reverse();
}

const FIELDS = Object.keys(EXPLORER_STATE).filter((name) => EXPLORER_STATE[name].matters && name !== "tick");

/** The tick counts only for where it puts the creatures. */
function keyOf({ creatures }, state) {
  const { spent, hook, slope, movingGuards } = state;
  const lists = {
    spent: spentOf(spent).map(({ id, trigger }) => `${id}/${trigger.do.map(({ type }) => type)}`),
    hook: Object.values(hook),
    slope: slope && [slope.normalX, slope.normalY],
    movingGuards: movingGuards.map(({ id }) => id),
  };
  const phases = creatures.all.map(({ flight }) => flight?.phaseOf(state.tick));
  return [...FIELDS.map((name) => lists[name] ?? state[name]), phases].join(" ");
}

function choicesIn({ player }) {
  const axes = [
    [0, KEY.right, KEY.left],
    [0, KEY.jump],
    [0, KEY.up, KEY.down],
    player.dash > 0 ? [0, KEY.dash] : [0],
    player.hook ? [0, KEY.hook] : [0],
  ];
  return axes.reduce((all, axis) => axis.flatMap((key) => all.map((keys) => keys | key)));
}

/** Every choice of keys for each `stride` ticks, breadth first. Only states that are the same in every field merge. */
export function plainSearch(world, { from = startExplorer(world.level), steps = 20_000, stride = 1, watch } = {}) {
  const witness = new Witness(world, watch);
  const [nodes, seen, choices] = [[{ state: from }], new Set(), choicesIn(world.level)];
  for (const node of nodes) {
    if (witness.steps > steps) break;
    for (const keys of choices) {
      const next = witness.after(node, keys, stride);
      const key = keyOf(world, next.state);
      if (next.state.outcome === "running" && !seen.has(key)) nodes.push(next);
      seen.add(key);
    }
  }
  return witness;
}

/** Keys that stick, in short runs that each start from a cell that has had little play. */
export function randomPlay(world, { from = startExplorer(world.level), steps = 20_000, seed = 1, watch } = {}) {
  const [witness, dice] = [new Witness(world, watch), new Dice(seed)];
  const { dash, hook } = world.level.player;
  const odds = Object.entries({ jump: 0.6, up: 0.2, down: 0.08, dash: dash > 0 ? 0.15 : 0, hook: hook ? 0.1 : 0 });
  const cells = [{ node: { state: from }, runs: 0 }];
  const known = new Map();
  const note = (node) => {
    const { centre, bottom, grounded, flags, gravity, factor, height, collected } = node.state;
    const key = [Math.floor(centre), Math.floor(bottom), grounded, flags, gravity, factor, height, collected].join();
    const cell = known.get(key);
    if (!cell) known.set(key, cells[cells.push({ node, runs: grounded ? 0 : 2 }) - 1]);
    else if (dice.chance(0.1)) cell.node = node;
  };
  while (witness.steps < steps) {
    const lately = () => cells[dice.whole(Math.max(0, cells.length - dice.pick(20, 200, Infinity)), cells.length - 1)];
    const cell = [lately(), lately(), lately()].reduce((best, other) => (other.runs < best.runs ? other : best));
    cell.runs++;
    let [node, side] = [cell.node, dice.pick(KEY.left, KEY.right, KEY.right)];
    for (let turns = dice.whole(2, 10); turns > 0 && node.state.outcome === "running"; turns--) {
      if (dice.chance(0.25)) side = dice.pick(0, KEY.left, KEY.right);
      const keys = odds.reduce((all, [name, share]) => (dice.chance(share) ? all | KEY[name] : all), side);
      if (keys & node.state.held & KEY.jump && dice.chance(0.5)) node = witness.after(node, keys & ~KEY.jump, 1);
      node = witness.after(node, keys, dice.whole(1, dice.pick(3, 12, 30)));
      if (node.state.outcome === "running") note(node);
    }
  }
  return witness;
}
