// The keys of a run that is being searched for. Runs that begin alike share that part.
import type { Inputs } from "../../games/shared/keys";

/** Keys that were held for some ticks, latest first. */
export interface Log {
  readonly keys: number;
  readonly ticks: number;
  readonly earlier: Log | undefined;
}

export const logged = (log: Log | undefined, keys: number, ticks: number): Log =>
  log?.keys === keys ? { keys, ticks: ticks + log.ticks, earlier: log.earlier } : { keys, ticks, earlier: log };

export function entriesOf(log: Log | undefined): Log[] {
  const entries: Log[] = [];
  for (let entry = log; entry; entry = entry.earlier) entries.push(entry);
  return entries.reverse();
}

export function inputsIn(log: Log | undefined): Inputs {
  const inputs: [number, number][] = [];
  let tick = 1;
  for (const { keys, ticks } of entriesOf(log)) {
    if (keys !== (inputs.at(-1)?.[1] ?? 0)) inputs.push([tick, keys]);
    tick += ticks;
  }
  return inputs;
}
