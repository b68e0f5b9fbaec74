// What has been removed or switched off is not drawn, and what has been removed leaves with a splash.
import { type Bounds, centreOf } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import type { DrawList } from "../../draw/draw-list";
import { splash } from "../../draw/particles";
import type { Kind, Thing } from "../../level/level";
import { removes } from "../../level/mechanics/effect-table";
import type { Flags } from "../../level/mechanics/player";
import { isThere } from "../../level/things";
import type { Spent } from "../../physics/moment";
import type { Actor } from "./actor";

export class Taken {
  private readonly all: Spent[] = [];
  private readonly kinds = new Map<number | string, Set<Kind>>();

  private readonly flags: Flags;

  constructor({ spent: latest, flags }: Actor, view: Bounds) {
    this.flags = flags;
    for (let spent = latest; spent && spent.reach >= view.left; spent = spent.earlier) {
      const { kind, id, x, y } = spent.sensor;
      if (!spent.sensor.trigger.do.some(removes)) continue;
      this.all.push(spent);
      for (const key of [id, `${x} ${y}`]) this.kinds.set(key, (this.kinds.get(key) ?? new Set<Kind>()).add(kind));
    }
  }

  /** What moves is known by its `id`, as it was taken somewhere else. */
  readonly hides = ({ kind, x, y }: Thing, id?: number): boolean =>
    !isThere(kind, this.flags) ||
    (kind.trigger !== undefined && [id ?? "", `${x} ${y}`].some((key) => this.kinds.get(key)?.has(kind)));

  splashes(tick: number, size: number): DrawList {
    return this.all.flatMap(({ sensor, tick: then }) =>
      splash(centreOf(sensor.bounds), size, sensor.kind.color, (tick - then) / TICKS_PER_SECOND),
    );
  }
}
