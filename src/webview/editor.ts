import type { Draft, Edit } from "../engine/edit/edit";
import type { Steps } from "../engine/edit/history";
import { clampSelection, followSelection, type Selection } from "../engine/edit/selection";
import type { Point } from "../engine/geometry";
import type { Level } from "../engine/level/level";
import type { ToExtension, ToWebview } from "../engine/protocol";
import { reasonOf } from "../engine/reason";
import { Mirror } from "./mirror";
import { Theme } from "./theme";
import { PanTool } from "./tools/pan";
import { SelectTool } from "./tools/select";
import type { Tool } from "./tools/tool";
import { NORMAL_SCALE, onStart, resized, type View } from "./view";

/** What outlives a reload of the window. */
export interface SavedState {
  readonly view?: View;
  readonly selection: Selection;
}

/** All that the page knows: the mirror of the document, a selection, a camera and the gesture under way. */
export class Editor {
  private readonly listeners = new Set<() => void>();
  private isFramed: boolean;

  readonly mirror = new Mirror();
  readonly pan = new PanTool(this);
  /** The grid that gestures snap to. */
  readonly snapStep: number = 1;
  tool: Tool = new SelectTool(this);
  theme = new Theme();
  view: View;
  selection: Selection;
  steps: Steps = {};
  /** The pixel that the pointer is over, while it is over the canvas. */
  pointer?: Point;

  constructor(
    readonly send: (message: ToExtension) => void,
    saved: SavedState | undefined,
  ) {
    this.isFramed = saved?.view !== undefined;
    this.view = saved?.view ?? { left: 0, top: 0, scale: NORMAL_SCALE, width: 0, height: 0 };
    this.selection = saved?.selection ?? [];
  }

  /** What the canvas shows, which is the last good level while the text is broken. */
  get level(): Level | undefined {
    return this.mirror.lastGood?.level;
  }

  get savedState(): SavedState {
    return { view: this.isFramed ? this.view : undefined, selection: this.selection };
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  receive(message: ToWebview): void {
    const [before, textBefore] = [this.level, this.mirror.text];
    const lost = this.mirror.receive(message);
    const { level } = this;
    if ("steps" in message) this.steps = message.steps;
    // A drag holds indexes and places of the text that it started on.
    if (this.mirror.text !== textBefore) this.tool.cancel();
    if (level && level !== before) {
      const restored = message.type === "change" ? message.selection : undefined;
      this.selection = restored
        ? clampSelection(level, restored)
        : followSelection(lost?.base ?? before ?? level, level, lost?.request.selectionBefore ?? this.selection);
    }
    this.frameOnce();
    this.changed();
  }

  /** Does a gesture to the level as it is now, unless the text is broken. */
  perform(gesture: (draft: Draft) => Edit | undefined): void {
    const edit = this.mirror.draft && gesture(this.mirror.draft);
    if (!edit) return;
    try {
      this.send({ type: "edit", edit: this.mirror.propose(edit, this.selection) });
      this.select(edit.selection);
    } catch (error) {
      this.send({ type: "failed", label: edit.label, reason: reasonOf(error) });
    }
  }

  select(selection: Selection): void {
    this.selection = selection;
    this.changed();
  }

  useTool(tool: Tool = new SelectTool(this)): void {
    this.tool.cancel();
    this.tool = tool;
    this.changed();
  }

  setView(view: View): void {
    this.view = view;
    this.changed();
  }

  resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    this.view = resized(this.view, width, height);
    this.frameOnce();
    this.changed();
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    this.changed();
  }

  /** The level and the canvas's size come in either order. */
  private frameOnce(): void {
    if (this.isFramed || !this.level || this.view.width === 0) return;
    this.view = onStart(this.view, this.level);
    this.isFramed = true;
  }
}
