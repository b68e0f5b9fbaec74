// Sets of heights. A list of ranges is sorted, and no two of them meet.

/** Both ends belong to it. It is empty if they are the wrong way round. */
export type Range = readonly [low: number, high: number];

export const ANY: Range = [-Infinity, Infinity];
export const NONE: Range = [Infinity, -Infinity];

export const isEmpty = (range: Range): boolean => range[0] > range[1];

export const common = (a: Range, b: Range): Range => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];

export const sum = (a: Range, b: Range): Range => [a[0] + b[0], a[1] + b[1]];

export const around = (value: number, slack: number): Range => [value - slack, value + slack];

/** Makes a list of any ranges. */
export function united(ranges: readonly Range[]): Range[] {
  const list: Range[] = [];
  for (const range of ranges.filter((each) => !isEmpty(each)).sort((a, b) => a[0] - b[0])) {
    const last = list.at(-1);
    if (last && range[0] <= last[1]) list[list.length - 1] = [last[0], Math.max(last[1], range[1])];
    else list.push(range);
  }
  return list;
}

export function within(ranges: readonly Range[], zones: readonly Range[]): readonly Range[] {
  const parts: Range[] = [];
  for (const range of ranges) {
    for (const zone of zones) if (zone[0] <= range[1] && zone[1] >= range[0]) parts.push(common(range, zone));
  }
  return parts;
}

/** The ends of the zones stay. */
export function without(ranges: readonly Range[], zones: readonly Range[]): readonly Range[] {
  if (zones.length === 0) return ranges;
  const parts: Range[] = [];
  for (const range of ranges) {
    let low = range[0];
    for (const zone of zones) {
      if (zone[1] <= low || zone[0] >= range[1]) continue;
      if (zone[0] >= low) parts.push([low, zone[0]]);
      low = zone[1];
    }
    if (low <= range[1]) parts.push(low === range[0] ? range : [low, range[1]]);
  }
  return parts;
}
