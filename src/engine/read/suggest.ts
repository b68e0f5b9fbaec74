// It counts two swapped letters as one slip.
import editDistance from "damerau-levenshtein";
import { quote } from "../base/quote";

/** `: did you mean "spike"?`, if one of `names` is near enough to `word` to be what was meant. */
export function didYouMean(word: string, names: Iterable<string>): string | undefined {
  return offer(nearestName(word, names));
}

export function offer(nearest: string | undefined): string | undefined {
  return nearest === undefined ? undefined : `: did you mean ${quote(nearest)}?`;
}

export function nearestName(word: string, names: Iterable<string>): string | undefined {
  if (word.length > 100) return undefined;
  const typed = word.normalize("NFKC").trim().toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(1, Math.round(typed.length / 3)) + 1;
  for (const name of names) {
    if (Math.abs(name.length - typed.length) >= least) continue;
    // Of two that are equally near, the one with the very same letters wins.
    const distance = editDistance(typed, name.toLowerCase()).steps + (lettersOf(name) === lettersOf(typed) ? 0 : 0.5);
    if (distance < least) [nearest, least] = [name, distance];
  }
  return nearest;
}

function lettersOf(word: string): string {
  return Array.from(word.toLowerCase()).sort().join("");
}
