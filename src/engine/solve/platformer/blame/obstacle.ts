// What stops the player in a level that can't be won, in words and figures.
import { type Bounds, boundsAt, boundsOf, clamp, grow, type Point, tidy } from "../../../base/geometry";
import { quote } from "../../../base/quote";
import { JumpReach } from "../../../games/platformer/jump-reach";
import type { Spot } from "../../../json/ranges";
import type { Level, Thing } from "../../../level/level";
import { boundsOfThing, colliderBounds, isFixed, isWall } from "../../../level/things";
import { thingsWith } from "../../../level/triggers";
import { findIn, type Located, whereIs } from "../../../level/where";
import type { Bound } from "../decision";
import { meets } from "../reach/box";
import type { Feature } from "../reach/features";
import { Graph, type Place } from "../reach/graph";
import { goalsOf } from "../reach/grid";
import { isDeadly } from "../reach/promises";
import { type Stretch, wayOn } from "./way-on";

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

export function obstacleOf({ graph, rivals }: Bound): Obstacle {
  const { terrain, features } = graph.survey;
  const { level } = terrain;
  const atStart = (
    message: string,
    { thing, range }: Pick<Feature, "thing" | "range"> = { thing: level.player, range: boundsOfThing(level.player) },
  ): Obstacle => ({
    stuck: [level.player.x, level.player.y],
    from: undefined,
    message,
    spot: whereIs(level, thing)?.spot ?? { path: ["player", "at"] },
    place: range,
  });
  const [one, other] = (rivals ?? []).map((key) => features.all.find((feature) => feature.key === key));
  if (one && other)
    return atStart(
      `whoever goes for this ${nameOf(level, one.thing)} can't get the ${nameOf(level, other.thing)}, nor the other way round`,
      one,
    );
  const { wanted, areas: goals } = goalsOf(graph.survey, (key) => !graph.taken.has(key));
  if (!graph.places.some(({ foothold }) => foothold.type !== "point" && foothold.type !== "wall"))
    return atStart("the player gets to no floor alive from this start");
  const way = wayOn(graph, goals);
  return way ? new Blame(graph, way, wanted).obstacle() : atStart("no run gets from this start to the goal");
}

class Blame {
  private readonly level: Level;
  private readonly end: Point;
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
    this.end = points.at(-1) ?? [0, 0];
    const [[startX = 0] = []] = points;
    this.side = Math.sign(this.end[0] - startX) || 1;
    const edge = this.side > 0 ? from.area.right : from.area.left;
    this.x = Math.abs(edge - startX) < 2 ? edge : clamp(startX, from.area.left, from.area.right);
    this.y = Number(from.area.top.toFixed(2));
  }

  obstacle(): Obstacle {
    const { level, way, end, side, x, y } = this;
    const [width] = level.player.kind.size;
    const at = grow(boundsOf([end]), 0.5);
    const { from } = way;
    const hazard = findIn(level, grow(boundsAt(x - width / 2, y, width, 0.5), 0.1, 0), ({ kind }) => isDeadly(kind));
    const isAtEdge =
      !hazard && !findIn(level, boundsAt(x + (side * width) / 4, y - 0.1, 1e-3, 0.1), ({ kind }) => kind.solid);
    const stuck: Point = [
      tidy(Number((clamp(isAtEdge ? x - side * width : x, from.area.left, from.area.right) - width / 2).toFixed(2))),
      y,
    ];
    const on = (
      found: Located | undefined,
      message: string,
      place = found ? boundsOfThing(found.thing) : at,
    ): Obstacle => ({
      stuck,
      from,
      message,
      spot: found?.spot ?? { path: level.finish ? ["finish"] : [] },
      place,
    });
    if (way.endsAt === "door" || way.endsAt === "wall") {
      const found = findIn(level, at, ({ kind }) => isWall(kind) && isFixed(kind) === (way.endsAt === "wall"));
      return on(
        found,
        found && way.endsAt === "door"
          ? this.shut(found)
          : `this ${found?.noun ?? "wall"} walls the way off: no open space leads round it`,
      );
    }
    const goal = way.endsAt === "goal" ? this.wanted.find(({ range }) => meets(range, at)) : undefined;
    const found = goal
      ? whereIs(level, goal.thing)
      : way.endsAt === "floor"
        ? findIn(level, { ...at, bottom: at.bottom - 1 }, ({ kind }) => kind.solid || kind.climbable)
        : undefined;
    const far = found && !found.thing.kind.motion ? colliderBounds(found.thing) : at;
    const isStood = way.endsAt === "floor" && found?.thing.kind.solid === true;
    const rise = isStood ? far.top - y : far.bottom - y - level.player.kind.size[1];
    const reach = new JumpReach(this.graph.survey.terrain.character);
    const near = hazard ? x + (side * width) / 2 : isAtEdge ? x - (side * width) / 2 : x;
    const beyond =
      side > 0 ? Math.max(far.left, hazard ? at.left : -Infinity) : Math.min(far.right, hazard ? at.right : Infinity);
    const gap = (beyond - near) * side;
    const jump = level.player.airJumps > 0 ? "the jumps together" : "the jump";
    const [rises, crosses] = level.player.airJumps > 0 ? ["rise", "cross"] : ["rises", "crosses"];
    if (rise > reach.height) {
      const what = !isStood
        ? `${found?.noun ?? "way out"} is ${figure(rise)} over the player's head`
        : `${gap < 1 && !found.thing.kind.oneWay ? "wall" : "ledge"} is ${figure(rise)} high`;
      return on(
        found,
        `this ${what}, and ${jump} ${rises} ${figure(reach.height)}`,
        isStood ? { ...at, bottom: y, top: far.top } : far,
      );
    }
    const length = reach.lengthTo(rise, !hazard) + (hazard ? 0 : width);
    const span = {
      left: Math.min(near, beyond),
      right: Math.max(near, beyond),
      bottom: Math.min(y, y + rise) - (hazard ? 0 : 1),
      top: Math.max(y, y + rise) + (hazard ? 1 : 0),
    };
    const slant =
      !isStood || Math.abs(rise) < 0.05 ? "" : ` and leads ${figure(Math.abs(rise))} ${rise > 0 ? "up" : "down"}`;
    const what = `${hazard ? `row of ${hazard.noun}s` : "gap"} is ${figure(gap)} wide${slant}`;
    if (gap > length)
      return on(
        hazard ?? found,
        `this ${what}, and ${jump} ${crosses} ${Math.min(figure(length), Math.floor(length * 10) / 10)}`,
        span,
      );
    const between = grow(boundsOf([[x, y + 0.5], ...way.points]), 0.5);
    const above = {
      ...between,
      bottom: Math.max(y, y + rise) + 0.1,
      top: Math.max(y, y + rise) + reach.height + level.player.kind.size[1],
    };
    const blocker =
      findIn(level, between, ({ kind }) => isDeadly(kind)) ??
      findIn(level, above, ({ kind }) => isDeadly(kind)) ??
      findIn(level, above, ({ kind }) => isWall(kind));
    if (blocker)
      return on(
        blocker,
        `this ${blocker.noun} is in the way of every jump that would get to [${figure(at.left)}, ${figure(at.bottom)}]`,
      );
    return on(found, `no jump gets from [${stuck.join(", ")}] to this ${found?.noun ?? "place"}`);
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
