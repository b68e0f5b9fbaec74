// Most edits change a few of a level's objects, or none, so the others are neither parsed nor scanned again.
import { LIMITS } from "../base/limits";
import { locate } from "./locate";
import { parse, type Parsed } from "./parse";
import { quickParse } from "./quick-parse";
import { Scanner, type ScannedList } from "./scanner";
import { sharedEnd, sharedStart } from "./shared-ends";
import { isFields, type Fields } from "./values";

interface Version {
  readonly text: string;
  readonly value: Fields;
  readonly objects: readonly unknown[];
  /** Found when it is first needed. */
  list?: ScannedList;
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

  /** Where the objects are written, if `text` is the one that was parsed last. */
  objectsIn(text: string): ScannedList | undefined {
    return this.last?.text === text ? listOf(this.last) : undefined;
  }
}

function listOf(version: Version): ScannedList {
  return (version.list ??= findObjects(version.text));
}

function findObjects(text: string): ScannedList {
  const scanner = new Scanner(text);
  const { offset = 0, length = 0 } = locate(text, [{ path: ["objects"] }], scanner)[0]?.[1] ?? {};
  return { start: offset, end: offset + length, bounds: Int32Array.from(scanner.entriesOf(offset)) };
}

function patch(old: Version, text: string): Version | undefined {
  const list = listOf(old);
  const from = sharedStart(old.text, text);
  const to = old.text.length - sharedEnd(old.text.slice(from), text.slice(from));
  if (from > list.start && to < list.end) return patchObjects(old, text, from, to);
  if (from >= list.end) return patchRest(old, text, 0);
  return to <= list.start ? patchRest(old, text, text.length - old.text.length) : undefined;
}

/** The objects are as they were, `shift` characters further on. */
function patchRest(old: Version, text: string, shift: number): Version | undefined {
  const { start, end, bounds } = listOf(old);
  const list = { start: start + shift, end: end + shift, bounds: copyShifted(bounds, shift) };
  const rest = `${text.slice(0, list.start)}[]${text.slice(list.end)}`;
  const value = quickParse(rest)?.value;
  // The edit may have put them into a comment, or under another key.
  if (!isFields(value) || !Array.isArray(value.objects) || findObjects(rest).start !== list.start) return undefined;
  return { text, value: { ...value, objects: old.objects }, objects: old.objects, list };
}

/** What lay between `from` and `to`, inside the list's brackets, has changed. */
function patchObjects(old: Version, text: string, from: number, to: number): Version | undefined {
  const { start, end, bounds } = listOf(old);
  const [count, growth] = [old.objects.length, text.length - old.text.length];
  // The list is cut where entries start. The first takes in what lies between it and the bracket.
  const cutBefore = (index: number): number => bounds[2 * index] ?? end - 1;
  let first = 0;
  while (first + 1 < count && cutBefore(first + 1) <= from) first++;
  let next = Math.min(first + 1, count);
  while (next < count && cutBefore(next) < to) next++;
  const opening = first === 0 ? start + 1 : cutBefore(first);

  // The piece is nested as deep as in the file, and has a stand-in for the entry that follows it.
  const isLast = next === count;
  const piece = `[[${text.slice(opening, cutBefore(next) + growth)}${isLast ? "" : "{}"}]]`;
  const lists = quickParse(piece)?.value as unknown[][] | undefined;
  const entries = lists?.length === 1 ? lists[0]?.slice(0, isLast ? undefined : -1) : undefined;
  if (!entries) return undefined;
  const objects = old.objects.slice(0, first).concat(entries, old.objects.slice(next));
  const within = Int32Array.from(new Scanner(piece).entriesOf(1)).subarray(0, 2 * entries.length);
  const all = new Int32Array(2 * objects.length);
  all.set(bounds.subarray(0, 2 * first));
  all.set(
    within.map((bound) => bound - "[[".length + opening),
    2 * first,
  );
  copyShifted(bounds.subarray(2 * next), growth, all.subarray(2 * first + within.length));
  return { text, value: { ...old.value, objects }, objects, list: { start, end: end + growth, bounds: all } };
}

/** Into `copy`, to spare the collector a second array of this size. */
function copyShifted(bounds: Int32Array, shift: number, copy: Int32Array = new Int32Array(bounds.length)): Int32Array {
  for (let index = 0; index < bounds.length; index++) copy[index] = (bounds[index] ?? 0) + shift;
  return copy;
}
