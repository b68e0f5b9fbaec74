import { batch } from "@preact/signals";
import { cached } from "../../engine/base";
import {
  addTileset,
  type Home,
  isBlank,
  lookOfTiles,
  type Piece,
  pieceOf,
  type Project,
  type ProjectEdit,
  type SheetLook,
  stillTileOf,
  type Swatch,
  Swatches,
} from "../../engine/edit";
import { parse } from "../../engine/json";
import { type AutoLook, decodePicture, type Grid, type Picture, type Tileset } from "../../engine/level";
import type { SheetFile, ToWebview } from "../../engine/protocol";
import type { Core } from "./core";
import type { GameEdits } from "./game-edits";
import { derived, tracked } from "./signals";

export interface SheetChoices {
  /** Until the user chooses, the palette shows the sheet if there is one. */
  readonly showsSheet?: boolean;
  readonly name?: string;
  /** Of the palette while it shows the sheet, in pixels. */
  readonly width: number;
  /** For the next animation. */
  readonly fps: number;
  readonly showsPlayer?: boolean;
}

export type SheetDialog =
  | { readonly type: "add"; readonly file: SheetFile; readonly picture: Picture }
  | { readonly type: "grid" }
  /** With a `look`, it changes that one. */
  | { readonly type: "auto"; readonly look?: AutoLook };

/** Tiles in the order that they were chosen, or else an auto-tile or an animation. */
interface Marks {
  readonly name: string;
  readonly tiles: readonly number[];
  readonly brush?: SheetLook;
}

/** The palette's sheet: which tileset it shows, what is marked on it, and the edits that it makes. */
export class Tilesets {
  @tracked accessor choices: SheetChoices = { width: 312, fps: 8 };
  @tracked accessor dialog: SheetDialog | undefined;
  @tracked private accessor marks: Marks | undefined;
  /** Each waits for its picture's path. */
  private readonly arriving: { readonly name: string; readonly grid: Grid; readonly home: Home }[] = [];

  constructor(
    private readonly core: Core,
    private readonly gameEdits: GameEdits,
  ) {}

  get showsSheet(): boolean {
    return this.choices.showsSheet ?? this.current !== undefined;
  }

  /** With the edits of the game file that are still on their way. */
  @derived get project(): Project | undefined {
    const { lastGood } = this.core.doc;
    return lastGood && { ...lastGood, game: this.game };
  }

  @derived get current(): Tileset | undefined {
    const tilesets = this.core.level?.tilesets;
    return tilesets?.get(this.choices.name ?? "") ?? [...(tilesets?.values() ?? [])][0];
  }

  @derived get tiles(): readonly number[] {
    const { marks, current } = this;
    return current && marks?.name === current.name ? marks.tiles.filter((tile) => tile < current.count) : [];
  }

  /** Those of several marked tiles that have a picture. */
  @derived get frames(): readonly number[] {
    const { tiles, current } = this;
    const drawn = tiles.filter((tile) => current && !isBlank(current, tile));
    return drawn.length > 0 ? drawn : tiles;
  }

  /** The marked auto-tile or animation. */
  get brush(): Swatch | undefined {
    const { marks, current } = this;
    return marks?.brush && marks.name === current?.name ? this.swatchesOf(current.name)?.of(marks.brush) : undefined;
  }

  /** What is marked, as one look. */
  get look(): SheetLook | undefined {
    const { brush, current, frames } = this;
    return brush?.look ?? (current && frames.length > 0 ? lookOfTiles(current, frames, this.choices.fps) : undefined);
  }

  /** What is marked, to paint with. */
  get piece(): Piece | undefined {
    const { brush, current, frames } = this;
    if (brush) return { looks: [[brush.look]], pose: {} };
    return current && frames.length > 0 ? pieceOf(current, frames) : undefined;
  }

  swatchesOf(name: string): Swatches | undefined {
    const { project } = this;
    const tileset = project?.level.tilesets.get(name);
    return project && tileset && cached(this.swatches, name, () => new Swatches(project, tileset));
  }

  choose(changes: Partial<SheetChoices>): void {
    this.choices = { ...this.choices, ...changes };
  }

  mark(tiles: readonly number[]): void {
    if (this.current) this.marks = { name: this.current.name, tiles };
  }

  /** Brings its sheet up. */
  show(look: SheetLook): void {
    const [name, tile] = [look.tileset, stillTileOf(look)];
    this.choose({ name, showsSheet: true });
    this.marks = tile === undefined ? { name, tiles: [], brush: look } : { name, tiles: [tile] };
  }

  /** One step to undo, in the level and its game file. Tells whether it was made. */
  write(gesture: (project: Project, tileset: Tileset) => ProjectEdit | undefined): boolean {
    const { project, current } = this;
    return project !== undefined && current !== undefined && this.perform(gesture(project, current));
  }

  /** Asks for its grid. */
  offer(file: SheetFile): void {
    const picture = decodePicture(file.bytes);
    if (typeof picture === "string") this.core.tell(`The tileset was not added: ${file.name} ${picture}.`);
    else this.dialog = { type: "add", file, picture };
  }

  add(file: SheetFile, name: string, grid: Grid, home: Home): void {
    this.arriving.push({ name, grid, home });
    this.core.send({ type: "keepSheet", file });
  }

  receive(message: ToWebview): void {
    if (message.type === "sheetOpened") this.offer(message.file);
    const wish = message.type === "sheetKept" && this.arriving.shift();
    if (!wish || !message.paths) return;
    const { name, grid, home } = wish;
    if (this.perform(addTileset(name, message.paths[home], grid, home))) this.choose({ name, showsSheet: true });
  }

  @derived private get game(): unknown {
    const parsed = this.gameText === undefined ? undefined : parse(this.gameText);
    return parsed && "value" in parsed ? parsed.value : undefined;
  }

  @derived private get gameText(): string | undefined {
    return this.gameEdits.text;
  }

  /** Empty again for each version. */
  @derived private get swatches(): Map<string, Swatches> {
    return new Map(this.project && []);
  }

  private perform(edit: ProjectEdit | undefined): boolean {
    if (!edit) return false;
    const [{ core }, { label, level = [], game = [] }] = [this, edit];
    const broken = core.isReadOnly ? "level" : game.length > 0 && this.game === undefined ? "game file" : undefined;
    if (broken) {
      core.tell(`"${label}" was not done: the ${broken} can't be read. Mend its text first.`);
      return false;
    }
    const { text } = core.doc;
    batch(() => {
      core.perform(() => ({ label, operations: level, selection: core.selection }));
      this.gameEdits.write(label, game, text);
    });
    return true;
  }
}
