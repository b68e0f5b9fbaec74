import { thingsOf } from "../../level/triggers";
import { gameOf } from "../../games/games";
import { KEY_NAMES, type KeyName } from "../../games/shared/keys";
import type { Kind, Level } from "../../level/level";

const known = new WeakMap<Level, ReadonlySet<KeyName>>();

/** The keys that do something for this level's character, among its things. */
export function keysIn(level: Level): ReadonlySet<KeyName> {
  const keys = known.get(level) ?? new Set(listFor(level));
  known.set(level, keys);
  return keys;
}

export const canHop = (level: Level): boolean => !gameOf(level).runsByItself && level.physics.hopHeight < Infinity;

function listFor(level: Level): KeyName[] {
  if (gameOf(level).runsByItself) return ["jump"];
  const { player } = level;
  const has = (test: (kind: Kind) => boolean): boolean => thingsOf(level, test).length > 0;
  const climbs = player.hook || has(({ climbable }) => climbable);
  const uses = {
    left: true,
    right: true,
    jump: true,
    hook: player.hook,
    dash: player.dash > 0,
    up: climbs,
    down: climbs || has(({ oneWay }) => oneWay),
  };
  return KEY_NAMES.filter((name) => uses[name]);
}
