// What the triggers that a box overlaps may do to it, by the effects' own code.
import { type Bounds, shift, union } from "../../../base/geometry";
import { resize } from "../../../games/platformer/explorer";
import { isIdleInCave } from "../../../games/platformer/step";
import { boundedFactor } from "../../../games/shared/actor";
import { applyEffect, type Effect, mayChange } from "../../../level/mechanics/effect-table";
import { type Player, PLAYER } from "../../../level/mechanics/player";
import { startOf } from "../../../level/mechanics/state";
import { type Box, stillIn, HAIR, meets, movedTo, type Via, within, without } from "./box";
import { Overflow } from "./chart";
import { type Condition, turned } from "./conditions";
import type { Feature } from "./features";
import type { Item } from "./items";
import { isDeadly, isDevice } from "./promises";
import { mayOverlap, mustOverlap } from "./shapes";
import { Survey } from "./survey";

/** What has come of a box while its triggers fire. Speeds are upward here, as the effects take them. */
interface Fired {
  readonly low: Player;
  readonly high: Player;
  readonly isThrown: boolean;
  readonly via: Via | undefined;
}

/** A launch starts from whole squares of this size, so that bouncing comes to nothing new. */
const LAUNCH_GRID = 1;

/** In steps. Each set of the triggers that lie on top of each other is tried, and that can't pause. */
const MOST_AT_ONCE = 100_000;

const START = startOf(PLAYER);

export class Triggers {
  private readonly changes = new Map<string, boolean>();

  constructor(private readonly survey: Survey) {}

  /** In a cave a `kill` is a way to somewhere else. */
  kills({ feature }: Item): boolean {
    return !this.survey.terrain.character.isCave && isDeadly(feature.thing.kind);
  }

  /** Whether no player can overlap it and still be in this condition. */
  mustChange({ feature }: Item, condition: Condition): boolean {
    if (!feature.promise?.isKept) return false;
    const key = `${feature.order} ${condition.id}`;
    let changes = this.changes.get(key);
    if (changes === undefined) {
      const after = this.fire(
        firedOf(stillIn(feature.bounds, condition)),
        feature,
        feature.thing.kind.trigger?.do ?? [],
      );
      this.changes.set(key, (changes = this.conditionOf(after) !== condition));
    }
    return changes;
  }

  /** The parts of `box` that don't surely overlap any of `items`. */
  outside(box: Box, items: readonly Item[]): Box[] {
    const slice = Math.min(0.5, this.survey.precision.height);
    const holes: Bounds[] = [];
    for (const item of items) {
      const [bottom, top] = [Math.max(box.bottom, item.bottom + 3 * HAIR), Math.min(box.top, item.top - 3 * HAIR)];
      const count = item.outline.type === "box" ? 1 : Math.min(16, Math.ceil((top - bottom) / slice));
      for (let index = 0; index < count && bottom < top; index++) {
        const [low, high] = [
          bottom + ((top - bottom) * index) / count,
          index === count - 1 ? top : bottom + ((top - bottom) * (index + 1)) / count,
        ];
        const span = mustOverlap(item.outline, box.condition, low, high);
        if (!span || span[0] >= span[1]) continue;
        // A row of spikes is one hole.
        const row = holes.findIndex(
          (hole) => hole.bottom === low && hole.top === high && hole.right >= span[0] && hole.left <= span[1],
        );
        const hole = { left: span[0], bottom: low, right: span[1], top: high };
        if (row < 0) holes.push(hole);
        else holes[row] = union(hole, holes[row] ?? hole);
      }
    }
    this.survey.effort.countLooks(20 * items.length);
    return without(box, holes);
  }

  /** Tells of all that `box` may become as any of `items` fire, one after another. Each may fire, or be latched or spent. */
  fireAll(box: Box, items: readonly Item[], tell: (box: Box) => void, fired = firedOf(box)): void {
    for (const item of items) {
      const { feature } = item;
      const { trigger, stomp } = feature.thing.kind;
      const area = isDevice(feature.thing.kind) && overlapOf(box, item);
      if (!area) continue;
      const part = within(box, area);
      const via = { area: turned(item, box.condition), earlier: fired.via };
      for (const effects of [trigger?.do, stomp]) {
        const after = effects && { ...this.fire(fired, feature, effects), via };
        if (!after || after.low.outcome !== "running" || this.isSame(fired, after)) continue;
        if (this.survey.effort.sincePause > MOST_AT_ONCE) throw new Overflow();
        tell(this.boxAfter(part, after, item));
        this.fireAll(
          part,
          items.filter((next) => next.feature.order > feature.order),
          tell,
          after,
        );
      }
    }
  }

  private fire({ low, high, isThrown, via }: Fired, { promise }: Feature, effects: readonly Effect[]): Fired {
    const { level, character } = this.survey.terrain;
    this.survey.effort.countLooks(200);
    const ends: [Player, Player] = [{ ...low }, { ...high }];
    for (const effect of effects) {
      if (mayChange(effect, ["centre", "bottom"])) throw new Overflow();
      if (character.isCave && isIdleInCave(effect)) continue;
      for (const player of ends) {
        const { factor } = player;
        applyEffect(player, effect, {
          die() {
            if (!character.isCave) player.outcome = "died";
          },
          leaveFloor: () => (isThrown = true),
          resize: (share) => resize(level, player, share),
        });
        // What multiplies may do so again and again, so the bound goes all the way at once.
        if ("times" in effect && effect.times !== undefined) player.factor = player.factor > factor ? Infinity : factor;
        player.factor = boundedFactor(level, player.factor);
      }
    }
    const spent = promise?.spentFlag;
    if (spent) for (const player of ends) player.flags = [...player.flags, spent].sort();
    return { low: ends[0], high: ends[1], isThrown, via };
  }

  private conditionOf({ low }: Fired): Condition {
    return this.survey.conditions.of(low, low.flags);
  }

  private isSame(before: Fired, after: Fired): boolean {
    return (
      before.isThrown === after.isThrown &&
      before.low.velocity === after.low.velocity &&
      before.high.velocity === after.high.velocity &&
      before.low.bottom === after.low.bottom &&
      this.conditionOf(before) === this.conditionOf(after)
    );
  }

  private boxAfter(part: Box, fired: Fired, item: Item): Box {
    const { low, high, isThrown, via } = fired;
    const condition = this.conditionOf(fired);
    const isLaunch = condition === part.condition;
    const from = isLaunch ? within({ ...part, ...snapped(part, LAUNCH_GRID) }, union(item, part)) : part;
    const { left, bottom, right, top } = turned(shift(turned(from, part.condition), 0, low.bottom), condition);
    // One who grows beside a wall is moved away from it.
    const growth = Math.max(0, condition.width - part.condition.width) / 2;
    const box = movedTo(part, left - growth, bottom, right + growth, top);
    const speeds = [low, high].map(({ velocity }) => -condition.gravity * velocity);
    [box.leastSpeed, box.mostSpeed, box.condition, box.via] = [
      Math.min(...speeds),
      Math.max(...speeds),
      condition,
      via,
    ];
    if (isThrown) [box.footing, box.grace, box.dashing, box.isJumping] = ["none", 0, 0, false];
    return box;
  }
}

/** Where `box` may overlap a trigger, if anywhere. */
export function overlapOf(box: Box, item: Item): Bounds | undefined {
  const area = meets(box, item) ? mayOverlap(item.outline, box.condition, box.bottom, box.top) : undefined;
  return area && meets(box, area) ? area : undefined;
}

export function snapped({ left, bottom, right, top }: Bounds, grid: number): Bounds {
  const [down, up] = [
    (value: number): number => Math.floor(value / grid) * grid,
    (value: number): number => Math.ceil(value / grid) * grid,
  ];
  return { left: down(left), bottom: down(bottom), right: up(right), top: up(top) };
}

/** The two ends of a box's speeds, as players. Their `bottom` is how far they have been moved. */
function firedOf({ condition: { gravity, width, height, factor, flags }, leastSpeed, mostSpeed, via }: Box): Fired {
  const playerAt = (speed: number): Player => ({
    ...START,
    gravity,
    width,
    height,
    factor,
    flags,
    velocity: -gravity * speed,
  });
  return { low: playerAt(leastSpeed), high: playerAt(mostSpeed), isThrown: false, via };
}
