// Which of a cave's hazards bar the way.
import { grow } from "../../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../../base/time";
import { FEEL } from "../../../../games/platformer/character";
import type { Terrain } from "../../../../games/platformer/terrain";
import { firesOnce } from "../../../../level/mechanics/effect-table";
import { boundsOfThing, searchable } from "../../../../level/things";
import { does, effectsOf } from "../../../../level/triggers";
import type { Feature } from "../level/feature";
import { assistedAt } from "./assist-reach";

/** A hazard stops no player if it fires only once, or is still overlapped, and so latched, a tick after it has sent one back. */
export function spareHazards({ level, character }: Terrain, features: readonly Feature[], slack: number): void {
  const { player, physics } = level;
  const launches = features.flatMap(({ thing }) => effectsOf(thing.kind).filter((effect) => effect.type === "launch"));
  const speed = launches.reduce(
    (most, { speed }) => Math.max(most, speed),
    Math.max(physics.jump, physics.fastestFall, physics.wallPush, player.speed, FEEL.settling, character.climbing),
  );
  const guards = features.filter(({ creature }) => creature?.post).length;
  const stride = Math.max(speed / TICKS_PER_SECOND, player.dash / character.dashTicks);
  const reach = 3 * (stride + slack) + assistedAt(speed);
  const checkpoints = features.filter(({ thing }) => does(thing.kind, "checkpoint"));
  const homes = [boundsOfThing(player), ...checkpoints.map(({ range }) => grow(range, ...player.kind.size))];
  const homesIn = searchable(homes, (home) => grow(home, reach, reach + guards));
  for (const feature of features) {
    if (!feature.isFatal) continue;
    feature.isFatal = !effectsOf(feature.thing.kind).some(firesOnce) && homesIn(feature.range).length === 0;
    if (!feature.isFatal) feature.key += " spared";
  }
}
