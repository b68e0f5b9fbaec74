import type { Level } from "../level/level";
import { gameOf } from "./games";
import { Pace } from "./runner/pace";

/** Places and beats of the level's tune, whose first beat is at its own start. */
export interface Beats {
  beatAt(x: number): number;
  xAt(beat: number): number;
}

export function beatsOf(level: Level): Beats | undefined {
  if (!gameOf(level).runsByItself || level.music?.bpm === undefined) return undefined;
  const [pace, perSecond, { offset }] = [Pace.of(level), level.music.bpm / 60, level.music];
  return {
    beatAt: (x) => (pace.secondsAt(x) + offset) * perSecond,
    xAt: (beat) => pace.xAt(beat / perSecond - offset),
  };
}
