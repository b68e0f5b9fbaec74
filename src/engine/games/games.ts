import { DEFAULTS } from "../level/schema/defaults";
import type { Mode } from "../level/schema/schema";
import { CAVE, PLATFORMER } from "./platformer/game";
import { RUNNER } from "./runner/game";
import type { Game } from "./shared/game";

export const GAMES: Readonly<Record<Mode, Game>> = { runner: RUNNER, explorer: CAVE, platformer: PLATFORMER };

export const gameOf = ({ mode }: { readonly mode: Mode }): Game => GAMES[mode];

/** The `mode` that a new file gives: the default one is left out. */
export const writtenMode = (mode: Mode): Mode | undefined => (mode === DEFAULTS.level.mode ? undefined : mode);

/** Whether something that is made for `mode`, or with none for any, suits a level. */
export const suits = (mode: Mode | undefined, level: { readonly mode: Mode | undefined }): boolean =>
  mode === undefined || level.mode === undefined || mode === level.mode;
