// Fixes for text that has no value yet, and so can't take operations.
import { counted, quote } from "../base/quote";
import { type JsonDocument, parse } from "../json/document";
import { applyEdits, type TextEdit } from "../json/edit/differences";
import type { JsonNode } from "../json/node";
import type { TextRange } from "../json/ranges";
import { findSlips } from "../json/slips";

export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** Whether it is so plainly right that it may be made without a choice. */
  readonly isPreferred?: boolean;
}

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
  const more = counted(others.length, "more slip");
  return [{ title: others.length > 0 ? `${first.title}, and mend ${more}` : first.title, edits, isPreferred: true }];
}

export function duplicateFixes(json: JsonDocument, key: TextRange): Fix[] {
  const later = json.locationAt(key.offset).node;
  const earlier = later?.parent?.entries().find(({ step }) => step === later.step);
  if (!later || !earlier) return [];
  return [
    { title: `Remove the earlier ${quote(later.step)}`, edits: removal(json, earlier) },
    { title: `Remove this ${quote(later.step)}`, edits: removal(json, later) },
  ];
}

/** Takes a field and one comma, and leaves every comment. */
function removal(json: JsonDocument, field: JsonNode): TextEdit[] {
  const [{ text }, { end }] = [json, field];
  const before = field.parent?.entryFrom(field.start - 1);
  const comma = { offset: json.markAfter(end, ",") ?? json.markAfter(before?.end ?? 0, ",") ?? 0, length: 1 };
  const lineBefore = text.slice(text.lastIndexOf("\n", field.start) + 1, field.start);
  const isAlone = lineBefore.trim() === "" && /^,?[ \t]*\r?\n/.test(text.slice(end, end + 1000));
  const gap = (isAlone ? /\r?\n[ \t]*$/ : /[ \t]*$/).exec(text.slice(Math.max(0, field.start - 1000), field.start));
  const start = field.start - (gap?.[0].length ?? 0);
  return [comma, { offset: start, length: end - start }]
    .map((range) => ({ ...range, text: "" }))
    .sort((a, b) => a.offset - b.offset);
}
