// Generating part of a level again, while the rest stays.
import type { Draft } from "../edit/edit";
import type { Bounds } from "../geometry";
import type { LevelFiles } from "../level/files";
import { isError } from "../level/problems";
import { readLevel } from "../level/read";
import type { Rapier } from "../physics/rapier";
import { applyEdits, editText } from "../text/edit-text";
import type { Operation } from "../text/operations";
import { regenerateCave } from "./cave/region";
import { Barren, Dice, type Progress } from "./dice";
import { regenerateRunner } from "./runner/region";

export interface RegionOrder {
  readonly area: Bounds;
  readonly seed: number;
}

/** A version of a level, and the way to the next. */
export class Version {
  readonly draft: Draft;

  constructor(
    readonly text: string,
    readonly files: LevelFiles,
  ) {
    const reading = readLevel(text, { fileName: "", files });
    const { level, data, problems } = reading;
    // Between two steps a runner level may have no ground.
    const fault = problems.find((problem) => isError(problem) && problem.code !== "no-end");
    if (fault ?? (!level || !data)) throw new Barren(`the level has an error: ${fault?.message ?? ""}`);
    this.draft = { level, data };
  }

  after(operations: readonly Operation[] = []): Version {
    return new Version(applyEdits(this.text, editText(this.text, operations)), this.files);
  }
}

/** Gives the new text, which is proven beatable. */
export function regenerate(before: Version, { area, seed }: RegionOrder, rapier: Rapier, progress: Progress): string {
  const inMode = before.draft.level.mode === "runner" ? regenerateRunner : regenerateCave;
  const after = inMode(before, area, new Dice(seed), rapier, progress);
  if (after) return after.text;
  throw new Barren("nothing that was tried there left the level beatable: it may be blocked somewhere else");
}
