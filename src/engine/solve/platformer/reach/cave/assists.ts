// Where the helps of games/platformer/moves/assists.ts may put a box. They only add places: the states that they leave
// alone are moved as in any platformer.
import { type Bounds, grow, shift, union } from "../../../../base/geometry";
import { FEEL } from "../../../../games/platformer/character";
import { ACROSS, FOOT_IN } from "../../../../games/platformer/moves/assists";
import { SKIN } from "../../../../physics/contact";
import { type Box, DEEPEST, HAIR, meets, movedTo, within, without } from "../box";
import type { Near } from "../level/chart";
import type { Item } from "../level/items";
import { slipAt } from "./assist-reach";

/** Holds the pieces of lifts' ways that meet `area`. Only a box has corners to be helped round. */
function liftsIn(area: Bounds, { uneven }: Near): Bounds | undefined {
  let all: Bounds | undefined;
  for (const item of uneven) {
    const { creature, thing } = item.feature;
    if (creature && thing.kind.collider.type === "box" && meets(item, area)) all = union(all ?? item, item);
  }
  return all;
}

const mayBeSolid = (area: Bounds, { solids, uneven }: Near): boolean =>
  solids.some((item) => meets(item, area)) || uneven.some((item) => meets(item, area));

/** The states that `slipIn` takes past a wall, of those in `box` that move by `back` to `on`. They have yet to rise. */
export function slipsOf(box: Box, near: Near, back: number, on: number): Box[] {
  const reach = slipAt(Math.max(box.mostSpeed, -box.leastSpeed));
  const slips: Box[] = [];
  for (const wall of near.solids) {
    if (wall.role !== "wall") continue;
    const isOver = box.top >= wall.top - reach && box.bottom <= wall.top;
    const isUnder = box.bottom <= wall.bottom + reach && box.top >= wall.bottom;
    if (!isOver && !isUnder) continue;
    for (const side of [1, -1]) {
      const face = side > 0 ? wall.left : wall.right;
      const isMet =
        side > 0
          ? box.left <= face + DEEPEST && box.right + on >= face - HAIR
          : box.right >= face - DEEPEST && box.left + back <= face + HAIR;
      if (!isMet) continue;
      const [x, doubt] = [face + side * FOOT_IN, SKIN + DEEPEST];
      const at = (y: number): Box => movedTo(box, x - doubt, y - HAIR, x + doubt, y + HAIR);
      const [over, under] = [at(wall.top + SKIN), at(wall.bottom - SKIN)];
      const isStep = box.leastSpeed <= HAIR && box.top >= wall.top - FEEL.stepAssist - HAIR;
      if (isOver && (isStep || mayBeSolid(shift(over, 0, ACROSS), near))) without(over, near.cores, 0, slips);
      if (isUnder && mayBeSolid(shift(under, 0, -ACROSS), near)) without(under, near.cores, 0, slips);
    }
  }
  // Whoever slips past a lift ends up touching it, wherever on its way that is.
  const around = grow(box, Math.max(on, -back) + FOOT_IN, reach);
  const lifts = liftsIn(around, near);
  if (lifts) without(within({ ...box, ...around }, grow(lifts, FOOT_IN, 0)), near.cores, 0, slips);
  return slips;
}

/** The states that `dodge` takes round a corner, of those that pass through `sweep`. Their tick's move is over. */
export function dodgesOf(sweep: Box, near: Near, walls: Bounds, isFalling: boolean, isRising: boolean): Box[] {
  const reach = FEEL.shaftAssist + HAIR;
  const half = sweep.condition.width / 2;
  const dodges: Box[] = [];
  const add = (box: Box): void => {
    if (box.right + SKIN >= walls.left + half && box.left - SKIN <= walls.right - half)
      without(box, near.cores, 0, dodges);
  };
  const passBy = (solid: Item): void => {
    const isOnTop = isFalling && sweep.bottom <= solid.top + HAIR && sweep.top >= solid.top - DEEPEST;
    const isBelow =
      isRising && solid.role === "wall" && sweep.top >= solid.bottom - HAIR && sweep.bottom <= solid.bottom + DEEPEST;
    if ((!isOnTop && !isBelow) || solid.left > sweep.right || solid.right < sweep.left) return;
    for (const side of [-1, 1]) {
      if (side < 0 ? sweep.left > solid.left + reach : sweep.right < solid.right - reach) continue;
      const [x, doubt] = [(side < 0 ? solid.left : solid.right) + side * SKIN, SKIN + DEEPEST];
      const at = (y: number): Box => movedTo(sweep, x - HAIR, y - doubt, x + HAIR, y + doubt);
      if (isBelow) add(at(solid.bottom + FOOT_IN));
      if (!isOnTop) continue;
      const inShaft = at(solid.top - FOOT_IN);
      const across = shift(inShaft, side * ACROSS, 0);
      const isAtSide = across.left - half <= walls.left || across.right + half >= walls.right;
      inShaft.leastDrift = inShaft.mostDrift = 0;
      if (isAtSide || mayBeSolid(across, near)) add(inShaft);
    }
  };
  for (const item of near.solids) if (item.role === "wall") passBy(item);
  for (const item of near.others) if (item.role === "ledge") passBy(item);
  const lifts = liftsIn(sweep, near);
  if (lifts) {
    const [leastDrift, mostDrift] = [Math.min(0, sweep.leastDrift), Math.max(0, sweep.mostDrift)];
    add(within({ ...sweep, ...grow(sweep, reach, FOOT_IN + SKIN), leastDrift, mostDrift }, grow(lifts, 0, FOOT_IN)));
  }
  return dodges;
}
