import type { Draft } from "../edit/edit";
import { applyEdits } from "../json/edit/differences";
import { editText } from "../json/edit/edit-text";
import type { Operation } from "../json/edit/perform";
import type { LevelFiles } from "../level/files";
import { isError } from "../level/problems";
import { readLevel } from "../read/read";
import { GenerationError } from "./progress";

/** A version of a level, and the way to the next. */
export class Version {
  readonly draft: Draft;

  constructor(
    readonly text: string,
    readonly files: LevelFiles,
  ) {
    const { level, data, problems } = readLevel(text, { fileName: "", files });
    // Between two steps a runner level may have no ground.
    const fault = problems.find((problem) => isError(problem) && problem.code !== "no-end");
    if (fault ?? (!level || !data)) throw new GenerationError(`the level has an error: ${fault?.message ?? ""}`);
    this.draft = { level, data };
  }

  after(operations: readonly Operation[] = []): Version {
    return new Version(applyEdits(this.text, editText(this.text, operations)), this.files);
  }
}
