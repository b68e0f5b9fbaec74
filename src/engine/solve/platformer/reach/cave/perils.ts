// What sends a cave's player back. It keeps its flags and its diamonds, so a death is a way to somewhere else.
import { isFixed } from "../../../../level/things";
import { does, effectsOf } from "../../../../level/triggers";
import { type Box, meets, stillIn } from "../box";
import { type Foothold, footholdOf } from "../foothold";
import type { Near } from "../level/chart";
import type { Item } from "../level/items";
import type { Outcomes } from "../outcomes";
import type { Survey } from "../survey";
import { overlapOf } from "../triggers";

export class Perils {
  constructor(
    private readonly survey: Survey,
    private readonly outcomes: Outcomes,
  ) {}

  /** At the start of a tick. Any lift that is near enough to touch is taken to crush. */
  crush(box: Box, { uneven }: Near): void {
    for (const item of uneven) if (item.feature.creature && meets(item, box)) this.sendBack(item, box, 0);
  }

  /** All triggers that are overlapped fire, also those after a `kill`, so this takes the whole box. */
  touch(box: Box, items: readonly Item[]): void {
    const { survey, outcomes } = this;
    const touched = items.filter((item) => overlapOf(box, item));
    const killers = touched.filter(({ feature }) => does(feature.thing.kind, "kill"));
    let launch = 0;
    for (const item of touched) {
      const { kind } = item.feature.thing;
      if (does(kind, "collect")) outcomes.take(item, false, box);
      if (does(kind, "checkpoint")) outcomes.traces.noteCheckpoint(item, box);
      for (const effect of effectsOf(kind)) if (effect.type === "launch") launch = Math.max(launch, effect.speed);
    }
    for (const killer of killers) this.sendBack(killer, box, launch);
    survey.triggers.fireAll(box, touched, (after) => {
      if (after.condition === box.condition) return;
      const { solids, uneven } = survey.chartOf(after.condition).near(after, after.condition);
      const door = [...solids, ...uneven].find(({ feature }) => !isFixed(feature.thing.kind));
      const cause = killers[0] ?? door;
      if (cause) this.sendBack(cause, after, launch);
    });
  }

  /** A trigger that fires in the same tick may still launch it, at up to `speed`. */
  private sendBack(cause: Item, box: Box, speed: number): void {
    const { condition } = box;
    const key = `death ${condition.id} ${speed}`;
    const area = cause.feature.range;
    const known = (cause.footholds ??= new Map<string | number, readonly Foothold[]>()).get(key) ?? [
      footholdOf("death", area, { ...stillIn(area, condition), mostSpeed: speed }),
    ];
    cause.footholds.set(key, known);
    this.outcomes.reach(known, box);
  }
}
