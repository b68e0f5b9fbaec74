// The coins that no winning run can take.
import type { Thing } from "../level/level";
import { thingsThat } from "../level/effects";
import { colliderBounds } from "../level/things";
import type { Runner } from "../runner/runner";
import { GRID } from "../rules/actor";
import { heightAt, type Bundle } from "./bundle";
import { copyOf, type Course } from "./course";
import type { Oracle } from "./oracle";
import type { Sweep } from "./sweep";
import type { Work } from "./work";

const kindIds = new WeakMap<Thing["kind"], number>();
let lastKindId = 0;

/** A tile is a new object each time that it is found, so things are told apart by place and kind. */
function keyOf({ x, y, kind }: Thing): string {
  const id = kindIds.get(kind) ?? ++lastKindId;
  kindIds.set(kind, id);
  return `${x} ${y} ${id}`;
}

/** Tells `found` of each, from left to right. A coin is named only once every run that takes it is proven to lose. */
export function* findLostCoins(
  course: Course,
  oracle: Oracle,
  sweep: Sweep,
  winner: Runner,
  found: (coin: Thing) => void,
): Work {
  const coins = thingsThat(course.level, "collect")
    .filter(({ kind }) => !kind.solid)
    .sort((a, b) => colliderBounds(a).left - colliderBounds(b).left);
  const doubted = new Set(coins.map(keyOf));
  for (let entry = winner.spent; entry; entry = entry.earlier) doubted.delete(keyOf(entry.sensor));
  const takers: [key: string, bundle: Bundle][] = [];
  sweep.onSpend = (sensor, bundle) => void takers.push([keyOf(sensor), bundle]);

  for (const coin of coins) {
    const [key, { left, right }] = [keyOf(coin), colliderBounds(coin)];
    const isPassed = (): boolean => sweep.x - course.halfWidth >= right;
    if (doubted.has(key)) sweep.skipTo(left);
    while (doubted.has(key) && !isPassed()) {
      yield* sweep.advanceUntil(() => takers.length > 0 || isPassed());
      if (sweep.isSwamped) return;
      for (const [taken, bundle] of takers.splice(0)) {
        if (doubted.has(taken) && !(yield* allLose(oracle, bundle))) doubted.delete(taken);
      }
    }
    if (doubted.has(key)) found(coin);
  }
}

function* allLose(oracle: Oracle, bundle: Bundle): Work<boolean> {
  for (let index = bundle.last; index >= bundle.first && bundle.run.outcome !== "died"; index--) {
    if ((yield* oracle.ask(copyOf(bundle.run, heightAt(bundle, index) / GRID))) !== "lost") return false;
  }
  return true;
}
