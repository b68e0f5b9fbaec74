import { differences, type TextEdit } from "../../json/edit/differences";

type Match = readonly [oldLine: number, newLine: number];

/** The edits that turn `old` into `text`. Lines that both have once, in the same order, are left alone. */
export function lineEdits(old: string, text: string): TextEdit[] {
  const [oldLines, newLines] = [old.split(/(?<=\n)/), text.split(/(?<=\n)/)];
  const inOld = uniqueLines(oldLines);
  const matches = [...uniqueLines(newLines)].flatMap(([line, index]): Match[] => {
    const oldIndex = inOld.get(line);
    return oldIndex === undefined ? [] : [[oldIndex, index]];
  });
  const edits: TextEdit[] = [];
  let [offset, oldFrom, newFrom] = [0, 0, 0];
  for (const [oldTo, newTo] of [...longestInOrder(matches), [oldLines.length, newLines.length] as const]) {
    const gap = oldLines.slice(oldFrom, oldTo).join("");
    edits.push(...differences(offset, gap, newLines.slice(newFrom, newTo).join("")));
    offset += gap.length + (oldLines[oldTo]?.length ?? 0);
    [oldFrom, newFrom] = [oldTo + 1, newTo + 1];
  }
  return edits;
}

function uniqueLines(lines: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [index, line] of lines.entries()) places.set(line, places.has(line) ? -1 : index);
  return new Map([...places].filter(([, index]) => index >= 0));
}

interface Chain {
  readonly last: Match;
  readonly before?: Chain;
}

/** Of matches in the new text's order, the most that are in the old text's order too. */
function longestInOrder(matches: readonly Match[]): Match[] {
  const chains: Chain[] = [];
  for (const last of matches) {
    let [low, high] = [0, chains.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((chains[middle]?.last[0] ?? 0) < last[0]) low = middle + 1;
      else high = middle;
    }
    chains[low] = { last, before: chains[low - 1] };
  }
  const longest: Match[] = [];
  for (let chain = chains.at(-1); chain; chain = chain.before) longest.push(chain.last);
  return longest.reverse();
}
