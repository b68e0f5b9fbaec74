// Best results in the browser's storage, which all pages that are opened from files may share.
import { type Best, better, NO_BEST, type PackedLevel, type Records, storedBest } from "../engine/session";

function bestAt(key: string): Best | undefined {
  try {
    return storedBest.parse(JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return undefined;
  }
}

/** A page's levels never change, so the export has put their fingerprints into their keys. */
export function recordsOf(levels: readonly PackedLevel[]): Records {
  const keysOf = (id: string): PackedLevel["keys"] => levels[Number(id)]?.keys ?? { best: "", version1: [] };
  const store = (id: string, best: Best): void => localStorage.setItem(keysOf(id).best, JSON.stringify(best));
  const read = (id: string): Best => {
    const { best, version1 } = keysOf(id);
    return bestAt(best) ?? version1.flatMap((key) => bestAt(key) ?? []).reduce(better, NO_BEST);
  };
  try {
    // Now, as the keys of version 1 can't be worked out once the page has been exported with other levels.
    for (const id of Object.keys(levels)) if (read(id) !== NO_BEST) store(id, read(id));
  } catch {
    // A storage that can't be written is still read.
  }
  return {
    read,
    write: (id, _, best) => store(id, better(read(id), best)),
    reset: (id) => store(id, NO_BEST),
  };
}
