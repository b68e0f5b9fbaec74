// The quick fixes of each problem that has an obvious one.
import { boundsAt, overlaps } from "../base/geometry";
import { quote } from "../base/quote";
import { GAMES } from "../games/games";
import { JsonDocument } from "../json/document";
import { editText } from "../json/edit/edit-text";
import type { Operation } from "../json/edit/perform";
import { type Fields, isFields, type Path, valueAt } from "../json/values";
import type { Level } from "../level/level";
import type { Problem } from "../level/problems";
import { colliderBounds, forEachThing } from "../level/things";
import type { Reading } from "../read/read";
import { duplicateFixes, type Fix, syntaxFixes } from "./syntax-fixes";

/** Ground that a fix adds runs this far behind the start, and past the last thing. */
const MARGIN = 4;
const SHORTEST_LEVEL = 30;

export function fixesFor(text: string, reading: Reading, problem: Problem): Fix[] {
  const { code, path, offset, length, suggestion } = problem;
  // What is reported at an entry of `use`, or of the game file, lies in that other file.
  if (path[0] === "use" || problem.elsewhere) return [];
  if (code === "syntax") return syntaxFixes(text);
  const json = new JsonDocument(text);
  if (code === "duplicate-key") return duplicateFixes(json, problem);

  const { level } = reading;
  const data = reading.data ?? json.value;
  const parentPath = path.slice(0, -1);
  const parent = fieldsAt(data, parentPath);
  const written = text.slice(offset, offset + length);
  const fix = (title: string, ...operations: Operation[]): Fix => ({ title, edits: editText(json, operations) });
  const preferred = (made: Fix): Fix[] => [{ ...made, isPreferred: true }];
  const write = (title: string, value: string): Fix => ({ title, edits: [{ offset, length, text: value }] });
  const suggested =
    suggestion === undefined ? [] : preferred(write(`Change to ${quote(suggestion)}`, JSON.stringify(suggestion)));

  switch (code) {
    case "no-match":
      return path.length > 1 ? [...suggested, fix("Remove this entry", { type: "remove", path })] : [];
    case "invalid-value":
      if (path.join() !== "physics,jumpHeight" || parent.jump === undefined) return suggested;
      return [
        ...suggested,
        ...["jump", "jumpHeight"].map((key) => fix(`Remove ${quote(key)}`, { type: "remove", path: ["physics", key] })),
      ];
    case "unknown-key": {
      const isTaken = Object.hasOwn(parent, String(suggestion));
      return [...(isTaken ? [] : suggested), fix(`Remove ${quote(path.at(-1))}`, { type: "remove", path })];
    }
    case "unknown-prefab": {
      const name = json.find(path)?.value;
      if (typeof name !== "string" || !isFields(fieldsAt(data, []).prefabs ?? {})) return suggested;
      return [...suggested, fix(`Declare the prefab ${quote(name)}`, set(["prefabs", name], {}))];
    }
    case "unknown-tileset":
      return suggested;
    case "prefab-cycle":
      return [fix(`Stop ${quote(path[1])} inheriting`, { type: "remove", path })];
    case "not-in-legend": {
      const character = String(new JsonDocument(`"${written}"`).value);
      const entry = [...path.slice(0, 2), "legend", character];
      return [
        ...Object.values(GAMES[level?.mode ?? "runner"].defaults.legend).map((name) =>
          fix(`Add ${quote(character)} to the legend as ${quote(name)}`, set(entry, name)),
        ),
        write("Empty this cell", " "),
      ];
    }
    case "empty-ground": {
      const { from, to } = parent;
      if (from === to) return [fix("Remove this strip", { type: "remove", path: parentPath })];
      return preferred(fix('Swap "from" and "to"', set([...parentPath, "from"], to), set(path, from)));
    }
    case "solid-trigger":
      return preferred(fix('Set "solid" to false', set([...parentPath, "solid"], false)));
    case "no-effect":
      return idleFixes(json, data, problem);
    case "start-in-solid": {
      if (!level) return [];
      const y = clearHeight(level);
      return preferred(fix(`Lift the start to y ${y}`, set(path, [level.player.x, y])));
    }
    case "no-end":
    case "beyond-end":
      return level ? preferred(fix(...groundToTheEnd(level))) : [];
    default:
      return [];
  }
}

function idleFixes(json: JsonDocument, data: unknown, { path, suggestion: field }: Problem): Fix[] {
  const [last, owner] = [path.at(-1), path.slice(0, -1)];
  const fix = (title: string, operation: Operation): Fix[] => [{ title, edits: editText(json, [operation]) }];
  if (typeof field !== "string") {
    if (last === "prefab") return [];
    return fix(typeof last === "number" ? "Remove this effect" : `Remove ${quote(last)}`, { type: "remove", path });
  }
  const [title, entry] = [`Set ${quote(field)} to null`, valueAt(data, owner)];
  if (isFields(entry)) return fix(title, set([...owner, field], null));
  return typeof entry === "string" ? fix(title, set(owner, { prefab: entry, [field]: null })) : [];
}

function set(path: Path, value: unknown): Operation {
  return { type: "set", path, value };
}

function fieldsAt(data: unknown, path: Path): Fields {
  const value = valueAt(data, path);
  return isFields(value) ? value : {};
}

/** The first top of a solid, going up, at which the player is inside none. */
function clearHeight(level: Level): number {
  const { x, kind } = level.player;
  let [y, next] = [NaN, level.player.y];
  while (next !== y) {
    y = next;
    const start = boundsAt(x, y, ...kind.size);
    forEachThing(level, (thing) => {
      if (!thing.kind.solid || !overlaps(start, thing.kind.collider, thing.x, thing.y)) return;
      // Rounded up, but not for the noise of a sum.
      next = Math.max(next, Math.ceil(colliderBounds(thing).top * 1e4 - 1e-6) / 1e4);
    });
  }
  return y;
}

function groundToTheEnd({ ground, bounds, player }: Level): [title: string, operation: Operation] {
  const to = Math.ceil(bounds.right + MARGIN);
  const last = ground.toSorted((a, b) => colliderBounds(a).right - colliderBounds(b).right).at(-1);
  if (last) return [`Lengthen the ground to x ${to}`, set(["ground", last.index, "to"], to)];
  const strip = {
    from: Math.floor(player.x - MARGIN),
    to: Math.max(to, Math.ceil(player.x + SHORTEST_LEVEL)),
    top: player.y === 0 ? undefined : player.y,
  };
  return ["Add ground under the start", { type: "insert", path: ["ground", 0], value: strip }];
}
