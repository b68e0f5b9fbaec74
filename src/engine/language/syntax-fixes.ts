// Fixes for text that has no value yet, and so can't take operations.
import { createScanner, findNodeAtOffset, parseTree, type Node } from "jsonc-parser";
import type { TextRange } from "../level/locate";
import { parse } from "../level/parse";
import { quote } from "../level/problems";
import { applyEdits, type TextEdit } from "../text/edit-text";
import type { Fix } from "./fix";

/** Tries the usual slips, and gives the first cure that gets the parser past the fault. */
export function syntaxFixes(text: string, fault: TextRange): Fix[] {
  const cure = curesFor(text, fault).find(({ edits }) => {
    const parsed = parse(applyEdits(text, edits));
    const growth = edits.reduce((sum, edit) => sum + edit.text.length - edit.length, 0);
    const next = "problems" in parsed ? parsed.problems.find(({ code }) => code === "syntax") : undefined;
    return !next || next.offset >= fault.offset + Math.max(1, fault.length + growth);
  });
  return cure ? [cure] : [];
}

function curesFor(text: string, { offset, length }: TextRange): Fix[] {
  const token = text.slice(offset, offset + length);
  const write = (value: string, replaced = length): Fix[] => [
    { title: `Change to ${value}`, edits: [{ offset, length: replaced, text: value }], isPreferred: true },
  ];
  const quoted = /^['‘’“”„]([^'‘’“”\n]*)['‘’“”]/.exec(text.slice(offset, offset + 1000));
  if (quoted) return write(JSON.stringify(quoted[1]), quoted[0].length);
  if (/^(true|false|null)$/i.test(token) && token !== token.toLowerCase()) return write(token.toLowerCase());
  if (/^[-+.]/.test(token) && Number.isFinite(Number(token)) && token !== String(Number(token))) {
    return write(String(Number(token)));
  }
  if (/^[\p{Z}\p{C}]/u.test(token)) {
    const edits = [{ offset, length: /^[\p{Z}\p{C}]+/u.exec(token)?.[0].length ?? 1, text: " " }];
    return [{ title: "Change to a plain space", edits, isPreferred: true }];
  }
  if (/^[#\p{L}_$]/u.test(token) && !/^(true|false|null)$/.test(token)) return write(JSON.stringify(token));
  if (token === "") return [];
  const end = endOfTokenBefore(text, offset);
  return Object.entries({ comma: ",", colon: ":" }).map(([name, mark]) => ({
    title: `Add the missing ${name}`,
    edits: [{ offset: end, length: 0, text: mark }],
    isPreferred: true,
  }));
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
