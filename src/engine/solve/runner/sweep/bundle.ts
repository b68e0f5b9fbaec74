// Runs that differ only in their height. Orbs and slopes make thousands of those, and the sweep moves them as one.
import { GRID } from "../../../games/shared/actor";
import type { Run } from "../search-space";

/** A press, known by where it was made, since runs that come to one state at different times are merged. */
export interface TakeOff {
  readonly centre: number;
  readonly count: number;
  readonly earlier: TakeOff | undefined;
}

/** A place that a run got to, and how. */
export interface Mark {
  readonly centre: number;
  readonly left: number;
  readonly takeOffs: TakeOff | undefined;
}

/** Its members are those from `first` to `last` in two lists that it shares with other bundles. */
export interface Bundle {
  /** All of each member's state but its height. */
  readonly run: Run;
  /** Rising, in steps of the grid, to which `lift` is added. */
  readonly heights: readonly number[];
  readonly pasts: readonly (TakeOff | undefined)[];
  readonly lift: number;
  readonly first: number;
  readonly last: number;
}

/** Copying this many members takes about as long as a step. */
export const MEMBERS_PER_STEP = 16;

/** Bundles that lie further apart than this are not worth copying into one. */
const APART = GRID / 4;

export const countOf = (past: TakeOff | undefined): number => past?.count ?? 0;

export const gridHeightOf = ({ bottom }: Run): number => Math.round(bottom * GRID);

export const heightAt = ({ heights, lift }: Bundle, index: number): number => (heights[index] ?? NaN) + lift;

/** Its share of memory, in members. */
export const weightOf = ({ first, last }: Bundle): number => last - first + 6;

export function bundleOf(run: Run, past: TakeOff | undefined): Bundle {
  return { run, heights: [gridHeightOf(run)], pasts: [past], lift: 0, first: 0, last: 0 };
}

export function withPress({ run, heights, pasts, lift, first, last }: Bundle, centre: number): Bundle {
  const pressed = pasts.slice(first, last + 1).map((earlier) => ({ centre, count: countOf(earlier) + 1, earlier }));
  return { run, heights: heights.slice(first, last + 1), pasts: pressed, lift, first: 0, last: last - first };
}

export function simplestPast({ pasts, first, last }: Bundle): TakeOff | undefined {
  let simplest = pasts[first];
  for (let index = first + 1; index <= last; index++) {
    if (countOf(pasts[index]) < countOf(simplest)) simplest = pasts[index];
  }
  return simplest;
}

/** The members of bundles that are all in one state, each height once. */
export function united(bundles: Bundle[]): Bundle[] {
  const clusters: Bundle[][] = [];
  let top = -Infinity;
  for (const bundle of bundles.sort((a, b) => heightAt(a, a.first) - heightAt(b, b.first))) {
    const cluster = heightAt(bundle, bundle.first) - top < APART ? clusters.at(-1) : undefined;
    const before = cluster?.at(-1);
    if (!cluster) clusters.push([bundle]);
    else if (before && continues(before, bundle)) cluster[cluster.length - 1] = { ...before, last: bundle.last };
    else cluster.push(bundle);
    top = Math.max(top, heightAt(bundle, bundle.last));
  }
  return clusters.flatMap(mergeAll);
}

function continues(a: Bundle, b: Bundle): boolean {
  return a.pasts === b.pasts && a.lift === b.lift && a.last + 1 === b.first;
}

function mergeAll(bundles: readonly Bundle[]): readonly Bundle[] {
  if (bundles.length < 2) return bundles;
  const half = bundles.length >> 1;
  const [[a], [b]] = [mergeAll(bundles.slice(0, half)), mergeAll(bundles.slice(half))];
  return a && b ? [merge(a, b)] : [];
}

/** Of two members at one height, the one with fewer presses stays. */
function merge(a: Bundle, b: Bundle): Bundle {
  const heights: number[] = [];
  const pasts: (TakeOff | undefined)[] = [];
  for (let [inA, inB] = [a.first, b.first]; inA <= a.last || inB <= b.last;) {
    const heightA = inA <= a.last ? heightAt(a, inA) : Infinity;
    const heightB = inB <= b.last ? heightAt(b, inB) : Infinity;
    const takesA = heightA === heightB ? countOf(a.pasts[inA]) <= countOf(b.pasts[inB]) : heightA < heightB;
    heights.push(Math.min(heightA, heightB));
    pasts.push(takesA ? a.pasts[inA] : b.pasts[inB]);
    if (heightA <= heightB) inA++;
    if (heightB <= heightA) inB++;
  }
  return { run: a.run, heights, pasts, lift: 0, first: 0, last: heights.length - 1 };
}
