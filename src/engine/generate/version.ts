import type { Draft } from "../edit/edit";
import type { LevelFiles } from "../level/files";
import { isError } from "../level/problems";
import { readLevel } from "../level/read";
import { applyEdits } from "../text/differences";
import { editText } from "../text/edit-text";
import type { Operation } from "../text/operations";
import { Barren } from "./dice";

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
