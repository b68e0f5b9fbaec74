// The problems of where things stand in a cave.
import { Cave } from "../cave/cave";
import type { Level, Thing } from "./level";
import type { ProblemCode, Report } from "./problems";
import { boundsOfThing, colliderBounds } from "./things";
import { whereIs } from "./where";

export function checkCave(level: Level, report: Report): void {
  const cave = Cave.of(level);
  const add = (code: ProblemCode, thing: Thing, say: (noun: string) => string): void => {
    const found = report.wants("warning") ? whereIs(level, thing) : undefined;
    if (found)
      report.add(code, found.spot.path, say(found.noun), { part: found.spot.part, place: boundsOfThing(thing) });
  };
  for (const { thing, flight, post } of cave.creatures) {
    if (flight ?? post) continue;
    if (thing.kind.motion?.type === "swim")
      add("out-of-water", thing, (noun) => `this ${noun} is out of water: move its middle into some`);
    else add("no-web", thing, (noun) => `this ${noun} has no web to guard: move it on to one`);
  }
  for (const goal of [...cave.diamonds, ...cave.finishes]) {
    if (goal.kind.motion || !cave.space.isAllRock(colliderBounds(goal))) continue;
    add("buried", goal, (noun) => `this ${noun} is inside rock: move it into the open`);
  }
}
