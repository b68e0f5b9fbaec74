// Breadth first, from left to right: every state that any run can be in. Only the states at its front are held.
import type { Sensor } from "../../../physics/surroundings";
import type { Work } from "../../core/work";
import { leftOf, sideOf, type HeightLimits } from "../furthest";
import type { Run, SearchSpace } from "../search-space";
import { StateTable } from "../state-table";
import { Trace } from "../trace";
import { bundleOf, countOf, MEMBERS_PER_STEP, simplestPast, united, weightOf, type Bundle, type Mark } from "./bundle";
import { BundleStepper } from "./bundle-stepper";
import type { Fronts } from "./fronts";

const MOST_WEIGHT = 800_000;

/** Past its own box, a step looks no further than this. */
const SIGHT = 1;

/** The runs that are at one x. The player only moves right, so all that will ever be there are known when it is first. */
interface Column {
  readonly centre: number;
  readonly bundles: Bundle[];
}

export class Sweep {
  best: Mark;
  winner: Mark | undefined;
  /** Told of the runs that fire a trigger that fires once, in that tick. */
  onSpend: ((sensor: Sensor, bundle: Bundle) => void) | undefined;
  /** Of the front: about how many states it holds. */
  weight = 0;
  private columns: Column[] = [];
  private furthestCentre = -Infinity;
  private readonly states: StateTable;
  private readonly stepper: BundleStepper;

  constructor(
    private readonly space: SearchSpace,
    private readonly limits: HeightLimits,
    private readonly fronts: Fronts,
  ) {
    this.states = new StateTable(space, 0, false);
    this.stepper = new BundleStepper(space, limits, (bundle, before) => this.follow(bundle, before));
    const start = bundleOf(space.start, undefined);
    this.best = markOf(start);
    this.admit(start);
  }

  /** No run that is still to be stepped has its centre left of this. */
  get x(): number {
    return this.columns[0]?.centre ?? Infinity;
  }

  /** It has given up, for want of memory. */
  get isSwamped(): boolean {
    return this.weight > MOST_WEIGHT;
  }

  /** Leaps to the last kept front that has seen nothing from `x` on, if that is ahead. */
  skipTo(x: number): void {
    const front = this.fronts.before(x);
    if (!front || front.x <= this.x) return;
    [this.columns, this.weight, this.best, this.furthestCentre] = [[], 0, front.best, front.furthestCentre];
    for (const bundle of front.bundles) this.admit(bundle);
  }

  *advanceUntil(isDone: () => boolean): Work {
    const { effort, halfWidth } = this.space;
    while (this.columns.length > 0 && !this.isSwamped && !isDone()) {
      for (const group of this.byState(this.columns.shift()?.bundles ?? [])) {
        const weight = group.reduce((sum, bundle) => sum + weightOf(bundle), 0);
        this.weight -= weight;
        effort.steps += Math.floor((weight * Math.log2(group.length)) / MEMBERS_PER_STEP);
        for (const bundle of group.length > 1 ? united(group) : group) this.stepper.step(bundle);
        if (effort.isPauseDue) yield;
      }
      const { x, weight, best, furthestCentre } = this;
      if (!this.winner && weight > 0 && this.fronts.wants(x, weight)) {
        const bundles = this.columns.flatMap((column) => column.bundles);
        this.fronts.keep({ x, bundles, weight, best, furthestCentre, reach: furthestCentre + halfWidth + SIGHT });
      }
    }
  }

  /** The run that got to a mark, played from the start. */
  runTo({ centre, takeOffs }: Mark): Trace {
    const pressedAt = new Set<number>();
    for (let takeOff = takeOffs; takeOff; takeOff = takeOff.earlier) pressedAt.add(takeOff.centre);
    return new Trace(this.space.world).play(
      (run) => pressedAt.has(run.centre),
      (run) => run.centre >= centre,
    );
  }

  private byState(bundles: readonly Bundle[]): Bundle[][] {
    const groups: Bundle[][] = [];
    this.states.clear();
    for (const bundle of bundles) {
      const group = groups[this.states.add(bundle.run, groups.length)];
      if (group) group.push(bundle);
      else groups.push([bundle]);
    }
    return groups;
  }

  private follow(bundle: Bundle, before: Run): void {
    const { run } = bundle;
    this.furthestCentre = Math.max(this.furthestCentre, run.centre);
    this.consider(bundle);
    for (let spent = run.spent; spent && spent !== before.spent; spent = spent.earlier)
      this.onSpend?.(spent.sensor, bundle);
    if (run.outcome === "running") this.admit(bundle);
    else if (run.outcome === "won") this.winner ??= markOf(bundle);
  }

  private consider(bundle: Bundle): void {
    const lead = leftOf(bundle.run) - this.best.left;
    if (lead < 0 || (lead === 0 && bundle.run.outcome === "running") || sideOf(this.limits, bundle.run) !== 0) return;
    const mark = markOf(bundle);
    if (lead > 0 || countOf(mark.takeOffs) < countOf(this.best.takeOffs)) this.best = mark;
  }

  private admit(bundle: Bundle): void {
    const { columns } = this;
    const { centre } = bundle.run;
    let index = columns.length - 1;
    while (index >= 0 && (columns[index]?.centre ?? centre) > centre) index--;
    const column = index < 0 ? undefined : columns[index];
    if (column?.centre === centre) column.bundles.push(bundle);
    else columns.splice(index + 1, 0, { centre, bundles: [bundle] });
    this.weight += weightOf(bundle);
  }
}

function markOf(bundle: Bundle): Mark {
  return { centre: bundle.run.centre, left: leftOf(bundle.run), takeOffs: simplestPast(bundle) };
}
