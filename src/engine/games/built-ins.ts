// Released prefabs never change in size or effects: stored levels depend on both.
import { MODES, type Mode, type Prefab } from "../level/schema/schema";
import { GAMES } from "./games";
import type { Game } from "./shared/game";

const prefabsOf = ({ prefabs }: Game): Record<string, Prefab> =>
  Object.fromEntries(Object.values(prefabs).flatMap((group) => Object.entries(group)));

export const BUILT_INS = Object.fromEntries(MODES.map((mode) => [mode, prefabsOf(GAMES[mode])])) as Readonly<
  Record<Mode, Readonly<Record<string, Prefab>>>
>;

export const GROUP_OF: ReadonlyMap<string, string> = new Map(
  MODES.flatMap((mode) => Object.entries(GAMES[mode].prefabs)).flatMap(([group, prefabs]) =>
    Object.keys(prefabs).map((name) => [name, group]),
  ),
);
