// What the player runs on at some x of a level.
import { clamp } from "../../base/geometry";
import type { Draft } from "../../edit/edit";
import { boundsOfStrip, styleOfStrip } from "../../edit/objects/ground";
import { snap } from "../../edit/snap";
import { gravityAt } from "../../games/runner/portals";
import type { Runner } from "../../games/runner/runner";
import type { Fields } from "../../json/values";
import type { Entry } from "../../level/level";
import type { Vertical } from "../../level/mechanics/player";
import { DEFAULTS } from "../../level/schema/defaults";

export interface Floor {
  readonly gravity: Vertical;
  /** The y of the side that the player runs on. */
  readonly surface: number;
  readonly depth: number;
  readonly style: Fields;
}

/** A strip that ends further away is not the floor here, if the player stands on something else. */
const WIDEST_PIT = 16;

/** `route` is the best run that is known. Past its end, the level's portals tell which way gravity pulls. */
export function floorAt(draft: Draft, route: readonly Runner[], x: number): Floor {
  const { level } = draft;
  const state = route.find(({ centre }) => centre >= x);
  const gravity = state?.gravity ?? gravityAt(level, [x, level.player.y]);
  const [rest] = route
    .filter((other) => other.grounded && other.gravity === gravity)
    .sort((a, b) => Math.abs(a.centre - x) - Math.abs(b.centre - x));
  const known = state ?? rest;
  const middle = known ? known.bottom + known.height / 2 : level.player.y + level.player.kind.size[1] / 2;
  const surfaceOf = (strip: Entry): number => boundsOfStrip(strip)[gravity > 0 ? "bottom" : "top"];
  const gapTo = (strip: Entry): number => Math.abs(clamp(x, strip.x, boundsOfStrip(strip).right) - x);
  const nearest = level.ground.toSorted(
    (a, b) => gapTo(a) - gapTo(b) || Math.abs(surfaceOf(a) - middle) - Math.abs(surfaceOf(b) - middle),
  );
  const facing = nearest.find((strip) => (surfaceOf(strip) - middle) * gravity > 0);
  const model = facing ?? nearest[0];
  const look = {
    depth: model?.kind.size[1] ?? DEFAULTS.ground.depth,
    style: model ? styleOfStrip(draft, model.index) : {},
  };
  if (facing && (gapTo(facing) <= WIDEST_PIT || !rest)) return { gravity, surface: surfaceOf(facing), ...look };
  const stoodOn = rest && snap(rest.bottom + (gravity > 0 ? rest.height : 0), 0.01);
  return { gravity, surface: stoodOn ?? level.player.y, ...look };
}
