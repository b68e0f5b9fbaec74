// A bat's path, drawn as a trail of dots from a B, through stars.
import { Unimportable } from "../source";

export type Cell = readonly [column: number, row: number];

// prettier-ignore
const [STRAIGHT, SLANTED]: readonly [Cell[], Cell[]] = [[[1, 0], [-1, 0], [0, 1], [0, -1]], [[1, 1], [1, -1], [-1, 1], [-1, -1]]];

/** Takes the trail from `start` out of `grid` with `clear`, and gives its waypoints. */
export function followTrail(grid: readonly (readonly string[])[], start: Cell, clear: (cell: Cell) => void): Cell[] {
  const around = ([column, row]: Cell, ways: readonly Cell[]): Cell[] =>
    ways
      .map(([across, down]): Cell => [column + across, row + down])
      .filter(([x, y]) => /^[.*]$/.test(grid[y]?.[x] ?? ""));
  const refuse = ([column, row]: Cell): never => {
    throw new Unimportable(`the bat's trail forks at line ${row + 1}, column ${column + 1}: leave it one way to go`);
  };
  const [trail, waypoints]: [Cell[], Cell[]] = [[start], []];
  for (const cell of trail) {
    // At a bend the next but one is a slanted neighbour, and no choice.
    const straight = around(cell, STRAIGHT);
    const [next, other] = straight.length > 0 ? straight : around(cell, SLANTED);
    const isAstray = ([x, y]: Cell): boolean => next !== undefined && Math.abs(x - next[0]) + Math.abs(y - next[1]) > 1;
    if (other ?? (straight.length > 0 && around(cell, SLANTED).some(isAstray))) refuse(cell);
    if (!next) break;
    if (grid[next[1]]?.[next[0]] === "*") waypoints.push(next);
    clear(next);
    trail.push(next);
  }
  return waypoints.length > 0 ? waypoints : trail.slice(1).slice(-1);
}
