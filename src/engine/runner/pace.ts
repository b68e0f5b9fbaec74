import type { Kind, Level, Thing } from "../level/level";
import { forEachCell } from "../level/things";
import { boundedFactor } from "./runner";

/** From `x` on, the player's centre moves at `speed`. */
export interface Stretch {
  readonly x: number;
  readonly speed: number;
}

const changesSpeed = ({ trigger }: Kind): boolean => trigger?.do.some(({ type }) => type === "speed") ?? false;

/** The speeds of a run that meets every speed trigger, but only one of those that stand above each other. */
export function paceOf(level: Level): Stretch[] {
  const { player } = level;
  const portals: Thing[] = level.objects.filter(({ kind }) => changesSpeed(kind));
  for (const layer of level.layers) {
    if (![...layer.tiles.values()].some(({ kind }) => changesSpeed(kind))) continue;
    forEachCell(layer, (tile) => {
      if (changesSpeed(tile.kind)) portals.push(tile);
    });
  }
  const halfWidth = player.kind.size[0] / 2;
  const meeting = ({ kind, x }: Thing): number => x + kind.collider.bounds.left - halfWidth;
  const stretches: Stretch[] = [{ x: player.x + halfWidth, speed: player.speed }];
  let factor = 1;
  let lastX = NaN;
  for (const portal of portals.sort((a, b) => meeting(a) - meeting(b))) {
    if (meeting(portal) === lastX || portal.x + portal.kind.collider.bounds.right <= player.x) continue;
    lastX = meeting(portal);
    for (const effect of portal.kind.trigger?.do ?? []) {
      if (effect.type === "speed") factor = boundedFactor(level, effect.to ?? factor * (effect.times ?? 1));
    }
    stretches.push({ x: Math.max(lastX, player.x + halfWidth), speed: player.speed * factor });
  }
  return stretches;
}
