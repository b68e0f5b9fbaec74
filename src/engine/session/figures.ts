// What every screen tells of a run.
import type { Color } from "../base/color";
import { TICKS_PER_SECOND } from "../base/time";
import { gameOf } from "../games/games";
import type { Actor } from "../games/shared/actor";
import type { Play } from "./play";

const MOST_KEYS = 4;

export function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function coinsOf({ attempt, fullScore }: Play): string {
  const sign = gameOf(attempt.world.level).scoreSign;
  return fullScore > 0 ? `${sign} ${Number(attempt.actor.score.toFixed(2))}/${Number(fullScore.toFixed(2))}` : "";
}

/** The colour of each key that the player has taken, while its flag is set. */
export function keysTaken({ spent: latest, flags }: Actor): Color[] {
  const taken: Color[] = [];
  for (let spent = latest; spent && taken.length < Math.min(flags.length, MOST_KEYS); spent = spent.earlier) {
    const { trigger, kind } = spent.sensor;
    if (trigger.do.some((effect) => effect.type === "set" && flags.includes(effect.flag))) taken.unshift(kind.color);
  }
  return taken;
}

export function resultOf(play: Play): string {
  const attempts = play.isWatched ? "watched" : `${play.attempts} ${play.attempts === 1 ? "attempt" : "attempts"}`;
  return [gameOf(play.attempt.world.level).hasAttempts && attempts, clockOf(play.clock), coinsOf(play)]
    .filter(Boolean)
    .join(" · ");
}
