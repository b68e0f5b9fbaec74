// The runner's and the cave's prefabs that a platformer's palette has after its own kit.
import { RUNNER_GROUPS } from "../runner/prefabs";

const namesIn = (group: string): string[] => Object.keys(RUNNER_GROUPS[group] ?? {});

export const BORROWED: Readonly<Record<string, readonly string[]>> = {
  Terrain: [...namesIn("Solids"), "water"],
  ...Object.fromEntries(["Hazards", "Rewards", "Orbs and pads", "Portals"].map((group) => [group, namesIn(group)])),
};
