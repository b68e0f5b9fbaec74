// Most edits change a few of a level's objects, so only those are parsed again.
import { LIMITS } from "./limits";
import { locate } from "./locate";
import { isFields, parse, type Fields, type Parsed } from "./parse";
import { quickParse } from "./quick-parse";
import { Scanner } from "./scanner";
import { sharedEnd, sharedStart } from "./shared-ends";

interface Version {
  readonly text: string;
  readonly value: Fields;
  readonly objects: readonly unknown[];
  /** Where the list can be cut: after its bracket, at the start of each later entry, and at its closing bracket. */
  cuts?: readonly number[];
}

/** Parses one version of a text after another, with the results of `parse`. They share the objects that are the same. */
export class Reparser {
  private last: Version | undefined;

  parse(text: string): Parsed {
    const patched = this.last && text.length <= LIMITS.fileBytes && patch(this.last, text);
    const parsed = patched ? { value: patched.value } : parse(text);
    const value = "value" in parsed && parsed.value;
    if (patched) this.last = patched;
    else if (isFields(value) && Array.isArray(value.objects)) this.last = { text, value, objects: value.objects };
    return parsed;
  }
}

function patch(old: Version, text: string): Version | undefined {
  const cuts = (old.cuts ??= cutsOf(old.text));
  const from = sharedStart(old.text, text);
  const to = old.text.length - sharedEnd(old.text.slice(from), text.slice(from));
  const first = Math.min(
    cuts.findLastIndex((cut) => cut <= from),
    cuts.length - 2,
  );
  const next = cuts.findIndex((cut, index) => cut >= to && index > first);
  const [start, end, growth] = [cuts[first], cuts[next], text.length - old.text.length];
  if (start === undefined || end === undefined) return undefined;

  // The piece is nested as deep as in the file, and has a stand-in for the entry that follows it.
  const isLast = next === cuts.length - 1;
  const piece = `[[${text.slice(start, end + growth)}${isLast ? "" : "{}"}]]`;
  const lists = quickParse(piece)?.value as unknown[][] | undefined;
  const entries = lists?.length === 1 ? lists[0]?.slice(0, isLast ? undefined : -1) : undefined;
  if (!entries) return undefined;
  const objects = old.objects.slice(0, first).concat(entries, old.objects.slice(next));
  const starts = startsOf(piece, 1)
    .slice(0, entries.length)
    .map((offset) => offset - "[[".length + start);
  const all = cuts.slice(0, first).concat(
    starts,
    cuts.slice(next).map((cut) => cut + growth),
  );
  return { text, value: { ...old.value, objects }, objects, cuts: withOpening(all, cuts[0] ?? start) };
}

function cutsOf(text: string): number[] {
  const { offset = 0, length = 0 } = locate(text, [{ path: ["objects"] }])[0]?.[1] ?? {};
  return withOpening([...startsOf(text, offset), offset + length - 1], offset + 1);
}

/** The first entry takes in what lies between it and the bracket. */
const withOpening = (cuts: readonly number[], opening: number): number[] =>
  cuts.length > 1 ? cuts.with(0, opening) : [opening, ...cuts];

const startsOf = (text: string, list: number): number[] =>
  new Scanner(text).entriesOf(list).filter((_, index) => index % 2 === 0);
