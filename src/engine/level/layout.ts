// What follows from where things stand: the level's extent and end, and the problems of its layout.
import { boundsAt, NOWHERE, overlaps, TOUCH, union, type Bounds } from "../geometry";
import type { End, Level, Thing } from "./level";
import type { Report } from "./problems";
import { boundsOfThing, colliderBounds, forEachThing } from "./things";

type Contents = Pick<Level, "ground" | "layers" | "objects">;

export function measure(contents: Contents): { bounds: Bounds; end: End | undefined } {
  let bounds = NOWHERE;
  let lastSolid: End | undefined;
  forEachThing(contents, (thing) => {
    bounds = union(bounds, boundsOfThing(thing));
    if (thing.kind.solid) lastSolid = later(lastSolid, thing);
  });
  return { bounds, end: contents.ground.reduce<End | undefined>(later, undefined) ?? lastSolid };
}

/** The end that reaches furthest right, and of equals the lowest. */
function later(end: End | undefined, solid: Thing): End {
  const { right, bottom } = colliderBounds(solid);
  if (end && (Math.abs(right - end.x) <= TOUCH ? bottom >= end.underside : right < end.x)) return end;
  return { x: right, underside: bottom };
}

export function checkLayout(level: Level, report: Report): void {
  // A field that was left out for its own error would make these checks speak of a level that nobody wrote.
  if (!report.faults("player")) checkStart(level, report);
  if (level.mode === "runner" && !report.faults("ground") && !report.faults("mode")) checkEnd(level, report);
}

function checkStart(level: Level, report: Report): void {
  const { x, y, kind } = level.player;
  const start = boundsAt(x, y, ...kind.size);
  let highest: Thing | undefined;
  forEachThing(level, (thing) => {
    if (!thing.kind.solid || !overlaps(start, thing.kind.collider, thing.x, thing.y)) return;
    if (!highest || colliderBounds(thing).top > colliderBounds(highest).top) highest = thing;
  });
  if (!highest) return;
  const top = Number(colliderBounds(highest).top.toFixed(4));
  const message = `the player starts inside a solid, whose top is at y ${top}: move "player.at" clear of it`;
  report.add("start-in-solid", ["player", "at"], message, { place: start });
}

function checkEnd(level: Level, report: Report): void {
  const { end } = level;
  if (!end) {
    if (hasFinish(level)) return;
    report.add("no-end", ["ground"], 'the level has no end: add ground, such as "ground": [{ "from": -4, "to": 30 }]');
    return;
  }
  const message = `this object is beyond the level's end at x ${Number(end.x.toFixed(4))}: move it, or lengthen the ground`;
  for (const { x, kind, index } of level.objects) {
    if (x + kind.bounds.left >= end.x - TOUCH) report.add("beyond-end", ["objects", index, "at"], message);
  }
}

function hasFinish(level: Level): boolean {
  let found = false;
  forEachThing(level, ({ kind }) => {
    found ||= kind.trigger?.do.some(({ type }) => type === "finish") ?? false;
  });
  return found;
}
