// The lines that show a level's links.
import { memoized } from "../../base/cache";
import { type Color, parseColor } from "../../base/color";
import { centreOf } from "../../base/geometry";
import type { Level } from "../../level/level";
import { type End, linksOf } from "./ends";

/** A fresh flag is named after the colour that its key and its door get. */
export const PAIR_COLORS: ReadonlyMap<string, string> = new Map([
  ["red", "#f04848"],
  ["green", "#38c060"],
  ["purple", "#b070f8"],
  ["teal", "#20c0c0"],
  ["pink", "#ff78b0"],
  ["blue", "#4890ff"],
]);

export interface Line {
  readonly flag: string;
  readonly color: Color;
  readonly from: End;
  readonly to: End;
}

/** A flag with more pairs than this has lines only between nearest neighbours, or they would hide the level. */
const MOST_PAIRS = 12;
/** On each side of one flag. */
const MOST_ENDS = 300;

/** Each flag's have the colour of what sets it, unless another flag has that already. */
export const linesOfLinks = memoized((level: Level): readonly Line[] => {
  const taken = new Set<Color>();
  return [...linksOf(level).values()].flatMap(({ flag, setters, readers }) => {
    const own = setters[0]?.thing.kind.color;
    if (own === undefined || readers.length === 0) return [];
    const color = [own, ...[...PAIR_COLORS.values()].map(parseColor)].find((one) => !taken.has(one)) ?? own;
    taken.add(color);
    return pairsOf(setters.slice(0, MOST_ENDS), readers.slice(0, MOST_ENDS))
      .filter(([from, to]) => from !== to)
      .map(([from, to]) => ({ flag, color, from, to }));
  });
});

function pairsOf(setters: readonly End[], readers: readonly End[]): [End, End][] {
  if (setters.length * readers.length <= MOST_PAIRS)
    return setters.flatMap((setter) => readers.map((reader): [End, End] => [setter, reader]));
  const pairs = readers.map((reader): [End, End] => [nearest(setters, reader), reader]);
  const lonely = setters.filter((setter) => !pairs.some(([from]) => from === setter));
  return [...pairs, ...lonely.map((setter): [End, End] => [setter, nearest(readers, setter)])];
}

function nearest(ends: readonly End[], to: End): End {
  const [x, y] = centreOf(to.bounds);
  const gapTo = ({ bounds }: End): number => (bounds.left - x) ** 2 + (bounds.bottom - y) ** 2;
  return ends.reduce((best, end) => (gapTo(end) < gapTo(best) ? end : best));
}
