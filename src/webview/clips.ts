import { copy, draftOfClip, readClip } from "../engine/edit/clip";
import type { SentStamp } from "../engine/edit/clip-messages";
import type { Draft } from "../engine/edit/edit";
import { paste, pasteShift } from "../engine/edit/paste";
import { copyTiles, pasteTiles, readTileClip, type TileClip } from "../engine/edit/tile-clip";
import type { Tiles } from "../engine/edit/tile-selection";
import type { Point } from "../engine/geometry";
import { replayFiles, type LevelFiles } from "../engine/level/files";
import type { Editor } from "./editor";
import { StampTool } from "./tools/stamp";
import { TilesTool } from "./tools/tiles";
import { toLevel } from "./view";

export interface Stamp {
  readonly name: string;
  readonly clip: Draft;
  readonly files: LevelFiles;
}

/** The clipboard and the stamps, both of which the extension holds. */
export class Clips {
  /** The level's, from the workspace folder. */
  private folder = ".";

  stamps: readonly Stamp[] = [];

  constructor(private readonly editor: Editor) {
    editor.listen((message) => {
      if (message.type === "clipboard") this.pasteText(message.text, message.point);
      if (message.type === "stamps") this.receiveStamps(message.folder, message.stamps);
    });
  }

  copy(): void {
    const text = this.selectedText();
    if (text) this.editor.send({ type: "copy", text });
  }

  copyTiles(tiles: Tiles): void {
    const { draft } = this.editor.mirror;
    if (draft) this.editor.send({ type: "copy", text: copyTiles(draft, tiles, this.folder) });
  }

  /** At the pointer, or else in the middle of the view. */
  paste(): void {
    const { aim, view } = this.editor;
    this.editor.send({ type: "paste", point: aim ?? toLevel(view, [view.width / 2, view.height / 2]) });
  }

  async keepStamp(): Promise<void> {
    const { editor } = this;
    const text = this.selectedText();
    if (!text) return;
    const clip = readClip(text, this.folder);
    if (typeof clip === "string") {
      editor.send({ type: "tell", text: `Can't keep a stamp: ${clip}` });
      return;
    }
    const taken = this.stamps.map(({ name }) => name);
    let count = taken.length + 1;
    while (taken.includes(`Stamp ${count}`)) count++;
    const rules = [
      { refuses: "^\\s*$", message: "Give the stamp a name." },
      { among: taken, message: "Another stamp has this name." },
    ];
    const name = await editor.ask({ title: "Name the stamp", value: `Stamp ${count}`, rules });
    if (name !== undefined) editor.send({ type: "keepStamp", name: name.trim(), text });
  }

  async chooseStamp(title: string): Promise<Stamp | undefined> {
    const choices = this.stamps.map(({ name }) => name);
    if (choices.length === 0) {
      this.editor.send({
        type: "tell",
        text: "There are no stamps yet: select something, and press K to keep it as one.",
      });
      return undefined;
    }
    const chosen = await this.editor.ask({ title, choices });
    return this.stamps.find(({ name }) => name === chosen);
  }

  /** It asks first, as undo covers only the file. */
  async deleteStamp({ name }: Stamp): Promise<void> {
    const title = `Delete the stamp "${name}"? This can't be undone.`;
    const answer = await this.editor.ask({ title, choices: ["Delete", "Keep"] });
    if (answer === "Delete") this.editor.send({ type: "deleteStamp", name });
  }

  /** Why a clip can't be put into the level, if it can't. */
  obstacleTo({ level }: Draft): string | undefined {
    const { mirror, layers } = this.editor;
    if (!mirror.draft) return "The level's text can't be read";
    const lists = (["objects", "ground"] as const).filter((list) => level[list].length > 0);
    return lists.map((list) => layers.obstacleOn(list)).find((obstacle) => obstacle !== undefined);
  }

  private selectedText(): string | undefined {
    const { mirror, selection } = this.editor;
    return mirror.lastGood && copy(mirror.lastGood, selection, this.folder);
  }

  private pasteText(text: string, point: Point): void {
    const { editor } = this;
    const tiles = editor.mirror.draft && readTileClip(text, this.folder, editor.mirror.draft);
    if (tiles) return typeof tiles === "string" ? this.refuse(tiles) : this.pasteTiles(tiles, point);
    const read = readClip(text, this.folder, editor.mirror.draft);
    if (typeof read === "string") return this.refuse(read);
    const clip = draftOfClip(read);
    if (!clip) return this.refuse("it is more than a level can hold");
    const obstacle = this.obstacleTo(clip);
    if (obstacle) return this.refuse(obstacle);
    editor.useTool();
    editor.perform((draft) => {
      const edit = paste(draft, clip, pasteShift(clip.level, point, editor.grid));
      if (!edit) this.refuse("the same stands there already, or the place is out of bounds. Point at another.");
      return edit;
    });
  }

  private pasteTiles(clip: TileClip, point: Point): void {
    const { editor } = this;
    if (!editor.level?.layers.length) return this.refuse("tiles need a tile layer. Shift+N adds one.");
    const tool = TilesTool.take(editor);
    const { layer } = tool;
    if (!layer) return this.refuse(tool.hint);
    tool.perform((draft) => {
      const edit = pasteTiles(draft, layer.index, clip, point);
      if (!edit) this.refuse("the layer would grow past a limit.");
      return edit;
    });
  }

  private refuse(reason: string): void {
    this.editor.send({ type: "tell", text: `Can't paste: ${reason}` });
  }

  private receiveStamps(folder: string, sent: readonly SentStamp[]): void {
    this.folder = folder;
    this.stamps = sent.flatMap(({ name, clip: data, record }) => {
      const files = replayFiles(record);
      const clip = draftOfClip(data, files);
      return clip ? [{ name, clip, files }] : [];
    });
    const { tool } = this.editor;
    if (tool instanceof StampTool && !sent.some(({ name }) => name === tool.stamp.name)) this.editor.useTool();
  }
}
