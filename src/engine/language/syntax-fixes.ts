// Fixes for text that has no value yet, and so can't take operations.
import { createScanner, findNodeAtOffset, parseTree, type Node } from "jsonc-parser";
import { quote } from "../base/quote";
import { applyEdits, type TextEdit } from "../json/edit/edit-text";
import { parse } from "../json/parse";
import type { TextRange } from "../json/ranges";
import { findSlips } from "../json/slips";
import type { Fix } from "./fix";

/** Each slip is an edit of its own, and an editor takes only so many at once. */
const MOST_SLIPS = 20_000;

/** One fix for all of a text's slips, since a text that is still broken can't show that a fix was right. */
export function syntaxFixes(text: string): Fix[] {
  const { slips, areAll } = findSlips(text, MOST_SLIPS);
  const [first, ...others] = slips;
  if (!first || !areAll) return [];
  const edits = slips.map(({ edit }) => edit);
  const parsed = parse(applyEdits(text, edits));
  if ("problems" in parsed && parsed.problems.some(({ code }) => code !== "duplicate-key")) return [];
  const more = others.length === 1 ? "1 more slip" : `${others.length} more slips`;
  return [{ title: others.length > 0 ? `${first.title}, and mend ${more}` : first.title, edits, isPreferred: true }];
}

function endOfTokenBefore(text: string, offset: number): number {
  const scanner = createScanner(text, true);
  let end = 0;
  for (scanner.scan(); scanner.getTokenOffset() < offset; scanner.scan()) end = scanner.getPosition();
  return end;
}

export function duplicateFixes(text: string, key: TextRange): Fix[] {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const later = root && findNodeAtOffset(root, key.offset)?.parent;
  const nameOf = (field: Node): unknown => field.children?.[0]?.value;
  const earlier = later?.parent?.children?.find((field) => nameOf(field) === nameOf(later));
  if (!later || !earlier) return [];
  return [
    { title: `Remove the earlier ${quote(nameOf(later))}`, edits: removal(text, earlier) },
    { title: `Remove this ${quote(nameOf(later))}`, edits: removal(text, later) },
  ];
}

/** Takes a field and one comma, and leaves every comment. */
function removal(text: string, field: Node): TextEdit[] {
  const scanner = createScanner(text, true);
  scanner.setPosition(field.offset + field.length);
  scanner.scan();
  const isLast = text[scanner.getTokenOffset()] !== ",";
  const comma = { offset: isLast ? endOfTokenBefore(text, field.offset) - 1 : scanner.getTokenOffset(), length: 1 };
  const lineBefore = text.slice(text.lastIndexOf("\n", field.offset) + 1, field.offset);
  const end = field.offset + field.length;
  const isAlone = lineBefore.trim() === "" && /^,?[ \t]*\r?\n/.test(text.slice(end, end + 1000));
  const gap = (isAlone ? /\r?\n[ \t]*$/ : /[ \t]*$/).exec(text.slice(Math.max(0, field.offset - 1000), field.offset));
  const start = field.offset - (gap?.[0].length ?? 0);
  return [comma, { offset: start, length: end - start }]
    .map((range) => ({ ...range, text: "" }))
    .sort((a, b) => a.offset - b.offset);
}
