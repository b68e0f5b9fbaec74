// Best results in the browser's storage, which all pages from files, or all games on itch.io, may share.
import * as z from "zod";
import { type Best, type BestKeys, better, NO_BEST, type Records, storedBest } from "../engine/session";

/** The bests of a game's levels that play alike, by their labels. */
const storedRecord = z.record(z.string(), storedBest);

function load<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return undefined;
  }
}

export interface PageRecords extends Records {
  read(id: string): Best;
}

/** A page's levels never change, so the export has put their fingerprints into their keys. An id is an index of `all`. */
export function recordsOf(all: readonly BestKeys[]): PageRecords {
  /** What the storage wouldn't take lasts until the page is closed. */
  const unstored = new Map<BestKeys, Best>();
  const store = (keys: BestKeys, best: Best): void => {
    try {
      localStorage.setItem(keys.record, JSON.stringify({ ...load(keys.record, storedRecord), [keys.label]: best }));
      unstored.delete(keys);
    } catch {
      unstored.set(keys, best);
    }
  };
  const read = (keys: BestKeys): Best | undefined =>
    unstored.get(keys) ?? load(keys.record, storedRecord)?.[keys.label];
  /** Its own under the name that its file had, or else under an earlier version of the store. */
  const inherit = ({ record, version2, version1 }: BestKeys): Best => {
    const isInPage = (label: string): boolean => all.some((keys) => keys.record === record && keys.label === label);
    const renamed = Object.entries(load(record, storedRecord) ?? {}).findLast(([label]) => !isInPage(label));
    return (
      renamed?.[1] ??
      load(version2, storedBest) ??
      version1.flatMap((key) => load(key, storedBest) ?? []).reduce(better, NO_BEST)
    );
  };
  // Now, as the earlier keys can't be worked out once the page has been exported with other levels.
  for (const keys of all) {
    const best = read(keys) ?? inherit(keys);
    if (!read(keys) && (best !== NO_BEST || all.some((twin) => twin !== keys && twin.record === keys.record)))
      store(keys, best);
  }
  const withKeys = <Result>(id: string, use: (keys: BestKeys) => Result): Result | undefined => {
    const keys = all[Number(id)];
    return keys && use(keys);
  };
  return {
    read: (id) => withKeys(id, read) ?? NO_BEST,
    write: (id, _, best) => withKeys(id, (keys) => store(keys, better(read(keys) ?? NO_BEST, best))),
    reset: (id) => withKeys(id, (keys) => store(keys, NO_BEST)),
  };
}
