// Generating part of a level again, while the rest stays.
import type { Bounds } from "../base/geometry";
import { Random } from "../base/random";
import type { Mode } from "../level/schema/schema";
import type { Rapier } from "../physics/rapier";
import { regenerateCave } from "./cave/region";
import { regeneratePlatformer } from "./platformer/region";
import { GenerationError, type Progress } from "./progress";
import { regenerateRunner } from "./runner/region";
import type { Version } from "./version";

export interface RegionOrder {
  readonly area: Bounds;
  readonly seed: number;
}

const REGENERATE: Record<Mode, typeof regenerateRunner> = {
  runner: regenerateRunner,
  explorer: regenerateCave,
  platformer: regeneratePlatformer,
};

/** Gives the new text, which is proven beatable. */
export function regenerate(before: Version, { area, seed }: RegionOrder, rapier: Rapier, progress: Progress): string {
  const after = REGENERATE[before.draft.level.mode](before, area, new Random(seed), rapier, progress);
  if (after) return after.text;
  throw new GenerationError("nothing that was tried there left the level beatable: it may be blocked somewhere else");
}
