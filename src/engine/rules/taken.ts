// What has been collected is not drawn, and leaves with a splash.
import type { DrawList } from "../draw/draw-list";
import { splash } from "../draw/particles";
import { centreOf, type Bounds } from "../geometry";
import { does } from "../level/effects";
import type { Thing } from "../level/level";
import { TICKS_PER_SECOND, type Actor, type Spent } from "./actor";

export class Taken {
  private readonly all: Spent[] = [];

  constructor({ spent: latest }: Actor, view: Bounds) {
    for (let spent = latest; spent && spent.reach >= view.left; spent = spent.earlier) {
      if (does(spent.sensor.kind, "collect")) this.all.push(spent);
    }
  }

  /** What moves is known by its `id`, as it was taken somewhere else. */
  readonly hides = ({ kind, x, y }: Thing, id?: number): boolean =>
    kind.trigger !== undefined &&
    this.all.some(({ sensor }) => sensor.kind === kind && (sensor.id === id || (sensor.x === x && sensor.y === y)));

  splashes(tick: number, size: number): DrawList {
    return this.all.flatMap(({ sensor, tick: then }) =>
      splash(centreOf(sensor.bounds), size, sensor.kind.color, (tick - then) / TICKS_PER_SECOND),
    );
  }
}
