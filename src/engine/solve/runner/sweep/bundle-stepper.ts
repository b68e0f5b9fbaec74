// One tick for a whole bundle. Its lowest and highest members are stepped, and it is halved until those two fare alike.
import { GRID } from "../../../games/shared/actor";
import { sideOf, type HeightLimits } from "../furthest";
import type { Run, SearchSpace } from "../search-space";
import { bundleOf, gridHeightOf, heightAt, MEMBERS_PER_STEP, simplestPast, withPress, type Bundle } from "./bundle";
import { RecordingWorld } from "./recording-world";

/** Of the player's height: the most that two members may lie apart to speak for those between them. */
const SPAN = 0.9;

interface Sample {
  readonly run: Run;
  readonly met: readonly number[];
}

export class BundleStepper {
  private readonly recorder: RecordingWorld;

  /** `emit` gets each bundle that results, and the state that it came from. */
  constructor(
    private readonly space: SearchSpace,
    private readonly limits: HeightLimits,
    private readonly emit: (bundle: Bundle, before: Run) => void,
  ) {
    this.recorder = new RecordingWorld(space.world);
  }

  /** Steps each member without a press, and with one if that would be used. */
  step(bundle: Bundle): void {
    this.split(bundle, false, bundle.first, bundle.last);
  }

  private split(
    bundle: Bundle,
    presses: boolean,
    first: number,
    last: number,
    lowest?: Sample,
    highest?: Sample,
  ): void {
    const span = heightAt(bundle, last) - heightAt(bundle, first);
    if (span < SPAN * bundle.run.height * GRID) {
      lowest ??= (first === last ? highest : undefined) ?? this.sample(bundle, first, presses, first < last);
      highest ??= first === last ? lowest : this.sample(bundle, last, presses, true);
      const spanAfter = gridHeightOf(highest.run) - gridHeightOf(lowest.run);
      // A change of size moves the box by an amount that may be rounded either way.
      const isEven = (spanAfter === span || spanAfter === 0) && lowest.run.height === bundle.run.height;
      if (first === last || (isEven && this.areAlike(lowest, highest))) {
        this.move(bundle, presses, first, last, lowest.run, spanAfter < span);
        if (!presses && lowest.run.tookPress) this.split(bundle, true, first, last);
        return;
      }
    }
    const middle = (first + last) >> 1;
    this.split(bundle, presses, first, middle, lowest);
    this.split(bundle, presses, middle + 1, last, undefined, highest);
  }

  private sample(bundle: Bundle, index: number, presses: boolean, speaksForOthers: boolean): Sample {
    const { recorder, space } = this;
    recorder.startStep();
    const height = heightAt(bundle, index);
    // The start need not lie on the grid.
    const bottom = height === gridHeightOf(bundle.run) ? bundle.run.bottom : height / GRID;
    const run = space.next(bundle.run, presses, speaksForOthers ? recorder : space.world, bottom);
    run.presses = undefined;
    return { run, met: recorder.met };
  }

  private areAlike({ run: a, met }: Sample, { run: b, met: others }: Sample): boolean {
    const isSameEnd =
      a.outcome === b.outcome && a.centre === b.centre && sideOf(this.limits, a) === sideOf(this.limits, b);
    return isSameEnd && met.length === others.length && met.every((value, index) => value === others[index]);
  }

  /** `run` is what became of the member `first`. The others keep their distance from it, or are stopped with it. */
  private move(bundle: Bundle, presses: boolean, first: number, last: number, run: Run, isStopped: boolean): void {
    const { heights, pasts } = bundle;
    let moved: Bundle = { run, heights, pasts, lift: gridHeightOf(run) - (heights[first] ?? NaN), first, last };
    if (isStopped) moved = bundleOf(run, simplestPast(moved));
    if (presses || isStopped) this.space.effort.steps += Math.floor((last - first) / MEMBERS_PER_STEP);
    this.emit(presses ? withPress(moved, bundle.run.centre) : moved, bundle.run);
  }
}
