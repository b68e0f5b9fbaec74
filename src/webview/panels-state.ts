import type { Selection } from "../engine/edit/selection";
import { NO_FILES, replayFiles, type LevelFiles } from "../engine/level/files";
import type { Level } from "../engine/level/level";
import type { Editor } from "./editor";

export const TABS = ["Inspector", "Layers", "History"] as const;

export type Tab = (typeof TABS)[number];

/** In pixels. Below it, as beside the text, the canvas needs the room. */
const NARROW = 800;

/** What the side bar and the palette show. */
export class PanelsState {
  /** It is opened and closed for a wide editor and for a narrow one apart. */
  private open = { wide: true, narrow: false };
  /** Kept, as reading it has all of VS Code's window laid out. */
  private windowWidth = window.innerWidth;
  private inspected?: { readonly name: string; readonly selection: Selection };

  /** Absent until the first have come, which are not new. */
  private knownPrefabs?: Level["prefabs"];
  private knownStamps?: readonly string[];

  /** The names of the last that came into the palette, until it is used. */
  newPrefabs: readonly string[] = [];
  newStamps: readonly string[] = [];
  tab: Tab = "Inspector";
  /** Counts the times that the panel was asked to take the focus. */
  focusRequests = 0;
  files: LevelFiles = NO_FILES;

  constructor(private readonly editor: Editor) {
    const kept = editor.keep("panels", () => ({ open: this.open, tab: this.tab }));
    if (kept) ({ open: this.open, tab: this.tab } = kept);
    window.addEventListener("resize", () => {
      this.windowWidth = window.innerWidth;
      editor.changed();
    });
    editor.listen((message) => {
      if ("record" in message) this.files = replayFiles(message.record);
      if (message.type === "stamps") this.noteStamps(message.stamps.map(({ name }) => name));
    });
    editor.subscribe(() => this.notePrefabs());
  }

  get isOpen(): boolean {
    return this.open[this.width];
  }

  set isOpen(isOpen: boolean) {
    this.open = { ...this.open, [this.width]: isOpen };
  }

  /** The prefab that the inspector shows, until something else is selected. */
  get prefab(): string | undefined {
    const { selection, level } = this.editor;
    if (this.inspected && !isSameSelection(this.inspected.selection, selection)) this.inspected = undefined;
    return this.inspected && level?.prefabs.has(this.inspected.name) ? this.inspected.name : undefined;
  }

  /** Opens a tab, and gives it the focus. */
  show(tab: Tab): void {
    this.tab = tab;
    this.isOpen = true;
    this.focusRequests++;
    this.editor.changed();
  }

  /** With no name, the inspector goes back to the selection. */
  showPrefab(name: string | undefined): void {
    this.inspected = name === undefined ? undefined : { name, selection: this.editor.selection };
    this.show("Inspector");
  }

  forgetNew(): void {
    if (this.newPrefabs.length + this.newStamps.length === 0) return;
    this.newPrefabs = this.newStamps = [];
    this.editor.changed();
  }

  /** One that the level makes its own moves to another section, and so counts. */
  private notePrefabs(): void {
    const [known, prefabs] = [this.knownPrefabs, this.editor.level?.prefabs];
    this.knownPrefabs = prefabs;
    if (!known || !prefabs || known === prefabs) return;
    const added = [...prefabs].filter(
      ([name, { origin }]) => origin !== "built-in" && known.get(name)?.origin !== origin,
    );
    if (added.length > 0) [this.newPrefabs, this.newStamps] = [added.map(([name]) => name), []];
  }

  private noteStamps(names: readonly string[]): void {
    const known = this.knownStamps ?? names;
    const added = names.filter((name) => !known.includes(name));
    this.knownStamps = names;
    if (added.length > 0) [this.newPrefabs, this.newStamps] = [[], added];
  }

  private get width(): "wide" | "narrow" {
    return this.windowWidth < NARROW ? "narrow" : "wide";
  }
}

/** An undo gives the same selection anew. Its ends are enough to tell, and take no time. */
function isSameSelection(a: Selection, b: Selection): boolean {
  const outline = (selection: Selection): string => JSON.stringify([selection.length, selection[0], selection.at(-1)]);
  return outline(a) === outline(b);
}
