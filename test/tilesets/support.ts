import { expect } from "vitest";
import * as edit from "../../src/engine/edit/index.ts";
import { applyEdits, editText, formatLevel, parse } from "../../src/engine/json/index.ts";
import { replayFiles } from "../../src/engine/level/index.ts";
import { readLevel } from "../../src/engine/read/index.ts";
import { png } from "../level/support.ts";

/** `colorAt` gives red, green, blue and alpha. */
export function pictureFile(width, height, colorAt) {
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colorAt(x, y)).flat());
  return png({ width, height, rows });
}

export const [COLUMNS, BLANK] = [64, 70];

/** 4,096 tiles of 2×2, of which one is clear. */
const SHEET = pictureFile(128, 128, (x, y) => [x, y, 9, (y >> 1) * COLUMNS + (x >> 1) === BLANK ? 0 : 255]);

export const TILESETS = { land: { path: "land.png", tile: [2, 2] } };

export const tile = (...frames) => ({ type: "tile", tileset: "land", frames }) as const;

export const BOX = { type: "auto", tileset: "land", layout: "box", first: 0 } as const;

const textOf = (source) => (typeof source === "object" ? formatLevel(source) : source);

/** A level and its game file as text, which the palette's edits are made to. */
export class Bench {
  text: string;
  gameText?: string;

  constructor(
    level,
    game?,
    private readonly others = {},
  ) {
    [this.text, this.gameText] = [textOf(level), textOf(game)];
  }

  get reading() {
    const texts = Object.entries({ ...this.others, ...(this.gameText && { "eightdot.json": this.gameText }) });
    const files = replayFiles({
      text: texts.map(([path, content]) => [path, { content: textOf(content) }]),
      bytes: ["land.png", "kit/land.png"].map((path) => [path, { content: SHEET }]),
      exists: [],
      gameFile: this.gameText && "eightdot.json",
    });
    return readLevel(this.text, { fileName: "a.level.json", files });
  }

  get project() {
    const { data, level } = this.reading;
    return { data, level: level!, game: this.gameText && parse(this.gameText).value };
  }

  get swatches() {
    const { project } = this;
    return new edit.Swatches(project, project.level.tilesets.get("land")!);
  }

  /** Those that the art could cause. */
  get problems() {
    const elsewhere = ["no-end", "nothing-to-win"];
    return this.reading.problems.filter(({ code }) => !elsewhere.includes(code)).map(({ message }) => message);
  }

  write(gesture) {
    const { project } = this;
    const made = gesture(project, project.level.tilesets.get("land"));
    expect(made).toBeDefined();
    const { operations = [], level = operations, game = [] } = made;
    this.text = applyEdits(this.text, editText(this.text, level));
    if (game.length > 0) this.gameText = applyEdits(this.gameText!, editText(this.gameText!, game));
    return this;
  }

  /** Lays a piece over cells of a layer, as a rectangle or a fill does. */
  paint(piece, cells, layer = 0) {
    const pattern = edit.patternOf("looks" in piece ? piece : { looks: [[piece]], pose: {} }, this.swatches);
    return this.write((project) => {
      const surface = edit.patternOnLayer(project.level, project.level.layers[layer], pattern, "repeating", [0, 0]);
      return surface.paint(cells).gesture(project) ?? {};
    });
  }

  /** The first frame of each cell, from the top. */
  framesOn(layer = 0) {
    const { rows, legend } = this.project.data.layers[layer];
    return rows.map((row) =>
      Array.from(row, (character: string) => legend[character]?.look.frames[0] ?? ".").join(" "),
    );
  }
}
