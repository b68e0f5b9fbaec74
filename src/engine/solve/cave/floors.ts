// Whether a cave has a floor that the search has yet to stand on. With none, no further move can lead to a pit.
import { type Bounds, TOUCH } from "../../base/geometry";
import { isClear, middleOf } from "../../games/platformer/explorer";
import { toGrid } from "../../games/platformer/moves/assists";
import { COLUMN } from "../../games/platformer/terrain";
import { colliderBounds, forEachThing } from "../../level/things";
import { boxOf } from "../../physics/body";
import { SKIN } from "../../physics/contact";
import { COSTS } from "../../physics/creatures";
import type { Work } from "../core/work";
import type { MoveGraph } from "./move-graph";
import { Playthrough } from "./playthrough";

/** Off the grid of columns the player rests anywhere, so there it always may have. */
export function* hasStrangeFloor(graph: MoveGraph): Work<boolean> {
  const { searchSpace } = graph;
  const { world, terrain, effort } = searchSpace;
  const { walls, origin, space, hasSlopes } = terrain;
  const isOnGrid = (x: number): boolean => toGrid(x - origin[0], COLUMN) === 0;
  if (hasSlopes || Math.abs(world.level.player.kind.size[0] - COLUMN) > TOUCH) return true;
  const solids: Bounds[] = [{ ...walls, top: walls.bottom }];
  forEachThing(world.level, (thing) => thing.kind.solid && solids.push(colliderBounds(thing)));
  const standing = new Playthrough(searchSpace, searchSpace.start());
  const { state } = standing;
  for (const { left, right, top } of solids) {
    if (!isOnGrid(left) || !isOnGrid(right)) return true;
    for (let x = left + COLUMN / 2; x < right; x += COLUMN) {
      [state.centre, state.bottom] = [x, top + SKIN];
      const isFloor = space.isHome(middleOf(state)) && isClear(world, terrain, boxOf(state), state);
      if (isFloor && !graph.placeOf(standing)) return true;
      effort.countLooks(4 * COSTS.find);
      if (effort.isPauseDue) yield;
    }
  }
  return false;
}
