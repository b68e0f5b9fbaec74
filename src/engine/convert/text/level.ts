// A map that is drawn in characters.
import type { Point } from "../../base/geometry";
import { LIMITS } from "../../base/limits";
import { codePointOf, quote } from "../../base/quote";
import { GAMES, writtenMode } from "../../games/games";
import type { AuthoredLevel, AuthoredObject, Mode, Prefab } from "../../level/schema/schema";
import { stemOf, Unimportable, type Choices, type Manifest, type Source } from "../source";
import { ownPrefabsFor, PREFAB_OF } from "../things";
import { followTrail, type Cell } from "./trails";

/** Matched whole, in this order. */
const FIGURES: readonly (readonly [string, Prefab])[] = [
  ['}<(((">', { prefab: "fish" }],
  ['<")))>{', { prefab: "fish", flip: "x" }],
  ["//O\\\\", { prefab: "spider" }],
  ["\\,,/", { prefab: "bat" }],
  ["_,,_", { prefab: "bat" }],
  ["\\|/", { prefab: "plant" }],
  ["<>", { prefab: "diamond" }],
];

/** Letters that mean something in a map. A run of these alone is no word, unless it spells one like "pop" or "Top". */
const NO_WORD = /^(?![TXB]?(?=.*o)(?=.*p)[op]+$)[opTXB]+$/;

const TRUNK = "#b08050";

export function levelOfText(
  { text, fileName }: Source,
  { mode = "explorer" }: Choices,
  manifest: Manifest,
): AuthoredLevel {
  const drawing = new Drawing(text, mode);
  drawing.takeFigures();
  const [start, ...others] = drawing.takeLetters();
  manifest.drop("a second start", others.length);
  const rows = drawing.rows;
  const legend = legendOf(rows.join(""), drawing.isGroundT, mode, manifest);
  const { objects } = drawing;
  return {
    name: stemOf(fileName),
    mode: writtenMode(mode),
    player: start && { at: [start[0], start[1]] },
    layers: [{ name: "terrain", legend: Object.keys(legend).length > 0 ? legend : undefined, rows }],
    prefabs: ownPrefabsFor(Object.values(legend), mode),
    objects: objects.length > 0 ? objects.sort((a, b) => a.at[0] - b.at[0]) : undefined,
  };
}

class Drawing {
  readonly objects: AuthoredObject[] = [];
  private readonly grid: string[][];
  private readonly hasSpaces: boolean;

  constructor(
    text: string,
    private readonly mode: Mode,
  ) {
    if (text.length > LIMITS.cells)
      throw new Unimportable(`the map has more than the limit of ${LIMITS.cells} cells: split it`);
    const lines = text
      .normalize()
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((line) => line.replace(/\p{Zs}/gu, " ").trimEnd());
    lines.forEach((line, row) => {
      const { 0: odd, index = 0 } = /[\p{Cc}\p{Cf}]/u.exec(line) ?? {};
      const cause =
        odd === "\t"
          ? "a tab, which could be any number of cells: use spaces"
          : `the invisible ${codePointOf(odd ?? "")}: remove it`;
      if (odd) throw new Unimportable(`line ${row + 1}, column ${index + 1} has ${cause}`);
    });
    this.hasSpaces = lines.some((line) => line.includes(" "));
    this.grid = lines.map((line) => Array.from(this.hasSpaces ? line : line.replaceAll(".", " ")));
  }

  get rows(): string[] {
    const rows = this.grid.map((row) => row.join("").trimEnd());
    return rows.slice(rows.findIndex(Boolean));
  }

  get isGroundT(): boolean {
    const countOf = (wanted: string): number =>
      this.grid.reduce(
        (sum, line, row) => sum + line.filter((it, column) => it === wanted && !this.isInWord([column, row])).length,
        0,
      );
    const count = countOf("T");
    return count > 0 && count >= countOf("#");
  }

  takeFigures(): void {
    this.forEach((character, [column, row]) => {
      const isHere = (figure: string): boolean =>
        figure.startsWith(character) && this.grid[row]?.slice(column, column + figure.length).join("") === figure;
      const [figure = "", fields] = FIGURES.find(([candidate]) => isHere(candidate)) ?? [];
      if (fields)
        this.take(
          [column, row],
          figure.length,
          fields.prefab === "diamond" ? { prefab: PREFAB_OF[this.mode].coin } : fields,
        );
    });
  }

  /** Gives the starts. Words are found before any letter leaves, as that would break them up. */
  takeLetters(): Point[] {
    const found: [string, Cell][] = [];
    this.forEach((character, cell) => {
      if ("p@o$B".includes(character) && !this.isInWord(cell)) found.push([character, cell]);
    });
    return found.flatMap(([character, cell]) => {
      if (character === "B") {
        const path = followTrail(this.grid, cell, (dot) => this.clear(dot, 1)).map((stop) => this.placeOf(stop));
        this.take(cell, 1, { prefab: "bat", path: path.length > 0 ? path : undefined });
      } else if (character === "o" || character === "$") this.take(cell, 1, { prefab: PREFAB_OF[this.mode].coin });
      else this.clear(cell, 1);
      return "p@".includes(character) ? [this.placeOf(cell)] : [];
    });
  }

  private forEach(visit: (character: string, cell: Cell) => void): void {
    this.grid.forEach((line, row) =>
      line.forEach((character, column) => character !== " " && visit(character, [column, row])),
    );
  }

  private isInWord([column, row]: Cell): boolean {
    const line = this.grid[row] ?? [];
    const isLetter = (index: number): boolean => /\p{L}/u.test(line[index] ?? "") && Math.abs(index - column) < 20;
    let [first, last] = [column, column];
    while (isLetter(first - 1)) first--;
    while (isLetter(last + 1)) last++;
    return isLetter(column) && !NO_WORD.test(line.slice(first, last + 1).join(""));
  }

  private placeOf([column, row]: Cell): [number, number] {
    const [width, height] = GAMES[this.mode].defaults.cell;
    return [column * width, (this.grid.length - 1 - row) * height];
  }

  private take(cell: Cell, width: number, { prefab, flip, path }: Prefab): void {
    if (this.objects.length >= LIMITS.objects)
      throw new Unimportable(`the map has more than the limit of ${LIMITS.objects} objects`);
    this.objects.push({ prefab, at: this.placeOf(cell), flip, path });
    this.clear(cell, width, prefab === "spider");
  }

  /** What stood in water leaves water, and a spider leaves its web. */
  private clear([column, row]: Cell, width: number, isOnWeb = false): void {
    const { grid } = this;
    const line = grid[row] ?? [];
    const isWet = [line[column - 1], line[column + width], grid[row - 1]?.[column]].includes("~");
    for (let x = column; x < column + width; x++) {
      line[x] = isOnWeb && [grid[row - 1]?.[x], grid[row + 1]?.[x]].includes("|") ? "|" : isWet ? "~" : " ";
    }
  }
}

function legendOf(
  characters: string,
  isGroundT: boolean,
  mode: Mode,
  manifest: Manifest,
): Record<string, string | Prefab> {
  const { ground, water, ladder } = PREFAB_OF[mode];
  const known = new Map(
    Object.entries({ T: ground, X: ground, "#": isGroundT ? undefined : ground, "~": water, "|": ladder }),
  );
  const given: Readonly<Record<string, string>> = GAMES[mode].defaults.legend;
  const entries = [...new Set(characters.replaceAll(" ", ""))].sort().map((character): [string, string | Prefab] => {
    const color = character === "#" ? TRUNK : undefined;
    return [
      character,
      known.get(character) ?? { prefab: "scenery", color, look: { type: "glyphs", frames: [[character]] } },
    ];
  });
  const scenery = entries.filter(([, entry]) => typeof entry !== "string").map(([character]) => quote(character));
  if (scenery.length > 0) manifest.note(`became scenery: ${scenery.join(" ")}`);
  return Object.fromEntries(entries.filter(([character, entry]) => given[character] !== entry));
}
