// What has been collected is not drawn, and leaves with a splash.
import type { DrawList } from "../draw/draw-list";
import { splash } from "../draw/particles";
import { centreOf, type Bounds } from "../geometry";
import { does } from "../level/effects";
import type { Kind, Thing } from "../level/level";
import { TICKS_PER_SECOND, type Actor, type Spent } from "./actor";

export class Taken {
  private readonly all: Spent[] = [];
  private readonly kinds = new Map<number | string, Set<Kind>>();

  constructor({ spent: latest }: Actor, view: Bounds) {
    for (let spent = latest; spent && spent.reach >= view.left; spent = spent.earlier) {
      const { kind, id, x, y } = spent.sensor;
      if (!does(kind, "collect")) continue;
      this.all.push(spent);
      for (const key of [id, `${x} ${y}`]) this.kinds.set(key, (this.kinds.get(key) ?? new Set<Kind>()).add(kind));
    }
  }

  /** What moves is known by its `id`, as it was taken somewhere else. */
  readonly hides = ({ kind, x, y }: Thing, id?: number): boolean =>
    kind.trigger !== undefined && [id ?? "", `${x} ${y}`].some((key) => this.kinds.get(key)?.has(kind));

  splashes(tick: number, size: number): DrawList {
    return this.all.flatMap(({ sensor, tick: then }) =>
      splash(centreOf(sensor.bounds), size, sensor.kind.color, (tick - then) / TICKS_PER_SECOND),
    );
  }
}
