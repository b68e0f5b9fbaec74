// Words and figures for the stretch of a level that the player can't get past.
import { type Bounds, boundsAt, boundsOf, clamp, grow, type Point, tidy, union } from "../../../base/geometry";
import { quote } from "../../../base/quote";
import { FEEL } from "../../../games/platformer/character";
import { JumpReach } from "../../../games/platformer/jump-reach";
import type { Spot } from "../../../json/ranges";
import type { Level, Thing } from "../../../level/level";
import { boundsOfThing, isFixed, isWall } from "../../../level/things";
import { thingsWith } from "../../../level/triggers";
import { findIn, type Located, whereIs } from "../../../level/where";
import { SKIN } from "../../../physics/contact";
import { meets } from "../reach/box";
import { Graph } from "../reach/graph";
import type { Feature } from "../reach/level/feature";
import { isDeadly } from "../reach/level/promises";
import type { Place } from "../reach/place";
import type { Stretch } from "./way-on";

export interface Obstacle {
  /** The bottom-left corner of the player's box, where it stands before the obstacle. */
  readonly stuck: Point;
  readonly from: Place | undefined;
  readonly message: string;
  /** What it is told on, in the text and on the canvas. */
  readonly spot: Spot;
  readonly place: Bounds;
}

const figure = (value: number): number =>
  Number(value.toFixed(value < 20 && Math.abs(value * 4 - Math.round(value * 4)) < 0.02 ? 2 : 1));

export const nameOf = (level: Level, thing: Thing): string =>
  `${whereIs(level, thing)?.noun ?? "object"} at [${tidy(thing.x)}, ${tidy(thing.y)}]`;

export class Blame {
  private readonly level: Level;
  private readonly reach: JumpReach;
  /** What ends that floor, if it is no edge and no wall. */
  private readonly hazard: Located | undefined;
  private readonly isAtEdge: boolean;
  /** The way that it leads, and the player's centre and feet where it has to leave its floor. */
  private readonly side: number;
  private readonly x: number;
  private readonly y: number;

  constructor(
    private readonly graph: Graph,
    private readonly way: Stretch,
    private readonly wanted: readonly Feature[],
  ) {
    this.level = graph.survey.terrain.level;
    const { from, points } = way;
    this.reach = new JumpReach(graph.survey.terrain.character);
    const startX = points[0]?.[0] ?? 0;
    this.side = Math.sign((points.at(-1)?.[0] ?? 0) - startX) || 1;
    const edge = this.side > 0 ? from.area.right : from.area.left;
    this.x = Math.abs(edge - startX) < 2 ? edge : clamp(startX, from.area.left, from.area.right);
    this.y = Number(from.area.top.toFixed(2)) + 0;
    const { level, x, y, side } = this;
    const [width] = level.player.kind.size;
    this.hazard = findIn(level, grow(boundsAt(x - width / 2, y, width, 0.5), 0.1, 0), ({ kind }) => isDeadly(kind));
    this.isAtEdge =
      !this.hazard && !findIn(level, boundsAt(x + (side * width) / 4, y - 0.1, 1e-3, 0.1), ({ kind }) => kind.solid);
  }

  obstacle(): Obstacle {
    const { level, way, at } = this;
    if (way.endsAt === "door" || way.endsAt === "wall") {
      const found = findIn(level, at, ({ kind }) => isWall(kind) && isFixed(kind) === (way.endsAt === "wall"));
      if (found && way.endsAt === "door") return this.on(found, this.shut(found));
      const slope = this.featureAt(at);
      if (slope && slope.thing.kind.collider.type !== "box") return this.steep(slope);
      return this.on(found, `this ${found?.noun ?? "wall"} walls the way off: no open space leads round it`);
    }
    const end =
      way.endsAt === "goal"
        ? this.wanted.find(({ range }) => meets(range, at))
        : this.featureAt({ ...at, bottom: at.bottom - 1 });
    const isStood = end?.thing.kind.solid === true;
    if (isStood && end.thing.kind.collider.type !== "box" && end.bounds.top - this.y > this.reach.height)
      return this.steep(end);
    // Of what moves, its lowest place counts.
    const far = end ? { ...end.range, top: end.range.bottom + end.bounds.top - end.bounds.bottom } : at;
    const found =
      end &&
      (findIn(level, { ...at, bottom: at.bottom - 1 }, ({ kind }) => kind === end.thing.kind) ??
        whereIs(level, end.thing));
    const rise = isStood ? far.top - this.y : far.bottom - this.y - level.player.kind.size[1];
    return (
      this.tooHigh(found, far, rise, isStood) ?? this.tooWide(found, far, rise, isStood) ?? this.inTheWay(found, rise)
    );
  }

  private tooHigh(found: Located | undefined, far: Bounds, rise: number, isStood: boolean): Obstacle | undefined {
    const { reach, at, y } = this;
    if (rise <= reach.height) return undefined;
    const { kind } = found?.thing ?? {};
    const isUpright = this.gapTo(far) < 1 && !kind?.oneWay && !kind?.motion;
    const what = isStood
      ? `${kind?.motion ? (found?.noun ?? "lift") : isUpright ? "wall" : "ledge"} is ${figure(rise)} high`
      : `${found?.noun ?? "way out"} is ${figure(rise)} over the player's head`;
    const can = this.level.player.airJumps > 0 ? "the jumps together rise" : "the jump rises";
    return this.on(
      found,
      `this ${what}, and ${can} ${figure(reach.height)}`,
      isStood ? { ...at, bottom: y, top: far.top } : far,
    );
  }

  private tooWide(found: Located | undefined, far: Bounds, rise: number, isStood: boolean): Obstacle | undefined {
    const { level, hazard, side, y, edge } = this;
    const { airJumps, dash, kind } = level.player;
    const gap = this.gapTo(far);
    const length = this.reach.lengthTo(rise, !hazard) + (hazard ? 0 : kind.size[0] - 2 * SKIN);
    const [left, right] = side > 0 ? [edge, edge + gap] : [edge - gap, edge];
    const span = {
      left,
      right,
      bottom: Math.min(y, y + rise) - (hazard ? 0 : 1),
      top: Math.max(y, y + rise) + (hazard ? 1 : 0),
    };
    const isFilled = findIn(
      level,
      { ...grow(span, -0.1, 0), bottom: Math.max(y, y + rise) + 0.1, top: span.top + 0.5 },
      (thing) => isWall(thing.kind),
    );
    if (gap <= length || isFilled) return undefined;
    const slant =
      !isStood || Math.abs(rise) < 0.1 ? "" : ` and leads ${figure(Math.abs(rise))} ${rise > 0 ? "up" : "down"}`;
    const jumps = airJumps > 0 ? "the jumps" : "the jump";
    const can =
      dash > 0 ? `${jumps} and the dash cross` : airJumps > 0 ? `${jumps} together cross` : `${jumps} crosses`;
    // Rounded apart, so that the two never read the same.
    const digits = gap - length < 0.1 ? 100 : 10;
    const [wide, crossed] = [
      digits > 10 ? Math.round(gap * digits) / digits : figure(gap),
      Math.floor(length * digits) / digits,
    ];
    return this.on(
      hazard ?? found,
      `this ${hazard ? `row of ${hazard.noun}s` : "gap"} is ${wide} wide${slant}, and ${can} ${crossed}`,
      span,
    );
  }

  private inTheWay(found: Located | undefined, rise: number): Obstacle {
    const { level, x, y, at, way } = this;
    const pool = findIn(level, boundsAt(x, y + level.player.kind.size[1], 1e-3, 0.1), ({ kind }) => kind.liquid);
    if (pool)
      return this.on(
        pool,
        `this ${pool.noun} is too deep: a jump under it rises only ${figure(this.reach.height * FEEL.drowning ** 2)}`,
      );
    const between = grow(boundsOf([[x, y + 0.5], ...way.points]), 0.5);
    const floor = Math.max(y, y + rise);
    const above = { ...between, bottom: floor + 0.1, top: floor + this.reach.height + level.player.kind.size[1] };
    const blocker =
      findIn(level, union(between, above), ({ kind }) => isDeadly(kind)) ??
      findIn(level, above, ({ kind }) => isWall(kind));
    if (blocker)
      return this.on(
        blocker,
        `this ${blocker.noun} is in the way of every jump that would get to [${figure(at.left)}, ${figure(at.bottom)}]`,
      );
    return this.on(found, `no jump gets from [${this.stuck.join(", ")}] to this ${found?.noun ?? "place"}`);
  }

  private steep({ thing, bounds }: Feature): Obstacle {
    const found = whereIs(this.level, thing);
    return this.on(
      found,
      `this ${found?.noun ?? "slope"} is too steep to walk up, and ${figure(bounds.top - this.y)} high`,
    );
  }

  /** The cell in which the way ends. */
  private get at(): Bounds {
    return grow(boundsOf(this.way.points.slice(-1)), 0.5);
  }

  /** Where the floor that it leaves ends, or the hazard on it begins. */
  private get edge(): number {
    return this.x + ((this.hazard ? 1 : this.isAtEdge ? -1 : 0) * this.side * this.way.from.condition.width) / 2;
  }

  private get stuck(): Point {
    const {
      x,
      side,
      way: { from },
    } = this;
    const [width] = this.level.player.kind.size;
    const centre = clamp(x - side * (this.isAtEdge ? width : this.hazard ? 0.25 : 0), from.area.left, from.area.right);
    return [Number((centre - width / 2).toFixed(2)) + 0, this.y];
  }

  private gapTo(far: Bounds): number {
    const { side, hazard, at, edge } = this;
    return side > 0
      ? Math.max(far.left, hazard ? at.left : -Infinity) - edge
      : edge - Math.min(far.right, hazard ? at.right : Infinity);
  }

  private featureAt(area: Bounds): Feature | undefined {
    return this.graph.survey.features
      .search(grow(area, -0.01))
      .findLast(({ thing: { kind } }) => kind.solid || kind.climbable);
  }

  private on(
    found: Located | undefined,
    message: string,
    place = found ? boundsOfThing(found.thing) : this.at,
  ): Obstacle {
    return {
      stuck: this.stuck,
      from: this.way.from,
      message,
      spot: found?.spot ?? { path: this.level.finish ? ["finish"] : [] },
      place,
    };
  }

  private shut({ thing, noun }: Located): string {
    const { level } = this;
    const flag = thing.kind.unless ?? thing.kind.when ?? "";
    if (thing.kind.unless === undefined)
      return `this ${noun} blocks the way once ${quote(flag)} is set, and no run gets past before that`;
    const [key] = thingsWith(level, (effect) => effect.type === "set" && effect.flag === flag && effect.to !== false);
    if (!key) return `this ${noun} never opens: nothing sets ${quote(flag)}`;
    const isTaken = this.graph.places.some(({ condition }) => condition.flags.includes(flag));
    return `this ${noun} stays shut: ${isTaken ? `no run gets back to it from the ${nameOf(level, key)}` : `the ${nameOf(level, key)}, which opens it, can't be reached`}`;
  }
}
