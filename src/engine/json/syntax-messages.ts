import type { printParseErrorCode } from "jsonc-parser";
import { quote, shorten } from "../base/quote";
import { NO_VALUE } from "./slip-spellings";

type SyntaxFault = ReturnType<typeof printParseErrorCode>;

const MESSAGES: Partial<Record<SyntaxFault, string>> = {
  InvalidNumberFormat: "this is not a number: write it like 12, -0.5 or 1e3",
  UnexpectedEndOfNumber: "this number is cut short: add a digit, as in 1.0",
  PropertyNameExpected: "a key in double quotes, or a closing }, is expected here",
  ValueExpected: "a value is expected here",
  ColonExpected: "a colon is missing after the key",
  CommaExpected: "a comma or a closing bracket is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more text after the last closing bracket: remove it, or the bracket that came too early",
  UnexpectedEndOfComment: "this comment is never closed: add */",
  UnexpectedEndOfString: 'this text is never closed: add a "',
  InvalidUnicode: "\\u needs four hexadecimal digits: write \\\\ for a backslash",
  InvalidEscapeCharacter: "a backslash starts an escape: write \\\\ for a backslash, and / in a path",
  InvalidCharacter: "this text holds a tab or another control character: use spaces",
};

/** The first pattern that matches the stray token explains it. */
const STRAYS: readonly (readonly [RegExp, (token: string) => string])[] = [
  [/^(<{7}|={7}|>{7})/, () => "this is a merge conflict marker: resolve the conflict"],
  [/\0/, () => "the file holds zero bytes, as UTF-16 does: save it as UTF-8"],
  [/^['‘’“”„]/, () => 'JSON takes only straight double quotes: write "'],
  [NO_VALUE, (token) => `JSON has no ${token}: write a value, or leave the field out`],
  [/^[-+.]/, (token) => `${quote(token)} is not a number: write it like 12, -0.5 or 1e3`],
  [/^#/, () => "a colour needs double quotes, and a comment starts with //"],
  [/^[\p{L}_$]/u, (token) => `${shorten(token)} does not belong here: text needs double quotes, and a comment //`],
];

/** For a fault that is no known slip. */
export function explainSyntax(fault: SyntaxFault, token: string): string {
  return (
    MESSAGES[fault] ??
    STRAYS.find(([pattern]) => pattern.test(token))?.[1](token) ??
    `${quote(token)} does not belong here: remove it`
  );
}
