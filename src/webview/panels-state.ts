import type { Selection } from "../engine/edit/selection";
import { NO_FILES, replayFiles, type LevelFiles } from "../engine/level/files";
import type { Editor } from "./editor";

export const TABS = ["Inspector", "Layers", "History"] as const;

export type Tab = (typeof TABS)[number];

/** In pixels. Below it, as beside the text, the canvas needs the room. */
const NARROW = 800;

/** What the side bar shows. */
export class PanelsState {
  /** It is opened and closed for a wide editor and for a narrow one apart. */
  private open = { wide: true, narrow: false };
  /** Kept, as reading it has all of VS Code's window laid out. */
  private windowWidth = window.innerWidth;
  private inspected?: { readonly name: string; readonly selection: Selection };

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
    });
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

  private get width(): "wide" | "narrow" {
    return this.windowWidth < NARROW ? "narrow" : "wide";
  }
}

/** An undo gives the same selection anew. Its ends are enough to tell, and take no time. */
function isSameSelection(a: Selection, b: Selection): boolean {
  const outline = (selection: Selection): string => JSON.stringify([selection.length, selection[0], selection.at(-1)]);
  return outline(a) === outline(b);
}
