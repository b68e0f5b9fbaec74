// A first game file for a folder of maps.
import { cached } from "../../base/cache";
import { escapeControls } from "../../base/quote";
import { newGameText } from "../../read/templates";
import type { Taking } from "./account";
import type { MapLevel } from "./map-level";

const MOST_LINES = 200;

/** One glob for each folder and suffix, so that a new map is found too. A `.json` may be anything, and is named. */
function entriesFor(paths: readonly string[]): string[] {
  const entryOf = (path: string): string =>
    /[*?[\]{}]|^!/.test(path) ? `./${path}` : path.replace(/[^/]*?(\.level\.json|\.tmx|\.tmj|\.ldtk)$/, "*$1");
  return [...new Set(paths.map(entryOf))];
}

/** What was taken for what is written as comments, as a guess that stood in `roles` would no longer be told. */
export function firstGameText(name: string, paths: readonly string[], maps: readonly MapLevel[]): string {
  const byKey = new Map<string, Taking>();
  for (const taking of maps.flatMap(({ takings }) => takings)) cached(byKey, taking.key, () => taking);
  const isDoubtful = ({ reason }: Taking): boolean => ["guess", "unknown", "picture"].includes(reason);
  const linesOf = (heading: string, takings: Taking[]): string[] => [
    ...(takings.length > 0 ? [`    // ${heading}`] : []),
    ...takings
      .slice(0, MOST_LINES)
      .map(({ key, role, sort, why }) =>
        escapeControls(`    // ${JSON.stringify(key)}: "${role}", // The ${sort}, ${why}.`).replace(
          /[\u2028\u2029]/g,
          " ",
        ),
      ),
  ];
  const all = [...byKey.values()];
  const roles = [
    ...linesOf(
      `Not sure. Take the slashes off a line, and give a prefab's name, "start" or "scenery".`,
      all.filter(isDoubtful),
    ),
    ...linesOf(
      "Recognised. These need no line unless they are wrong.",
      all.filter((it) => !isDoubtful(it)),
    ),
  ];
  const levels =
    paths.length > 0
      ? `  "levels": [${entriesFor(paths)
          .map((entry) => JSON.stringify(entry))
          .join(", ")}],\n`
      : "";
  const tail = roles.length > 0 ? `,\n  "roles": {\n${roles.join("\n")}\n  }` : "";
  return newGameText(name)
    .replace(/^(?= {2}"mode")/m, () => levels)
    .replace(/\n\}\n$/, () => `${tail}\n}\n`);
}
