// Released prefabs never change in size or effects: stored levels depend on both.
import { CAVE_GROUPS } from "./cave-prefabs";
import { RUNNER_GROUPS } from "./runner-prefabs";
import type { Mode, Prefab } from "./schema";

const GROUPS = { runner: RUNNER_GROUPS, explorer: CAVE_GROUPS };

const prefabsOf = (mode: Mode): Record<string, Prefab> =>
  Object.fromEntries(Object.values(GROUPS[mode]).flatMap((group) => Object.entries(group)));

export const BUILT_INS: Readonly<Record<Mode, Readonly<Record<string, Prefab>>>> = {
  runner: prefabsOf("runner"),
  explorer: prefabsOf("explorer"),
};

export const GROUP_OF: ReadonlyMap<string, string> = new Map(
  Object.entries({ ...GROUPS.runner, ...GROUPS.explorer }).flatMap(([group, prefabs]) =>
    Object.keys(prefabs).map((name) => [name, group]),
  ),
);
