import { expect, test } from "vitest";
import { grow } from "../../src/engine/base/geometry";
import { middleOf } from "../../src/engine/games/platformer/explorer";
import { Terrain } from "../../src/engine/games/platformer/terrain";
import { boxOf } from "../../src/engine/physics/body";
import { SKIN } from "../../src/engine/physics/contact";
import { worldOf } from "../support/play";
import { wildLevel } from "./any-level";
import { randomPlay } from "./oracles";
import { LONG, seeds } from "./support";

function faultOf(world, state) {
  const { bounds, walls, space, character } = Terrain.of(world.level);
  const [box, [x, y]] = [boxOf(state), middleOf(state)];
  if (![x, y, state.velocity, state.drift].every(Number.isFinite)) return "is nowhere";
  if (state.outcome !== "running" || state.hook.state === "hooked") return undefined;
  // A cave's player may be put back where a lift or a door now is, so there only what is always solid counts.
  if (!character.isCave && world.isInsideSolid(grow(box, -SKIN), state)) return "is in a solid";
  if (box.left < walls.left - SKIN || box.right > walls.right + SKIN) return "is past a side";
  const isWithin = x > bounds.left && x < bounds.right && y > bounds.bottom;
  return isWithin && !space.isHome([x, y]) ? "has gone through a wall" : undefined;
}

test.each(["platformer", "explorer"])("in a %s, no play leads into a solid or through one", LONG, (mode) => {
  const faults = [];
  for (const seed of seeds(30)) {
    const level = wildLevel(seed, mode);
    const world = worldOf(level);
    let fault;
    const watch = (state) => (fault ??= faultOf(world, state));
    randomPlay(world, { steps: 4000, watch });
    if (fault) faults.push(`${seed} ${fault}`);
  }
  expect(faults).toEqual([]);
});
