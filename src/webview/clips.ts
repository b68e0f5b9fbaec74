import type { Point } from "../engine/base/geometry";
import { backHome, copy, draftOfClip, readClip, type Clip } from "../engine/edit/clipboard/clip";
import { landingLayers, landingShift } from "../engine/edit/clipboard/layers";
import { paste, pasteShift } from "../engine/edit/clipboard/paste";
import type { Draft } from "../engine/edit/edit";
import { replayFiles, type LevelFiles } from "../engine/level/files";
import type { ClipToWebview, SentStamp } from "../engine/protocol/clips";
import type { Editor } from "./editor";
import { StampTool } from "./tools/stamp";
import { toLevel } from "./view";

export interface Stamp {
  readonly name: string;
  readonly clip: Draft;
  readonly files: LevelFiles;
  /** It was made in this very level. */
  readonly isHome: boolean;
}

/** The clipboard and the stamps, both of which the extension holds. */
export class Clips {
  /** The level's, from the workspace folder. */
  private folder = ".";
  /** What the level's own clips know it by. */
  private source: string | undefined;
  private sent: readonly SentStamp[] = [];
  private readonly known = new WeakMap<SentStamp, { readonly key: string; readonly stamp: Stamp | undefined }>();
  private listed?: { readonly inputs: readonly unknown[]; readonly stamps: readonly Stamp[] };

  constructor(private readonly editor: Editor) {
    editor.listen((message) => {
      if (message.type === "clipboard") this.pasteText(message.text, message.point);
      if (message.type === "stamps") this.receiveStamps(message);
    });
  }

  get stamps(): readonly Stamp[] {
    const inputs = [this.sent, this.editor.mirror.lastGood];
    if (!this.listed?.inputs.every((input, index) => input === inputs[index]))
      this.listed = { inputs, stamps: this.sent.flatMap((sent) => this.stampOf(sent) ?? []) };
    return this.listed.stamps;
  }

  /** The tile layer that the user has chosen, if any. */
  get layer(): number | undefined {
    const { byHand } = this.editor.layers;
    return byHand === "objects" ? undefined : byHand;
  }

  copy(): void {
    const text = this.selectedText();
    if (text) this.editor.send({ type: "copy", text });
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
    const landings = landingLayers(mirror.draft.level, level, this.layer).flatMap((layer) => layer?.index ?? []);
    return [
      ...lists.map((list) => layers.obstacleOn(list)),
      ...landings.map((index) => layers.obstacleToWriting(index)),
    ].find((obstacle) => obstacle !== undefined);
  }

  /** The shift that puts a clip around `point`. */
  shiftTo(clip: Draft, point: Point): Point {
    const { level, grid } = this.editor;
    const wish = pasteShift(clip.level, point, grid);
    return level ? landingShift(level, clip.level, wish, this.layer) : wish;
  }

  private selectedText(): string | undefined {
    const { mirror, selection } = this.editor;
    return mirror.lastGood && copy(mirror.lastGood, selection, this.folder, this.source);
  }

  private pasteText(text: string, point: Point): void {
    const { editor } = this;
    const { draft } = editor.mirror;
    const read = readClip(text, this.folder, draft);
    if (typeof read === "string") return this.refuse(read);
    const isHome = this.isHomeOf(read);
    const clip = draftOfClip(isHome && draft ? backHome(read, draft) : read);
    if (!clip) return this.refuse("it is more than a level can hold");
    const obstacle = this.obstacleTo(clip);
    if (obstacle) return this.refuse(obstacle);
    editor.useTool();
    editor.perform((now) => {
      const edit = paste(now, clip, this.shiftTo(clip, point), { isHome, layer: this.layer });
      if (!edit) this.refuse("the same stands there already, or the place is out of bounds. Point at another.");
      return edit;
    });
  }

  private isHomeOf({ source }: Clip): boolean {
    return source !== undefined && source === this.source;
  }

  private refuse(reason: string): void {
    this.editor.send({ type: "tell", text: `Can't paste: ${reason}` });
  }

  /** One that was made in this level follows the level's prefabs. */
  private stampOf(sent: SentStamp): Stamp | undefined {
    const { lastGood } = this.editor.mirror;
    const isHome = this.isHomeOf(sent.clip);
    const data = isHome && lastGood ? backHome(sent.clip, lastGood) : sent.clip;
    const [key, known] = [JSON.stringify(data.prefabs), this.known.get(sent)];
    if (known?.key === key) return known.stamp;
    const files = replayFiles(sent.record);
    const clip = draftOfClip(data, files);
    const stamp = clip && { name: sent.name, clip, files, isHome };
    this.known.set(sent, { key, stamp });
    return stamp;
  }

  private receiveStamps({ folder, source, stamps: sent }: Extract<ClipToWebview, { type: "stamps" }>): void {
    [this.folder, this.source, this.sent] = [folder, source, sent];
    const { tool } = this.editor;
    if (tool instanceof StampTool && !sent.some(({ name }) => name === tool.stamp.name)) this.editor.useTool();
  }
}
