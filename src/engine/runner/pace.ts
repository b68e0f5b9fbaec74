import { thingsThat } from "../level/effects";
import type { Level, Thing } from "../level/level";
import { boundedFactor } from "./runner";

/** From `x` on, the player's centre moves at `speed`. */
export interface Stretch {
  readonly x: number;
  readonly speed: number;
}

/** The speeds of a run that meets every speed trigger, but only one of those that stand above each other. */
export function paceOf(level: Level): Stretch[] {
  const { player } = level;
  const portals = thingsThat(level, "speed");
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

const topSpeeds = new WeakMap<Level, number>();

export function topSpeedOf(level: Level): number {
  const top = topSpeeds.get(level) ?? paceOf(level).reduce((fastest, { speed }) => Math.max(fastest, speed), 0);
  topSpeeds.set(level, top);
  return top;
}
