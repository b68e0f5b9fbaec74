// A platformer for the solver's bench: storeys that are run to and fro, with three keys and five lifts on the way.
import { Random } from "../src/engine/base/random.ts";

export interface Course {
  readonly mode: string;
  readonly player: object;
  readonly layers: readonly { readonly rows: readonly string[] }[];
  readonly objects: readonly object[];
}

const STOREY = 12;
const [KEYS, LIFTS] = [3, 5];

/** Each is drawn from its floor up, and can be crossed both ways. A space under the floor line is a pit of spikes. */
// prettier-ignore
const PIECES = [
  ["##^^^###"],
  ["########", "  ^^    "],
  ["##########", "  ######  ", "    ##    "],
  ["#^^^#^^^^##", "    #      "],
  ["#^^^^^^^^^^#", "            ", "   --   --  "],
  ["#########", "    #    ", "    #    ", "    #    "],
  ["##~~~~###"],
  ["##^^^^^^^^##", "            ", "     ##     "],
];

const LIFT = ["###^^^^^^^^^^^^^^###"];
const ROOM = ["############", "            ", "            ", "  --        "];

/** With the x and y of a place to stand in each piece, in the order of the way. */
export function course(columns: number, rows: number): { level: Course; stops: [x: number, y: number][] } {
  const random = new Random(1);
  const cells = Array.from({ length: rows }, () => Array.from({ length: columns }, () => " "));
  const draw = (x: number, y: number, lines: readonly string[]): void =>
    lines.forEach((line, up) => cells[y + up]?.splice(x, line.length, ...line));
  const [objects, stops]: [object[], [number, number][]] = [[], []];
  const storeys = Math.floor(rows / STOREY);
  let [keys, lifts] = [0, 0];
  for (let storey = 0; storey < storeys; storey++) {
    const [y, isBack] = [storey * STOREY + 1, storey % 2 === 1];
    draw(0, y - 1, ["#".repeat(columns), "#".repeat(columns)]);
    for (let along = 6; along < columns - 26;) {
      const share = (storey + along / columns) / storeys;
      const special = share > (keys + 0.7) / KEYS ? ROOM : share > (lifts + 0.4) / LIFTS ? LIFT : undefined;
      const piece = special ?? PIECES[random.whole(0, PIECES.length - 1)] ?? ROOM;
      const width = piece[0]?.length ?? 0;
      const x = isBack ? columns - along - width : along;
      draw(x, y, piece);
      stops.push([x, y + 1]);
      if (special === LIFT)
        objects.push({ prefab: "lift", id: `lift ${++lifts}`, at: [x + 3, y + 1], path: [[x + 14, y + 1]] });
      if (special === ROOM) {
        const flag = `key ${++keys}`;
        const trigger = { on: "touch", do: [{ type: "set", flag }, { type: "remove" }] };
        objects.push({ prefab: "key", at: [x + 2, y + 6], trigger });
        objects.push({ prefab: "door", at: [isBack ? x : x + 11, y + 1], size: [1, STOREY - 2], unless: flag });
      }
      along += width;
    }
  }
  for (let storey = 0; storey < storeys; storey++) {
    const [x, y] = [storey % 2 === 1 ? 2 : columns - 3, storey * STOREY + 2];
    if (storey === storeys - 1) objects.push({ prefab: "goal", at: [x, y] });
    else
      draw(
        x,
        y,
        Array.from({ length: STOREY }, () => "H"),
      );
  }
  const layers = [{ rows: cells.map((row) => row.join("")).reverse() }];
  return { level: { mode: "platformer", player: { at: [2, 2] }, layers, objects }, stops };
}
