// Where the tip of the hook must come for it to hold. Flags may change while it flies, so all that is ever there counts.
import {
  type Bounds,
  boundsAt,
  boundsOf,
  centreOf,
  grow,
  overlaps,
  type Point,
  union,
} from "../../../../base/geometry";
import { THROW } from "../../../../games/platformer/moves/throw";
import { COLUMN, ROW } from "../../../../games/platformer/terrain";
import type { Kind, Thing } from "../../../../level/level";
import { colliderBounds, forEachIn, isWall } from "../../../../level/things";
import { effectsOf } from "../../../../level/triggers";
import { SKIN } from "../../../../physics/contact";
import { DEEPEST, HAIR, meets } from "../box";
import type { Feature } from "../level/feature";
import { piecesOf } from "../level/items";
import type { Span } from "../level/shapes";
import type { Survey } from "../survey";

/** Its bounds are of the tip's centre. */
export interface Anchor extends Bounds {
  /** Holds the chain's end. Ledges that are near each other share one. */
  readonly hold: Bounds;
  /** The same, as closely as it is known. */
  readonly end: Bounds;
  /** The creature that it is in. */
  readonly carrier: Feature | undefined;
}

/** In units: the side of the squares that anchors are looked for in, and the width of a ledge's hold. */
const [SQUARE, HOLD, ROWS] = [16, 4, 2 ** 24];

const HALF = THROW.size / 2 + 2 * SKIN;

/** Holds its middle wherever it goes. That of one which stays where it is may lie outside its range. */
export const wayOf = ({ range, bounds }: Feature): Bounds => grow(union(range, bounds), HAIR);

export class Anchors {
  /** The least size of the player's body, which a platformer can shrink. */
  readonly body: Point;
  private readonly squares = new Map<number, readonly Anchor[]>();

  constructor(private readonly survey: Survey) {
    const { level, character } = survey.terrain;
    const effects = character.isCave ? [] : survey.features.all.flatMap(({ thing }) => effectsOf(thing.kind));
    const share = effects.reduce((least, effect) => (effect.type === "scale" ? Math.min(least, effect.to) : least), 1);
    const [width, height] = level.player.kind.size;
    this.body = [width * share - 2 * SKIN, height * share - 2 * SKIN];
  }

  in(area: Bounds): Anchor[] {
    const found: Anchor[] = [];
    for (let column = Math.floor(area.left / SQUARE); column * SQUARE <= area.right; column++) {
      for (let row = Math.floor(area.bottom / SQUARE); row * SQUARE <= area.top; row++) {
        const all = this.squares.get(column * ROWS + row) ?? this.fill(column, row);
        this.survey.effort.countLooks(2 + all.length / 2);
        for (const anchor of all) if (meets(anchor, area)) found.push(anchor);
      }
    }
    return found;
  }

  private fill(column: number, row: number): readonly Anchor[] {
    const { terrain, features, effort } = this.survey;
    const square = boundsAt(column * SQUARE, row * SQUARE, SQUARE, SQUARE);
    const near = grow(square, 2 * COLUMN + HALF, HALF);
    const anchors = features.search(near).flatMap((feature) => this.onCreature(feature));
    forEachIn(terrain.level, near, (thing) => {
      effort.countLooks(20);
      anchors.push(...this.onLedge(thing, near));
    });
    const all = anchors.filter((anchor) => meets(anchor, square));
    this.squares.set(column * ROWS + row, all);
    return all;
  }

  /** As `catchCreature`, anywhere on its way. */
  private onCreature(feature: Feature): Anchor[] {
    const { creature, thing, bounds } = feature;
    if (!creature || !thing.kind.hookable) return [];
    const [x, y] = centreOf(bounds);
    return piecesOf(feature, this.survey.precision.grain).flatMap(({ left, bottom, right, top }) => {
      const hold = grow({ left: x + left, bottom: y + bottom, right: x + right, top: y + top }, HAIR);
      const area = grow(hold, bounds.right - x + HALF, bounds.top - y + HALF);
      return this.survey.terrain.space.touchesHome(hold) ? { ...area, hold, end: hold, carrier: feature } : [];
    });
  }

  /** As `catchLedge`. The player would stand on the column that is struck, or half a column from the end of the solid. */
  private onLedge(thing: Thing, near: Bounds): Anchor[] {
    const { kind } = thing;
    // The tip passes through a flat ledge from every side that it can come from.
    if (!kind.solid || !kind.hookable || kind.motion || (kind.oneWay && kind.collider.type === "box")) return [];
    const { left, bottom, right, top } = colliderBounds(thing);
    const lowest = Math.max(bottom - HALF, top - ROW - THROW.size - HAIR);
    if (lowest > near.top) return [];
    const half = COLUMN / 2;
    // Narrow solids in a row are struck as one, whose ends aren't known here.
    const spots: Span[] = right - left < COLUMN - HAIR ? [[left - half, right + half]] : [];
    const centres = new Set(spots.length > 0 ? [] : [left + half, right - half]);
    const origin = this.survey.terrain.origin[0] + half;
    const first = origin + Math.ceil((Math.max(left, near.left) - origin - HAIR) / COLUMN) * COLUMN;
    for (let x = first; x <= Math.min(right, near.right) + HAIR; x += COLUMN) centres.add(x);
    for (const x of centres) spots.push([x, x]);
    return spots
      .filter((spot) => this.mayHaveRoom(spot, top, kind))
      .map(([from, to]) => ({
        left: from - half - HALF,
        bottom: lowest,
        right: to + half + HALF,
        top: top + THROW.size / 2,
        hold: boundsAt(Math.floor((from + to) / 2 / HOLD) * HOLD, top - ROW / 4, HOLD, 0),
        end: grow(boundsAt(from, top - ROW / 4, to - from, 0), HAIR),
        carrier: undefined,
      }));
  }

  /** A door is in the way only of a ledge that comes and goes with it. */
  private mayHaveRoom([from, to]: Span, top: number, ledge: Kind): boolean {
    const { terrain, features, effort } = this.survey;
    const [width, height] = this.body;
    const middle = boundsOf([
      [from, top + SKIN + height / 2],
      [to, top + terrain.level.player.kind.size[1] / 2],
    ]);
    if (!terrain.space.touchesHome(grow(middle, HAIR))) return false;
    effort.countLooks(40);
    const room = grow(
      { left: to - width / 2, bottom: top + SKIN, right: from + width / 2, top: top + height },
      -2 * DEEPEST,
    );
    const isInTheWay = ({ thing: { kind, x, y }, bounds }: Feature): boolean =>
      isWall(kind) &&
      !kind.motion &&
      (kind.when ?? ledge.when) === ledge.when &&
      (kind.unless ?? ledge.unless) === ledge.unless &&
      (kind.collider.type === "box" ? meets(room, bounds) : overlaps(room, kind.collider, x, y));
    return room.left >= room.right || !features.search(room).some(isInTheWay);
  }
}
