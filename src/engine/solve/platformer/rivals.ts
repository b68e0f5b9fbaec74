// Two things to collect that can't both be had, such as those at the bottoms of two pits. A graph doesn't know what has been
// collected, so for each in turn the level is given a flag that says so, and copies of the others that are there only under it.
import { grow } from "../../base/geometry";
import { Terrain } from "../../games/platformer/terrain";
import type { Thing } from "../../level/level";
import type { Trigger } from "../../level/schema/schema";
import { isWall } from "../../level/things";
import { does } from "../../level/triggers";
import type { Work } from "../core/work";
import { Memory } from "./memory";
import { meets } from "./reach/box";
import type { Feature } from "./reach/level/feature";
import { Features } from "./reach/level/features";
import { Survey } from "./reach/survey";

/** Each costs a graph of its own. */
const MOST_THINGS = 8;

const FLAG = "\0taken";

const SETS_FLAG: Trigger = { on: "touch", do: [{ type: "set", flag: FLAG }] };
const COLLECTS: Trigger = { on: "touch", do: [{ type: "collect" }] };

/** The keys of such two, if it can be shown. */
export function* findRivals({ terrain, features, precision, effort }: Survey): Work<[string, string] | undefined> {
  const { level, quota, character } = terrain;
  // In a cave a death keeps what has been collected.
  if (quota < 2 || quota > MOST_THINGS || character.isCave) return undefined;
  const things = features.all.filter(
    ({ thing: { kind } }) => !isWall(kind) && does(kind, "collect") && !kind.motion && !does(kind, "kill"),
  );
  /** What can't be had after each. */
  const lostAfter = new Map<Feature, Set<Feature>>();
  for (const first of things) {
    // What is touched in the same tick wouldn't see the flag yet.
    const near = grow(first.range, ...level.player.kind.size);
    const others = things.filter(({ range }) => !meets(range, near));
    const extras = [markerOf(first, SETS_FLAG, undefined), ...others.map((other) => markerOf(other, COLLECTS, FLAG))];
    const next = (level.objects.at(-1)?.index ?? 0) + 1;
    const marked = Terrain.of({
      ...level,
      objects: [...level.objects, ...extras.map((thing, index) => ({ ...thing, index: next + index }))],
    });
    const graph = new Memory().graphOf(marked, new Features(marked), precision, effort);
    yield* graph.explore();
    if (!graph.isComplete) return undefined;
    const taken = graph.survey.features.all.filter(({ key }) => graph.taken.has(key));
    const lost = others.filter((_, index) => !taken.some(({ thing }) => thing.kind === extras[index + 1]?.kind));
    const rival = lost.find((other) => lostAfter.get(other)?.has(first));
    if (rival) return [first.key, rival.key];
    lostAfter.set(first, new Set(lost));
  }
  return undefined;
}

function markerOf({ thing }: Feature, trigger: Trigger, when: string | undefined): Thing {
  const plain = { solid: false, oneWay: false, climbable: false, liquid: false, stomp: undefined, unless: undefined };
  return { ...thing, kind: { ...thing.kind, ...plain, trigger, when } };
}
