import { printParseErrorCode } from "jsonc-parser";
import { LIMITS } from "../base/limits";
import { quote } from "../base/quote";
import { problemAt, type Problem } from "../level/problems";
import { quickParse } from "./quick-parse";
import type { TextRange } from "./ranges";
import { findSlips } from "./slips";
import { explainSyntax } from "./syntax-messages";
import { setField, type Fields } from "./values";
import { walk } from "./walk";

/** Either the text's value, or why it has none that can be trusted. */
export type Parsed = { readonly value: unknown } | { readonly problems: readonly Problem[] };

/** Stops the parser, whose later errors only follow from the first. */
class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Reads JSON with comments and trailing commas. A text with no value at all counts as `{}`. */
export function parse(text: string): Parsed {
  if (text.length > LIMITS.fileBytes) return { problems: [tooLarge()] };
  return quickParse(text) ?? carefulParse(text);
}

export function carefulParse(text: string): Parsed {
  const outermost: unknown[] = [];
  const open: (Fields | unknown[])[] = [outermost];
  const duplicates: Problem[] = [];
  let key = "";

  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? outermost;
    if (Array.isArray(parent)) parent.push(value);
    else setField(parent, key, value);
  };
  const begin = (container: Fields | unknown[], range: TextRange): void => {
    if (open.length > LIMITS.nesting) {
      throw new Refusal(problemAt(range, "over-limit", `brackets are nested more than ${LIMITS.nesting} deep here`));
    }
    add(container);
    open.push(container);
  };

  try {
    walk(text, {
      onObjectBegin: (offset, length) => begin({}, { offset, length }),
      onArrayBegin: (offset, length) => begin([], { offset, length }),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, offset, length) {
        key = name;
        if (!Object.hasOwn(open.at(-1) ?? {}, name) || duplicates.length >= LIMITS.problems) return;
        duplicates.push(problemAt({ offset, length }, "duplicate-key", `${quote(name)} is given twice: keep one`));
      },
      onError(error, offset, length) {
        // The parser notices a lost quote only further on, and takes it for another fault.
        const [slip] = findSlips(text, 1).slips;
        if (slip) throw new Refusal(problemAt({ offset: slip.offset, length: slip.length }, "syntax", slip.message));
        // The parser's length for a comment that is never closed runs past the end of the text.
        const token = text.slice(offset, offset + length);
        const message = explainSyntax(printParseErrorCode(error), token);
        throw new Refusal(problemAt({ offset, length: token.length }, "syntax", message));
      },
    });
  } catch (error) {
    if (error instanceof Refusal) return { problems: [error.problem] };
    throw error;
  }
  return duplicates.length > 0 ? { problems: duplicates } : { value: outermost.length > 0 ? outermost[0] : {} };
}

export function tooLarge(): Problem {
  const message = `the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB: split the level`;
  return problemAt({ offset: 0, length: 0 }, "over-limit", message);
}
