// A hash table from states to whole numbers. Runs that differ only in fields that don't matter share an entry.
import { RUNNER_STATE, type Runner } from "../../games/runner/runner";
import { PLAYER } from "../../level/mechanics/player";
import { comparerOf } from "../../level/mechanics/state";
import type { Run, SearchSpace } from "./search-space";

const FIELDS = 6;
const [FEWEST_SLOTS, MOST_RECENT, MOST_IDS] = [256, 4, 4096];

/** These have places of their own in a key. All other fields seldom change, and share one. */
const APART: readonly string[] = ["centre", "bottom", "velocity", "grace", "latched", "spent"];

const NAMES = (Object.keys(RUNNER_STATE) as (keyof Runner)[]).filter((name) => !APART.includes(name));

/** No effect can read the tick, nor what a tick works out anew, but one that may do anything may read the score. */
const SHARING = {
  predictable: NAMES.filter((name) => RUNNER_STATE[name].matters),
  unpredictable: NAMES.filter((name) => RUNNER_STATE[name].matters || name in PLAYER),
};

/** Entries live in typed arrays, at about 100 bytes each, which the garbage collector never has to visit. */
export class StateTable {
  size = 0;
  private keys = new Float64Array(FEWEST_SLOTS * FIELDS);
  /** One more than the value, or 0 in an empty slot. */
  private values = new Int32Array(FEWEST_SLOTS);
  private readonly key = new Float64Array(FIELDS);
  private ids = new Map<string, number>();
  private readonly sharing: readonly (keyof Runner)[];
  private readonly sharesKey: (a: Runner, b: Runner) => boolean;
  /** A few states that were described lately, with the ids of their shared fields. */
  private recent: { readonly run: Run; readonly id: number }[] = [];

  /** With a `grain`, in units, states that lie that close are taken for one. Without `hasHeight`, so are all heights. */
  constructor(
    private readonly space: SearchSpace,
    private readonly grain = 0,
    private readonly hasHeight = true,
  ) {
    this.sharing = space.isPredictable ? SHARING.predictable : SHARING.unpredictable;
    this.sharesKey = comparerOf<Runner>(this.sharing);
  }

  get(run: Run): number | undefined {
    this.describe(run);
    const stored = this.values[this.slotOf(this.key, 0)] ?? 0;
    return stored === 0 ? undefined : stored - 1;
  }

  /** Stores `value` unless the state has one already. Gives the one that it has now. */
  add(run: Run, value: number): number {
    if (2 * this.size >= this.values.length) this.grow();
    this.describe(run);
    const slot = this.slotOf(this.key, 0);
    const stored = this.values[slot] ?? 0;
    if (stored !== 0) return stored - 1;
    this.store(slot, this.key, 0, value + 1);
    this.size++;
    return value;
  }

  clear(): void {
    // A table that was large once would make each later clearing slow.
    if (this.values.length > Math.max(FEWEST_SLOTS, 64 * this.size)) this.allocate(this.values.length / 2);
    else this.values.fill(0);
    this.size = 0;
    if (this.ids.size > MOST_IDS) [this.ids, this.recent] = [new Map<string, number>(), []];
  }

  private describe(run: Run): void {
    const { key, grain } = this;
    key[0] = grain ? Math.round(run.centre / grain) : run.centre;
    if (this.hasHeight) key[1] = grain ? Math.round(run.bottom / grain) : run.bottom;
    key[2] = grain ? Math.round(run.velocity / (8 * grain)) : run.velocity;
    // A grace of 1 runs out before the next tick can use it.
    key[3] = this.space.isPredictable ? Math.max(run.grace, 1) : run.grace;
    key[4] = this.sharedIdOf(run);
    key[5] = this.space.remembers(run) ? this.idOf(this.space.memoryOf(run)) : 0;
  }

  private sharedIdOf(run: Run): number {
    for (const known of this.recent) if (this.sharesKey(known.run, run)) return known.id;
    const id = this.idOf(JSON.stringify(this.sharing.map((name) => run[name])));
    this.recent = [{ run: { ...run }, id }, ...this.recent.slice(0, MOST_RECENT - 1)];
    return id;
  }

  private idOf(text: string): number {
    const id = this.ids.get(text) ?? this.ids.size + 1;
    this.ids.set(text, id);
    return id;
  }

  private slotOf(source: Float64Array, start: number): number {
    const { keys, values } = this;
    let hash = 0;
    for (let field = 0; field < FIELDS; field++) {
      hash = Math.imul(hash ^ ((source[start + field] ?? 0) * 100_000_007), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (values.length - 1); ; slot = (slot + 1) & (values.length - 1)) {
      if (values[slot] === 0) return slot;
      let field = 0;
      while (field < FIELDS && keys[slot * FIELDS + field] === source[start + field]) field++;
      if (field === FIELDS) return slot;
    }
  }

  private store(slot: number, source: Float64Array, start: number, stored: number): void {
    for (let field = 0; field < FIELDS; field++) this.keys[slot * FIELDS + field] = source[start + field] ?? 0;
    this.values[slot] = stored;
  }

  private allocate(slots: number): void {
    this.keys = new Float64Array(slots * FIELDS);
    this.values = new Int32Array(slots);
  }

  private grow(): void {
    const { keys, values } = this;
    this.allocate(2 * values.length);
    values.forEach((stored, slot) => {
      if (stored !== 0) this.store(this.slotOf(keys, slot * FIELDS), keys, slot * FIELDS, stored);
    });
  }
}
