import { lineFinder } from "../lines";
import { parse } from "../parse";
import { Scanner } from "../scanner";

/** A text that is to be edited. */
export class Source extends Scanner {
  /** Throws the reader's own account of what is wrong with the text. */
  override refuse(): never {
    const parsed = parse(this.text);
    const problem = "problems" in parsed ? parsed.problems[0] : undefined;
    const cause = problem ? `line ${lineFinder(this.text)(problem.offset).line}: ${problem.message}` : "it is not JSON";
    throw new Error(`can't edit the text until it is mended: ${cause}`);
  }
}
