// All that can happen from one foothold until the next: its boxes are stepped until nothing new comes.
import FlatQueue from "flatqueue";
import { type Bounds, grow, NOWHERE, union } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import type { Work } from "../../core/work";
import { type Box, copyOf, HAIR, holds, meets, type Via, within } from "./box";
import type { Outcomes } from "./box-mover";
import { BoxStep } from "./box-step";
import { Overflow } from "./chart";
import { type Condition, turned } from "./conditions";
import type { Feature } from "./features";
import type { Foothold } from "./footholds";
import { Shade } from "./shade";
import { Survey } from "./survey";
import { snapped } from "./triggers";

/** Areas are in the level's coordinates: of the player's centre, and the bottom of its box. */
export interface Arrival {
  area: Bounds;
  readonly via: Via | undefined;
}

export interface Spread {
  readonly exits: readonly (Arrival & { readonly foothold: Foothold })[];
  /** By the features' keys. The side that wins has an empty one. */
  readonly takes: readonly (Arrival & { readonly key: string; readonly wins: boolean })[];
  readonly shade: Shade;
  /** The part of the level that it depends on. */
  readonly felt: Bounds;
}

/** From this many boxes on, those that triggers make are rounded outward, so that a loop through triggers ends. */
const [MANY_BOXES, MOST_BOXES] = [20_000, 300_000];

/** Vertical speeds that differ by less than this share of a tick's gravity are merged. */
const SPEED_GRAIN = 1 / 16;

const FOOTINGS = { none: 0, floor: 1, ladder: 2 } as const;

interface Entry {
  readonly box: Box;
  isDue: boolean;
  next: Entry | undefined;
}

export function* spreadFrom(survey: Survey, foothold: Foothold, condition: Condition): Work<Spread> {
  const { effort, features } = survey;
  const table = new Table(survey, foothold.area.top);
  const step = new BoxStep(survey, table);
  const shade = new Shade();
  let felt = NOWHERE;
  const take = (box: Box, isWallJump: boolean): void => {
    felt = union(felt, features.felt(step.step(box, isWallJump), box.condition));
    shade.add(turned(box, box.condition), box.condition);
  };
  for (const seed of foothold.boxes) {
    const box = copyOf(seed);
    box.condition = condition;
    take(box, foothold.type === "wall");
  }
  for (let box = table.pop(); box; box = table.pop()) {
    take(box, false);
    if (effort.isPauseDue) yield;
  }
  const exits = [...table.exits].map(([to, { area, via }]) => ({ foothold: to, area, via }));
  for (const { foothold: to } of exits) felt = union(felt, features.felt(to.extent, to.condition));
  return {
    exits,
    takes: [...table.takes.values()],
    shade,
    felt: grow(felt, survey.terrain.level.physics.fastestFall / TICKS_PER_SECOND),
  };
}

class Table implements Outcomes {
  readonly exits = new Map<Foothold, Arrival>();
  readonly takes = new Map<string, Spread["takes"][number]>();
  private readonly entries = new Map<number, Entry>();
  private readonly queue = new FlatQueue<Entry>();
  private readonly speedGrain: number;
  private count = 0;

  constructor(
    private readonly survey: Survey,
    private readonly base: number,
  ) {
    this.speedGrain = Math.max((survey.terrain.level.physics.gravity / TICKS_PER_SECOND) * SPEED_GRAIN, HAIR);
  }

  pop(): Box | undefined {
    for (let entry = this.queue.pop(); entry; entry = this.queue.pop()) {
      if (!entry.isDue) continue;
      entry.isDue = false;
      return entry.box;
    }
    return undefined;
  }

  /** Only boxes that are yet to be stepped are merged: one that merged with its own result would glide for ever. */
  add(given: Box): void {
    const box = this.count > MANY_BOXES && given.via ? this.widened(given) : given;
    const key = this.keyOf(box);
    const first = this.entries.get(key);
    let merged: Box | undefined;
    for (let entry = first; entry; entry = entry.next) {
      const other = entry.box;
      if (other.left > box.right || other.right < box.left || !isAlike(other, box)) continue;
      if (!merged && covers(other, box)) return;
      if (
        !entry.isDue ||
        Math.abs(other.top - box.top) > this.survey.precision.height ||
        Math.abs(other.mostSpeed - box.mostSpeed) > this.speedGrain
      )
        continue;
      if (merged) entry.isDue = false;
      widen((merged ??= other), merged === other ? box : other);
    }
    if (merged) return;
    if (++this.count > MOST_BOXES) throw new Overflow();
    const entry = { box: copyOf(box), isDue: true, next: first };
    this.entries.set(key, entry);
    // Each box leads only to boxes that come later in this order, unless a trigger fires. So most merges come in time.
    const stage = 2 * (box.airJumps + (box.hasDashed ? 1 : 0)) - (box.dashing > 0 ? 1 : 0);
    this.queue.push(
      entry,
      stage * 1e9 - (box.grace + box.dashing) * 1e6 - box.mostSpeed * 100 - (box.top - this.base) * 1e-3,
    );
  }

  reach(footholds: readonly Foothold[], from: Box): void {
    for (const foothold of footholds) {
      const area = turned(meets(from, foothold.area) ? within(from, foothold.area) : foothold.area, foothold.condition);
      const known = this.exits.get(foothold);
      if (known && (known.via === from.via || !from.via === !known.via)) known.area = union(known.area, area);
      else if (!known || !from.via) this.exits.set(foothold, { area, via: from.via });
    }
  }

  take(feature: Feature | undefined, wins: boolean, from: Box): void {
    const key = feature?.key ?? "";
    const known = this.takes.get(`${String(wins)}${key}`);
    if (known && (!known.via || from.via)) return;
    this.takes.set(`${String(wins)}${key}`, { key, wins, area: turned(from, from.condition), via: from.via });
  }

  private keyOf(box: Box): number {
    const { height } = this.survey.precision;
    let key = Math.imul(Math.round((box.top - this.base) / height), 0x9e3779b1);
    key = Math.imul(key ^ Math.round((box.bottom - this.base) / height), 0x85ebca6b);
    key = Math.imul(key ^ (key >>> 15) ^ Math.round(box.mostSpeed / this.speedGrain), 0xc2b2ae35);
    key = Math.imul(key ^ (key >>> 13) ^ Math.round((box.mostSpeed - box.leastSpeed) / 4), 0x9e3779b1);
    return (
      ((key +
        box.condition.id * 7919 +
        box.grace * 131 +
        box.dashing * 17 +
        box.airJumps * 3 +
        FOOTINGS[box.footing]) >>
        2) ^
      (box.hasDashed ? 1 : 0)
    );
  }

  private widened(box: Box): Box {
    if (box.via === undefined || this.seen.has(box.via)) return box;
    this.seen.add(box.via);
    const wide = { ...box, ...snapped(box, 1) };
    [wide.leastSpeed, wide.mostSpeed] = [Math.floor(box.leastSpeed), Math.ceil(box.mostSpeed)];
    [wide.leastDrift, wide.mostDrift] = [Math.floor(box.leastDrift), Math.ceil(box.mostDrift)];
    return wide;
  }

  private readonly seen = new WeakSet<Via>();
}

const isAlike = (a: Box, b: Box): boolean =>
  a.condition === b.condition &&
  a.grace === b.grace &&
  a.airJumps === b.airJumps &&
  a.hasDashed === b.hasDashed &&
  a.dashing === b.dashing &&
  a.isJumping === b.isJumping &&
  a.footing === b.footing;

const covers = (a: Box, b: Box): boolean =>
  holds(a, b) &&
  a.leastDrift <= b.leastDrift &&
  a.mostDrift >= b.mostDrift &&
  a.leastSpeed <= b.leastSpeed &&
  a.mostSpeed >= b.mostSpeed;

function widen(box: Box, other: Box): void {
  box.left = Math.min(box.left, other.left);
  box.bottom = Math.min(box.bottom, other.bottom);
  box.right = Math.max(box.right, other.right);
  box.top = Math.max(box.top, other.top);
  box.leastDrift = Math.min(box.leastDrift, other.leastDrift);
  box.mostDrift = Math.max(box.mostDrift, other.mostDrift);
  box.leastSpeed = Math.min(box.leastSpeed, other.leastSpeed);
  box.mostSpeed = Math.max(box.mostSpeed, other.mostSpeed);
  if (!other.via) box.via = undefined;
}
