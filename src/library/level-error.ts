import type { Problem } from "./types";

/** A level can't be loaded, or a map can have no verdict. */
export class LevelError extends Error {
  override readonly name = "LevelError";
  readonly problems: readonly Problem[];

  constructor(subject: string, problems: readonly Problem[]) {
    const errors = problems.filter(({ severity }) => severity === "error");
    super(errors.map(({ line, column, message }) => `${subject}:${line}:${column}: ${message}`).join("\n"));
    this.problems = problems;
  }
}
