import { diffArrays } from "diff";
import { differences, type TextEdit } from "../../json/edit/differences";

/** The search takes time by the square of the lines that have moved. Past this many, all is one edit. */
const MOST_MOVED = 2000;

/** The edits that turn `old` into `text`, and leave alone the lines that both have. */
export function lineEdits(old: string, text: string): TextEdit[] {
  const [oldLines, newLines] = [old.split(/(?<=\n)/), text.split(/(?<=\n)/)];
  // The library sets aside the lines that only one text has, but counts them.
  const maxEditLength = MOST_MOVED + countLacking(oldLines, newLines) + countLacking(newLines, oldLines);
  const changes = diffArrays(oldLines, newLines, { maxEditLength });
  if (!changes) return differences(0, old, text);
  const edits: TextEdit[] = [];
  let [offset, gone, come] = [0, "", ""];
  for (const { value, added, removed } of changes) {
    const lines = value.join("");
    if (removed) gone += lines;
    else if (added) come += lines;
    else {
      edits.push(...differences(offset, gone, come));
      [offset, gone, come] = [offset + gone.length + lines.length, "", ""];
    }
  }
  return [...edits, ...differences(offset, gone, come)];
}

function countLacking(lines: readonly string[], others: readonly string[]): number {
  const known = new Set(others);
  return lines.filter((line) => !known.has(line)).length;
}
