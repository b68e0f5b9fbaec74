// What a feature is to a player that is one point: its centre and its feet. A wall is something that surely stops it.
// All else only adds to what may happen, so it may be too large, and time is left out: a lift is all along its way at once.
import {
  type Bounds,
  boundsOf,
  box,
  clamp,
  grow,
  type Outline,
  type Point,
  shift,
  sidesOf,
} from "../../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../../base/time";
import { FEEL } from "../../../../games/platformer/character";
import { Terrain } from "../../../../games/platformer/terrain";
import { isWall } from "../../../../level/things";
import { SKIN } from "../../../../physics/contact";
import { DEEPEST, HAIR } from "../box";
import { type Posture, turned } from "../conditions";
import type { Foothold } from "../foothold";
import type { Feature } from "./feature";
import { Features } from "./features";
import { gentleSpanOf, placed, spanOf } from "./shapes";

export type Role =
  /** A box. It blocks, and has a floor and a ceiling. */
  | "wall"
  /** A part of a sloping or round solid. It only blocks. */
  | "core"
  | "ledge"
  /** A slope or a lift's top: the player may be lifted by it, or stand on it. */
  | "rough"
  /** A lift's sides, or a solid's underside: the player may be stopped, or pushed aside or down. */
  | "jostle"
  /** The same, and it may fall less than it would. */
  | "steep"
  | "left face"
  | "right face"
  | "ladder"
  /** Where a guard may shove the player. */
  | "guarded"
  | "liquid"
  | "trigger";

export interface Item extends Bounds {
  readonly role: Role;
  readonly feature: Feature;
  /** Of a wall: where the player can't be. */
  readonly core: Bounds;
  /** Of a trigger. */
  readonly outline: Outline;
  /** The footholds on it, as they are asked for. */
  footholds: Map<string | number, readonly Foothold[]> | undefined;
  lastSeen: number;
}

/** A longer leg of a way is cut into longer pieces. */
const MOST_PIECES = 256;

/** Slopes on either side of the steepest that is walked. */
const [SURELY_GENTLE, MAY_BE_GENTLE] = [1.002, 1.06];

export class ItemMaker {
  constructor(
    private readonly terrain: Terrain,
    private readonly features: Features,
    private readonly posture: Posture,
    private readonly grain: number,
  ) {}

  /** All but the columns of a sloping or round solid. */
  itemsOf(feature: Feature): Item[] {
    const { kind } = feature.thing;
    if (feature.creature) {
      const { post } = feature.creature;
      const web = post && placed(box(post.web), 0, 0, this.posture.gravity).bounds;
      const guarded = web ? [itemOf("guarded", feature, grow(this.around(web), HAIR))] : [];
      return [...guarded, ...piecesOf(feature, this.grain).flatMap((piece) => this.itemsOfMover(feature, piece))];
    }
    const outline = this.outlineOf(feature);
    const area = this.around(outline.bounds);
    const { width, height } = this.posture;
    const items: Item[] = [];
    if (kind.solid && outline.type === "box") items.push(itemOf(kind.oneWay ? "ledge" : "wall", feature, area));
    if (isWall(kind)) items.push(...this.facesOf(feature, outline));
    if (kind.trigger && !isWall(kind)) items.push(itemOf("trigger", feature, grow(area, HAIR), outline));
    if (kind.climbable)
      items.push(
        itemOf(
          "ladder",
          feature,
          grow(area, HAIR - width * FEEL.looseGrasp + this.features.overstep, FEEL.toehold + HAIR),
        ),
      );
    if (kind.liquid) items.push(itemOf("liquid", feature, shift(outline.bounds, 0, -height / 2)));
    return items;
  }

  outlineOf({ thing: { kind, x, y }, bounds }: Feature): Outline {
    const { gravity } = this.posture;
    return kind.collider.type === "box" ? placed(box(bounds), 0, 0, gravity) : placed(kind.collider, x, y, gravity);
  }

  /** One upright slice of a sloping or round solid: what is surely inside it, and the bands that its top and bottom lie in. */
  columnOf(feature: Feature, outline: Outline, index: number): Item[] {
    const { width, height } = this.posture;
    const { left: first, right: last } = this.around(outline.bounds);
    const [left, right] = [Math.max(first, index * this.grain), Math.min(last, (index + 1) * this.grain)];
    const outer = left < right && spanOf(outline, 1, left - width / 2 - 2 * SKIN, right + width / 2 + 2 * SKIN);
    if (!outer) return [];
    const inset = 2 * DEEPEST;
    const [from, to] = [Math.max(left, first + inset + HAIR), Math.min(right, last - inset - HAIR)];
    const [a, b] = [from, to].map((x) => spanOf(outline, 1, x - width / 2 + inset, x + width / 2 - inset));
    const [floor, ceiling] =
      a && b ? [Math.min(a[1], b[1]) - inset, Math.max(a[0], b[0]) - height + inset] : [outer[0] - height, outer[1]];
    const band = (bottom: number, top: number): Bounds => grow({ left, bottom, right, top }, 2 * SKIN);
    const top = band(floor, outer[1]);
    const items: Item[] = [];
    if (this.canStandOn(feature, outline, top)) items.push(itemOf("rough", feature, top));
    if (this.canSlideOn(outline, top)) items.push(itemOf("steep", feature, top));
    if (feature.thing.kind.oneWay) return items;
    items.push(itemOf("jostle", feature, band(outer[0] - height, ceiling)));
    const core = { left: from, bottom: ceiling, right: to, top: floor };
    if (from < to && ceiling < floor) items.push({ ...itemOf("core", feature, grow(core, inset + 2 * SKIN)), core });
    return items;
  }

  /** The places at which the player overlaps `bounds`. */
  around({ left, bottom, right, top }: Bounds): Bounds {
    const { width, height } = this.posture;
    return { left: left - width / 2, bottom: bottom - height, right: right + width / 2, top };
  }

  /** An upright side is no slope. */
  private canSlideOn(outline: Outline, band: Bounds): boolean {
    const [from, to] = gentleSpanOf(outline, SURELY_GENTLE);
    const [{ left, right }, half] = [outline.bounds, this.posture.width / 2];
    const isSteep = (from > left && band.left <= from - half) || (to < right && band.right >= to + half);
    return isSteep && !this.terrain.character.isCave;
  }

  /** A slope that is too steep holds a player only where another solid may wedge it. */
  private canStandOn(feature: Feature, outline: Outline, band: Bounds): boolean {
    const { width, height } = this.posture;
    const [from, to] = gentleSpanOf(outline, MAY_BE_GENTLE);
    if (this.terrain.character.isCave || (band.right >= from - width / 2 && band.left <= to + width / 2)) return true;
    const slide = this.terrain.level.physics.fastestFall / TICKS_PER_SECOND + 2 * SKIN;
    const { left, bottom, right, top } = turned(band, this.posture);
    const isOnTheLeft = band.right < from;
    const side = isOnTheLeft
      ? { left: left - width / 2 - slide, right: right - width / 2 }
      : { left: left + width / 2, right: right + width / 2 + slide };
    const { walls } = this.terrain;
    if (side.left <= walls.left + SKIN || side.right >= walls.right - SKIN) return true;
    return this.features
      .search({ ...side, bottom, top: top + height })
      .some((other) => other !== feature && other.thing.kind.solid);
  }

  private facesOf(feature: Feature, outline: Outline): Item[] {
    if (!this.terrain.level.player.wallJump || outline.type === "circle") return [];
    const { left, right } = this.around(outline.bounds);
    const face = (role: Role, edge: number, from: number, to: number): Item => {
      const [bottom = 0, top = 0] = spanOf(outline, 1, edge - DEEPEST, edge + DEEPEST) ?? [];
      return itemOf(role, feature, { left: from, bottom: bottom - this.posture.height, right: to, top });
    };
    const [reach, depth] = [FEEL.wallReach + HAIR, 2 * SKIN];
    return [
      face("left face", outline.bounds.left, left - reach, left + depth),
      face("right face", outline.bounds.right, right - depth, right + reach),
    ];
  }

  private itemsOfMover(feature: Feature, piece: Bounds): Item[] {
    const { bounds, thing, slack } = feature;
    const { kind } = thing;
    const { gravity } = this.posture;
    const swept = {
      left: bounds.left + piece.left,
      bottom: bounds.bottom + piece.bottom,
      right: bounds.right + piece.right,
      top: bounds.top + piece.top,
    };
    const outline = placed(box(swept), 0, 0, gravity);
    const area = grow(this.around(outline.bounds), HAIR);
    const items = kind.trigger && !isWall(kind) ? [itemOf("trigger", feature, area, outline)] : [];
    if (!kind.solid) return items;
    const isPlain = kind.collider.type === "box";
    const top = { ...area, bottom: isPlain ? area.top - (piece.top - piece.bottom) : area.bottom };
    items.push(itemOf("rough", feature, grow(top, slack)));
    if (kind.oneWay) return items;
    items.push(itemOf("jostle", feature, grow(area, slack)));
    if (this.terrain.level.player.wallJump) {
      const [reach, way] = [FEEL.wallReach + slack, piece.right - piece.left + slack];
      const tall = grow(area, 0, slack);
      items.push(
        itemOf("left face", feature, {
          ...tall,
          left: area.left - reach,
          right: isPlain ? area.left + way : area.right,
        }),
      );
      items.push(
        itemOf("right face", feature, {
          ...tall,
          left: isPlain ? area.right - way : area.left,
          right: area.right + reach,
        }),
      );
    }
    return items;
  }
}

/** The ranges of a creature's offset from where it starts, piece by piece along its way. */
export function piecesOf({ creature, thing, range, bounds }: Feature, grain: number): Bounds[] {
  const flight = creature?.flight;
  if (!flight)
    return [
      {
        left: 0,
        right: 0,
        bottom: Math.min(0, range.bottom - bounds.bottom),
        top: Math.max(0, range.top - bounds.top),
      },
    ];
  const stops = [flight.start, ...flight.loop, flight.loop[0] ?? flight.start].map(([x, y]): Point => [
    x - thing.x,
    y - thing.y,
  ]);
  const pieces = new Map<string, Bounds>();
  for (const leg of sidesOf(stops).slice(0, -1)) {
    const [[x, y], [toX, toY]] = leg.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    // A trigger's pieces need only follow the line. Those of a lift are footholds, which a wall must be able to part.
    const length = thing.kind.solid ? Math.max((toX - x) / 2, Math.abs(toY - y)) : Math.min(toX - x, Math.abs(toY - y));
    const count = clamp(Math.ceil(length / (3 * grain)), 1, MOST_PIECES);
    const at = (index: number): Point => [x + ((toX - x) * index) / count, y + ((toY - y) * index) / count];
    const isIdle = x === toX && y === toY && pieces.size > 0;
    for (let index = 0; index < count && !isIdle; index++)
      pieces.set([x, y, toX, toY, index].join(), boundsOf([at(index), at(index + 1)]));
  }
  return [...pieces.values()];
}

function itemOf(role: Role, feature: Feature, area: Bounds, outline = feature.thing.kind.collider): Item {
  const { left, bottom, right, top } = area;
  const core = role === "wall" ? grow(area, -DEEPEST) : area;
  return { left, bottom, right, top, role, feature, core, outline, footholds: undefined, lastSeen: 0 };
}
