import type { Point } from "../../engine/base";
import {
  backHome,
  type Clip,
  copy,
  type Draft,
  draftOfClip,
  type Edit,
  landingLayers,
  landingShift,
  paste,
  pasteShift,
  readClip,
} from "../../engine/edit";
import { type LevelFiles, replayFiles } from "../../engine/level";
import type { SentStamp, ToWebview } from "../../engine/protocol";
import { middleOf } from "../view";
import type { Core } from "./core";
import type { Layers } from "./layers";
import { derived, tracked } from "./signals";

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
  @tracked private accessor source: string | undefined;
  @tracked private accessor sent: readonly SentStamp[] = [];
  private readonly known = new WeakMap<
    SentStamp,
    { readonly key: string; readonly own: LevelFiles; readonly stamp: Stamp | undefined }
  >();

  constructor(
    private readonly core: Core,
    private readonly layers: Layers,
  ) {}

  @derived get stamps(): readonly Stamp[] {
    return this.sent.flatMap((sent) => this.stampOf(sent) ?? []);
  }

  /** The tile layer that the user has chosen, if any. */
  get layer(): number | undefined {
    const { byHand } = this.layers;
    return byHand === "objects" ? undefined : byHand;
  }

  receive(message: ToWebview): void {
    if (message.type === "stamps") ({ folder: this.folder, source: this.source, stamps: this.sent } = message);
  }

  copy(): void {
    const text = this.selectedText();
    if (text) this.core.send({ type: "copy", text });
  }

  /** At the pointer, or else in the middle of the view. */
  paste(): void {
    const { aim, view } = this.core;
    this.core.send({ type: "paste", point: aim ?? middleOf(view) });
  }

  async keepStamp(): Promise<void> {
    const { core } = this;
    const text = this.selectedText();
    if (!text) return;
    const clip = readClip(text, this.folder);
    if (typeof clip === "string") {
      core.tell(`Can't keep a stamp: ${clip}`);
      return;
    }
    const taken = this.stamps.map(({ name }) => name);
    let count = taken.length + 1;
    while (taken.includes(`Stamp ${count}`)) count++;
    const rules = [
      { refuses: "^\\s*$", message: "Give the stamp a name." },
      { among: taken, message: "Another stamp has this name." },
    ];
    const name = await core.ask({ title: "Name the stamp", value: `Stamp ${count}`, rules });
    if (name !== undefined) core.send({ type: "keepStamp", name: name.trim(), text });
  }

  async chooseStamp(title: string): Promise<Stamp | undefined> {
    const choices = this.stamps.map(({ name }) => name);
    if (choices.length === 0) {
      this.core.tell("There are no stamps yet: select something, and press K to keep it as one.");
      return undefined;
    }
    const chosen = await this.core.ask({ title, choices });
    return this.stamps.find(({ name }) => name === chosen);
  }

  /** It asks first, as undo covers only the file. */
  async deleteStamp({ name }: Stamp): Promise<void> {
    const title = `Delete the stamp "${name}"? This can't be undone.`;
    const answer = await this.core.ask({ title, choices: ["Delete", "Keep"] });
    if (answer === "Delete") this.core.send({ type: "deleteStamp", name });
  }

  /** Why a clip can't be put into the level, if it can't. */
  obstacleTo({ level }: Draft): string | undefined {
    const [{ draft }, { layers }] = [this.core.doc, this];
    if (!draft) return "The level's text can't be read";
    const lists = (["objects", "ground"] as const).filter((list) => level[list].length > 0);
    const landings = landingLayers(draft.level, level, this.layer).flatMap((layer) => layer?.index ?? []);
    return [
      ...lists.map((list) => layers.obstacleOn(list)),
      ...landings.map((index) => layers.obstacleToWriting(index)),
    ].find((obstacle) => obstacle !== undefined);
  }

  /** The shift that puts a clip around `point`. */
  shiftTo(clip: Draft, point: Point): Point {
    const { level, grid } = this.core;
    const wish = pasteShift(clip.level, point, grid);
    return level ? landingShift(level, clip.level, wish, this.layer) : wish;
  }

  /** The gesture that pastes `text`, or why there is none. */
  pasting(text: string, point: Point): ((draft: Draft) => Edit | undefined) | string {
    const { draft } = this.core.doc;
    const read = readClip(text, this.folder, draft);
    if (typeof read === "string") return read;
    const isHome = this.isHomeOf(read);
    const clip = draftOfClip(isHome && draft ? backHome(read, draft) : read);
    if (!clip) return "it is more than a level can hold";
    return (
      this.obstacleTo(clip) ?? ((now) => paste(now, clip, this.shiftTo(clip, point), { isHome, layer: this.layer }))
    );
  }

  private selectedText(): string | undefined {
    const { doc, selection } = this.core;
    return doc.lastGood && copy(doc.lastGood, selection, this.folder, this.source);
  }

  private isHomeOf({ source }: Clip): boolean {
    return source !== undefined && source === this.source;
  }

  /** One that was made in this level follows the level's prefabs. A picture that the level has too follows its file. */
  private stampOf(sent: SentStamp): Stamp | undefined {
    const { lastGood, files: own } = this.core.doc;
    const isHome = this.isHomeOf(sent.clip);
    const data = isHome && lastGood ? backHome(sent.clip, lastGood) : sent.clip;
    const [key, known] = [JSON.stringify([data.prefabs, data.tilesets]), this.known.get(sent)];
    if (known?.key === key && known.own === own) return known.stamp;
    const kept = replayFiles(sent.record);
    const files = {
      ...kept,
      bytes: (path: string) => ("content" in own.bytes(path) ? own : kept).bytes(path),
    } satisfies LevelFiles;
    const clip = draftOfClip(data, files);
    const stamp = clip && { name: sent.name, clip, files, isHome };
    this.known.set(sent, { key, own, stamp });
    return stamp;
  }
}
