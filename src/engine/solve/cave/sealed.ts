// The plainest argument that a cave can't be won. The step sets off no trigger outside the start's space, so it always holds.
import { centreOf } from "../../base/geometry";
import { rangeOf, type Terrain, type Goal } from "../../games/platformer/terrain";

/** "start" is a start in a pocket, and "goal" a diamond or every finish in one. */
export type Obstacle = "no goal" | "start" | "goal";

export interface Seal {
  /** The diamonds and finishes that no open space connects to the start. */
  readonly sealed: readonly Goal[];
  readonly obstacle: Obstacle | undefined;
}

export function sealOf({ level, diamonds, finishes, space }: Terrain): Seal {
  const goals = [...new Map([...diamonds, ...finishes].map((goal) => [goal.id, goal])).values()];
  if (goals.length === 0 && !level.finish) return { sealed: [], obstacle: "no goal" };
  const sealed = goals.filter((goal) => !space.touchesHome(rangeOf(goal)));
  const ids = new Set(sealed.map(({ id }) => id));
  const isSealed = ({ id }: Goal): boolean => ids.has(id);
  if (level.finish || !(finishes.length > 0 ? finishes.every(isSealed) : diamonds.some(isSealed)))
    return { sealed, obstacle: undefined };
  // With most goals on its side, the start is where it was meant to be.
  const isPocket =
    2 * sealed.length >= goals.length && space.isPocketBeside(sealed.map((goal) => centreOf(rangeOf(goal))));
  return { sealed, obstacle: isPocket ? "start" : "goal" };
}
