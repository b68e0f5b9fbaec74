// What the triggers that a box overlaps may do to it, by the effects' own code.
import { type Bounds, shift } from "../../../base/geometry";
import { resize } from "../../../games/platformer/explorer";
import { isIdleInCave } from "../../../games/platformer/step";
import { boundedFactor } from "../../../games/shared/actor";
import { applyEffect, type Effect, mayChange } from "../../../level/mechanics/effect-table";
import { type Player, PLAYER } from "../../../level/mechanics/player";
import { copierOf, startOf } from "../../../level/mechanics/state";
import { SKIN } from "../../../physics/contact";
import { type Area, type Box, HAIR, meets, movedTo, type Via, within, without } from "./box";
import { type Condition, turned } from "./conditions";
import { Overflow } from "./level/chart";
import type { Feature } from "./level/feature";
import type { Item } from "./level/items";
import { mayOverlap, mustOverlap } from "./level/shapes";
import { Setting } from "./setting";

/** What a list of effects does to a player in one condition. */
interface Change {
  readonly condition: Condition;
  /** How far the bottom of its box is moved up. */
  readonly offset: number;
  readonly isThrown: boolean;
  readonly isAlive: boolean;
}

/** What has come of a box while its triggers fire. Its velocities are upward, as the effects take them. */
interface Fired extends Omit<Change, "isAlive"> {
  readonly low: number;
  readonly high: number;
  readonly via: Via | undefined;
}

/** In steps. Each set of the triggers that lie on top of each other is tried, and that can't pause. */
export const MOST_AT_ONCE = 100_000;

const [START, copyPlayer] = [startOf(PLAYER), copierOf(PLAYER)];
const [VELOCITY, PLACE] = [["velocity"], ["centre", "bottom"]] as const;

export class Triggers {
  private readonly changes = new Map<Feature, Map<readonly Effect[], (Change | undefined)[]>>();

  constructor(private readonly setting: Setting) {}

  kills({ feature }: Item): boolean {
    return feature.isFatal;
  }

  /** Whether no player can overlap it and still be in this condition. */
  mustChange({ feature }: Item, condition: Condition): boolean {
    const { promise, thing } = feature;
    const effects = promise?.isKept ? thing.kind.trigger?.do : undefined;
    return effects !== undefined && this.changeBy(feature, effects, condition).condition !== condition;
  }

  /** The parts of `box` that don't surely overlap any of `items`. Feet that have landed reach down to `floor`. */
  outside(box: Box, items: readonly Item[], floor = Infinity): Box[] {
    const slice = this.setting.precision.height;
    const isTall = box.top - box.bottom > Math.max(0.3, 0.5 / (slice * slice));
    const holes: Area[] = [];
    let [first, rows]: [Item | undefined, Area[]] = [undefined, []];
    for (const item of items) {
      // The spikes of a row differ only in x.
      const isLike =
        first?.feature.thing.kind === item.feature.thing.kind && first.top === item.top && !item.feature.creature;
      if (!isLike) [first, rows] = [item, this.holesOf(item, box, isTall, floor)];
      const aside = item.left - (first ?? item).left;
      for (const { left, bottom, right, top } of rows) {
        const hole = holes.findLast(
          (other) =>
            other.bottom === bottom && other.top === top && other.right >= left + aside && other.left <= right + aside,
        );
        if (!hole) holes.push({ left: left + aside, bottom, right: right + aside, top });
        else if (right + aside > hole.right) hole.right = right + aside;
        else hole.left = Math.min(hole.left, left + aside);
      }
    }
    this.setting.effort.countLooks(4 * items.length);
    return without(box, holes);
  }

  /** Where `box` surely overlaps `item`, in slices. */
  private holesOf(item: Item, box: Box, isTall: boolean, floor: number): Area[] {
    const { type, bounds } = item.outline;
    // The notches between spikes would cut a tall box into many slivers.
    const tip = type !== "box" && isTall ? (bounds.top - bounds.bottom) * 0.26 : item.feature.sureBrush + 3 * HAIR;
    const bottom = Math.max(box.bottom, item.bottom + tip);
    const top = Math.min(box.top, item.top - tip);
    const count = type === "box" ? 1 : Math.min(16, Math.ceil((top - bottom) / this.setting.precision.height));
    const holes: Area[] = [];
    for (let index = 0; index < count && bottom < top; index++) {
      const low = bottom + ((top - bottom) * index) / count;
      const high = index === count - 1 ? top : bottom + ((top - bottom) * (index + 1)) / count;
      const span = mustOverlap(item, box.condition, Math.min(low, floor), Math.min(high, floor));
      if (span && span[0] < span[1]) holes.push({ left: span[0], bottom: low, right: span[1], top: high });
    }
    this.setting.effort.countLooks(20 * count);
    return holes;
  }

  /** Tells of all that `box` may become as any of `items` fire, one after another. Each may fire, or be latched or spent. */
  fireAll(
    box: Box,
    items: readonly Item[],
    tell: (box: Box, launcher?: Item) => void,
    fired = firedOf(box),
    from = -1,
  ): void {
    for (const item of items) {
      const { feature } = item;
      const { trigger, stomp } = feature.thing.kind;
      const area = feature.isDevice && feature.order > from && overlapOf(box, item);
      if (!area) continue;
      for (const effects of [trigger?.do, stomp]) {
        const after = effects && this.fire(fired, item, effects, box);
        if (!after) continue;
        if (this.setting.effort.sincePause > MOST_AT_ONCE) throw new Overflow();
        // Feet that stand reach the floor, a skin below the box.
        const part = within(box, box.footing === "floor" ? { ...area, top: area.top + 2 * SKIN } : area);
        const result = boxAfter(part, after);
        const isLaunch =
          after.isThrown && after.condition === box.condition && after.low === after.high && after.offset === 0;
        if (isLaunch) result.via = fired.via;
        tell(result, isLaunch ? item : undefined);
        if (items.length > 1) this.fireAll(part, items, tell, after, feature.order);
      }
    }
  }

  /** Nothing, if the player doesn't live, or gains nothing. To be thrown no faster only takes choices away, unless it ends a dash. */
  private fire(
    before: Fired,
    item: Item,
    effects: readonly Effect[],
    { condition: posture, dashing }: Box,
  ): Fired | undefined {
    const { condition, offset, isThrown, isAlive } = this.changeBy(item.feature, effects, before.condition);
    if (!isAlive) return undefined;
    const isPushed = effects.some((effect) => mayChange(effect, VELOCITY));
    const low = isPushed ? this.play(effects, before.condition, before.low).velocity : before.low;
    const high = isPushed ? this.play(effects, before.condition, before.high).velocity : before.high;
    this.setting.effort.countLooks(isPushed ? 60 : 20);
    const isSame = condition === before.condition && offset === 0 && low === before.low && high === before.high;
    if (isSame && !(dashing > 0 && isThrown)) return undefined;
    const via = { area: turned(item, posture), earlier: before.via };
    return { condition, offset: before.offset + offset, isThrown: isThrown || before.isThrown, low, high, via };
  }

  private changeBy(feature: Feature, effects: readonly Effect[], condition: Condition): Change {
    const lists = this.changes.get(feature) ?? new Map<readonly Effect[], (Change | undefined)[]>();
    const known = lists.get(effects) ?? [];
    const change = known[condition.id];
    if (change) return change;
    this.changes.set(feature, lists.set(effects, known));
    let isThrown = false;
    const player = this.play(effects, condition, 0, () => (isThrown = true));
    const spent = feature.promise?.spentFlag;
    const flags = spent && !player.flags.includes(spent) ? [...player.flags, spent].sort() : player.flags;
    const after = this.setting.conditions.of(player, flags);
    return (known[condition.id] = {
      condition: after,
      offset: player.bottom,
      isThrown,
      isAlive: player.outcome === "running",
    });
  }

  private play(
    effects: readonly Effect[],
    condition: Condition,
    velocity: number,
    leaveFloor = (): boolean => true,
  ): Player {
    const { level, character } = this.setting.terrain;
    const player = copyPlayer(START);
    ({
      gravity: player.gravity,
      width: player.width,
      height: player.height,
      factor: player.factor,
      flags: player.flags,
    } = condition);
    player.velocity = velocity;
    for (const effect of effects) {
      if (mayChange(effect, PLACE)) throw new Overflow();
      if (character.isCave && isIdleInCave(effect)) continue;
      const { factor } = player;
      applyEffect(player, effect, {
        die() {
          if (!character.isCave) player.outcome = "died";
        },
        leaveFloor,
        resize: (share) => resize(level, player, share),
      });
      // What multiplies may do so again and again, so the bound goes all the way at once.
      if ("times" in effect && effect.times !== undefined) player.factor = player.factor > factor ? Infinity : factor;
      player.factor = boundedFactor(level, player.factor);
    }
    return player;
  }
}

function boxAfter(part: Box, { condition, offset, isThrown, low, high, via }: Fired): Box {
  const { left, bottom, right, top } = turned(shift(turned(part, part.condition), 0, offset), condition);
  // One who grows beside a wall is moved away from it.
  const growth = Math.max(0, condition.width - part.condition.width) / 2;
  const box = movedTo(part, left - growth, bottom, right + growth, top);
  box.leastSpeed = Math.min(-condition.gravity * low, -condition.gravity * high);
  box.mostSpeed = Math.max(-condition.gravity * low, -condition.gravity * high);
  box.condition = condition;
  box.via = via;
  if (isThrown) [box.footing, box.grace, box.dashing, box.isJumping] = ["none", 0, 0, false];
  return box;
}

/** Where `box` may overlap a trigger, if anywhere. */
export function overlapOf(box: Box, item: Item): Bounds | undefined {
  const area = meets(box, item) ? mayOverlap(item, box.condition, box.bottom, box.top) : undefined;
  return area && meets(box, area) ? area : undefined;
}

export function snapped({ left, bottom, right, top }: Bounds, grid: number): Bounds {
  const [down, up] = [
    (value: number): number => Math.floor(value / grid) * grid,
    (value: number): number => Math.ceil(value / grid) * grid,
  ];
  return { left: down(left), bottom: down(bottom), right: up(right), top: up(top) };
}

const firedOf = ({ condition, leastSpeed, mostSpeed, via }: Box): Fired => ({
  condition,
  offset: 0,
  isThrown: false,
  low: -condition.gravity * leastSpeed,
  high: -condition.gravity * mostSpeed,
  via,
});
