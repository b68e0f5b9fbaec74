// Most edits change a few of a level's objects, or none, so the others are neither parsed nor scanned again.
import { LIMITS } from "../base/limits";
import { JsonDocument } from "./document";
import { sharedEnd, sharedStart } from "./shared-ends";
import { isFields, type Fields } from "./values";

interface Version {
  readonly text: string;
  readonly value: Fields;
  readonly objects: readonly unknown[];
  /** Where the objects are written. */
  readonly list: { readonly start: number; readonly end: number; readonly bounds: Int32Array };
}

/** Opens one version of a text after another. Their values share the objects that are the same. */
export class Reparser {
  private latest: JsonDocument | undefined;
  /** The last one that had a list of objects. */
  private sound: Version | undefined;

  open(text: string): JsonDocument {
    if (this.latest?.text === text) return this.latest;
    const patched = this.sound && text.length <= LIMITS.fileBytes ? patch(this.sound, text) : undefined;
    const known = patched && { value: patched.value, extents: new Map([[patched.list.start, patched.list]]) };
    this.latest = new JsonDocument(text, known);
    this.sound = patched ?? versionOf(this.latest) ?? this.sound;
    return this.latest;
  }
}

function versionOf(json: JsonDocument): Version | undefined {
  const { value } = json;
  const node = isFields(value) && json.find(["objects"]);
  if (!node || !Array.isArray(value.objects)) return undefined;
  const list = { start: node.offset, end: node.end, bounds: new Int32Array(node.bounds) };
  return { text: json.text, value, objects: value.objects, list };
}

function patch(old: Version, text: string): Version | undefined {
  const { list } = old;
  const from = sharedStart(old.text, text);
  const to = old.text.length - sharedEnd(old.text.slice(from), text.slice(from));
  if (from > list.start && to < list.end) return patchObjects(old, text, from, to);
  if (from >= list.end) return patchRest(old, text, 0);
  return to <= list.start ? patchRest(old, text, text.length - old.text.length) : undefined;
}

/** The objects are as they were, `shift` characters further on. */
function patchRest(old: Version, text: string, shift: number): Version | undefined {
  const { start, end, bounds } = old.list;
  const list = { start: start + shift, end: end + shift, bounds: copyShifted(bounds, shift) };
  const rest = versionOf(new JsonDocument(`${text.slice(0, list.start)}[]${text.slice(list.end)}`));
  // The edit may have put them into a comment, or under another key.
  if (rest?.list.start !== list.start) return undefined;
  return { text, value: { ...rest.value, objects: old.objects }, objects: old.objects, list };
}

/** What lay between `from` and `to`, inside the list's brackets, has changed. */
function patchObjects(old: Version, text: string, from: number, to: number): Version | undefined {
  const { start, end, bounds } = old.list;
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
  const piece = new JsonDocument(`[[${text.slice(opening, cutBefore(next) + growth)}${isLast ? "" : "{}"}]]`);
  const lists = piece.value as unknown[][] | undefined;
  const entries = lists?.length === 1 ? lists[0]?.slice(0, isLast ? undefined : -1) : undefined;
  if (!entries) return undefined;
  const objects = old.objects.slice(0, first).concat(entries, old.objects.slice(next));
  const within = new Int32Array(piece.find([0])?.bounds ?? []).subarray(0, 2 * entries.length);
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
