// Where the proof doesn't follow which flags are set, it tries them all.
import type { Flags } from "../../../../level/mechanics/player";
import { Overflow } from "../level/chart";

const MOST_FLAGS = 4;

export function subsetsOf(names: readonly string[]): Flags[] {
  if (names.length > MOST_FLAGS) throw new Overflow();
  return [...names].sort().reduce<Flags[]>((all, name) => [...all, ...all.map((flags) => [...flags, name])], [[]]);
}
