// Where the helps of games/platformer/moves/assists.ts may put a box. They only add places: the states that they leave
// alone are moved as in any platformer.
import { type Bounds, grow, shift, union } from "../../../../base/geometry";
import { FEEL } from "../../../../games/platformer/character";
import { ACROSS, FOOT_IN } from "../../../../games/platformer/moves/assists";
import { isWall } from "../../../../level/things";
import { SKIN } from "../../../../physics/contact";
import { type Box, DEEPEST, HAIR, meets, movedTo, within, without } from "../box";
import type { Near } from "../level/chart";
import type { Posture } from "../conditions";
import type { Feature } from "../level/feature";
import type { Item } from "../level/items";
import { slipAt } from "./assist-reach";

/** Where the player touches a lift's top or its underside, on the pieces of its way that meet `area`. */
function edgesOfLifts(
  area: Bounds,
  { uneven }: Near,
  side: "top" | "bottom",
  { height }: Posture,
): Map<Feature, Bounds> {
  const edges = new Map<Feature, Bounds>();
  for (const item of uneven) {
    const { feature, role } = item;
    // Only a box has corners to be helped round.
    if (!feature.creature || feature.thing.kind.collider.type !== "box") continue;
    if (role !== (side === "top" ? "rough" : "jostle")) continue;
    const thickness = side === "top" ? 0 : feature.bounds.top - feature.bounds.bottom + height;
    const edge = {
      left: item.left - FOOT_IN,
      bottom: item.bottom,
      right: item.right + FOOT_IN,
      top: item.top - thickness,
    };
    if (meets(edge, area)) edges.set(feature, union(edges.get(feature) ?? edge, edge));
  }
  return edges;
}

const mayBeSolid = (area: Bounds, { solids, uneven }: Near, but?: Feature): boolean =>
  solids.some((item) => meets(item, area)) || uneven.some((item) => item.feature !== but && meets(item, area));

/** The part of `edge` that `box` gets to when it is moved across by up to `by`, and up by `least` to `most`. */
function along(box: Box, edge: Bounds, by: number, least: number, most: number): Box[] {
  const moved = movedTo(box, box.left - by, box.bottom + least, box.right + by, box.top + most);
  return meets(moved, edge) ? [within(moved, edge)] : [];
}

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
  const run = Math.max(on, -back) + FOOT_IN;
  const around = grow(box, run, reach);
  for (const [lift, edge] of edgesOfLifts(around, near, "top", box.condition)) {
    if (!isWall(lift.thing.kind)) continue;
    const tunnels = along(box, edge, run, 0, reach).filter((over) => mayBeSolid(shift(over, 0, ACROSS), near, lift));
    const steps = box.leastSpeed <= HAIR ? along(box, edge, run, 0, FEEL.stepAssist + HAIR) : [];
    for (const over of tunnels.length > 0 ? tunnels : steps) without(over, near.cores, 0, slips);
  }
  for (const [lift, edge] of edgesOfLifts(around, near, "bottom", box.condition)) {
    for (const under of along(box, edge, run, -reach, 0))
      if (mayBeSolid(shift(under, 0, -ACROSS), near, lift)) without(under, near.cores, 0, slips);
  }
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
  const drop = (box: Box): void => {
    box.leastDrift = box.mostDrift = 0;
    add(box);
  };
  const isBesideSolid = (across: Bounds, but?: Feature): boolean =>
    across.left - half <= walls.left || across.right + half >= walls.right || mayBeSolid(across, near, but);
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
      if (isBesideSolid(shift(inShaft, side * ACROSS, 0))) drop(inShaft);
    }
  };
  for (const item of near.solids) if (item.role === "wall") passBy(item);
  for (const item of near.others) if (item.role === "ledge") passBy(item);
  for (const [lift, edge] of isFalling ? edgesOfLifts(sweep, near, "top", sweep.condition) : []) {
    for (const inShaft of along(sweep, shift(edge, 0, -FOOT_IN), reach, -FOOT_IN, SKIN - FOOT_IN))
      if (isBesideSolid(grow(inShaft, ACROSS, 0), lift)) drop(inShaft);
  }
  for (const edge of isRising ? edgesOfLifts(sweep, near, "bottom", sweep.condition).values() : [])
    along(sweep, shift(edge, 0, FOOT_IN), reach, FOOT_IN - SKIN, FOOT_IN).forEach(add);
  return dodges;
}
