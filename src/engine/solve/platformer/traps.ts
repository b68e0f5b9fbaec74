// Floors from which the graph has no way to win, each with a real run that gets there.
import { type Bounds, centreOf, grow, type Point } from "../../base/geometry";
import { Random } from "../../base/random";
import { cornerOf } from "../../games/platformer/explorer";
import { World } from "../../physics/world";
import { inputsIn } from "../core/log";
import type { Trap } from "../core/report";
import type { Work } from "../core/work";
import type { Bound } from "./prospects";
import { meets } from "./reach/box";
import type { Place } from "./reach/place";
import { Locator } from "./search/locator";
import { Pathfinder } from "./search/pathfinder";
import { Trail } from "./search/trail";

export interface Softlock extends Trap {
  /** The bottom-left corner of the player's box. */
  readonly at: Point;
  /** Whether it is lost only for what it has or hasn't done on the way. */
  readonly isByChoice: boolean;
}

/** In steps: how long the search goes on with no new trap. */
const PATIENCE = 250_000;

const MOST_TRAPS = 100;

/** Adds those that it finds to `traps`. `known` are runs from the start. */
export function* findTraps(
  { graph, prospects }: Bound,
  world: World,
  known: readonly Trail[],
  traps: Softlock[],
): Work {
  const { effort } = graph.survey;
  const isLost = (place: Place): boolean => !prospects.offers(place, prospects.all);
  const entries = new Set(
    graph.places.filter((place) => !isLost(place)).flatMap(({ edges }) => edges.map(({ to }) => to).filter(isLost)),
  );
  // A trap is told once, where it is first stood in, however many floors it has and whatever the flags.
  for (const place of entries) if (place.foothold.type !== "floor") for (const { to } of place.edges) entries.add(to);
  const open = new Set([...entries].filter(({ foothold }) => foothold.type === "floor"));
  const close = (trap: Place): void => {
    const group = prospects.groupOf(trap);
    const keys = new Set(group.map(({ foothold }) => foothold.key));
    const near = grow(trap.area, 2, 6);
    for (const place of open) {
      const isSame =
        keys.has(place.foothold.key) ||
        (meets(near, place.area) && trap.edges.some(({ to }) => to.foothold.key === place.foothold.key));
      if (isSame) open.delete(place);
    }
  };
  for (const place of open) if (traps.some(({ bounds }) => meets(bounds, bodyOf(place)))) close(place);
  if (open.size === 0) return;

  const found: [Place, Trail][] = [];
  const pathfinder = new Pathfinder(
    graph,
    new Locator(graph),
    new Random(2),
    new Trail(world, effort),
    (trail, place) => {
      const { state } = trail;
      if (!place || !open.has(place) || prospects.offers(place, prospects.neededBy(state))) return false;
      // A floor stands for no state that is faster than a run, or whose hook is out.
      if (Math.abs(state.drift) > world.level.player.speed * place.condition.factor || state.hook.state !== "carried")
        return false;
      found.push([place, trail.fork()]);
      close(place);
      return true;
    },
  );
  for (const trail of known) pathfinder.note(trail);
  for (let [aimed, last] = [-1, effort.steps]; effort.steps < last + PATIENCE && traps.length < MOST_TRAPS;) {
    for (const [place, { log, state }] of found.splice(0)) {
      const isByChoice =
        graph.places.some((other) => meets(other.area, place.area) && !isLost(other)) || prospects.all > 1n;
      const [x, y] = cornerOf(state);
      traps.push({
        bounds: bodyOf(place),
        at: [Number(x.toFixed(2)), Number(y.toFixed(2)) + 0],
        inputs: inputsIn(log),
        ticks: state.tick,
        isByChoice,
      });
      last = effort.steps;
    }
    if (open.size === 0) return;
    if (aimed !== traps.length && (aimed < 0 || pathfinder.isStale)) {
      aimed = traps.length;
      yield* pathfinder.aimAt({ wants: () => false, endsIn: (place) => open.has(place) });
    }
    pathfinder.advance();
    if (effort.isPauseDue) yield;
  }
}

/** All that the player's box covers there, but for what may hang over an edge. */
function bodyOf({ area, condition: { width, height } }: Place): Bounds {
  const [x] = centreOf(area);
  return {
    left: Math.min(area.left, x - width / 2),
    bottom: area.bottom,
    right: Math.max(area.right, x + width / 2),
    top: area.top + height,
  };
}
