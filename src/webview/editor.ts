import type { Point } from "../engine/base/geometry";
import { reasonOf } from "../engine/base/reason";
import type { Draft, Edit } from "../engine/edit/edit";
import type { Steps } from "../engine/edit/history/history";
import { clampSelection, followSelection, type Selection } from "../engine/edit/selection";
import { gridIn, type Grid } from "../engine/edit/snap";
import { beatsOf } from "../engine/games/beats";
import type { Level } from "../engine/level/level";
import type { Question, ToExtension, ToWebview } from "../engine/protocol/canvas";
import { Brush } from "./brush";
import { Clips } from "./clips";
import { Layers } from "./layers";
import { Live } from "./live";
import { Mirror } from "./mirror";
import { FIRST_OPTIONS, type Options } from "./options";
import { PanelsState } from "./panels-state";
import { TextSync } from "./text-sync";
import { Theme } from "./theme";
import { PanTool } from "./tools/pan";
import { SelectTool } from "./tools/select";
import type { Tool } from "./tools/tool";
import { Verdict } from "./verdict";
import { NORMAL_SCALE, onStart, resized, toLevel, type View } from "./view";

/** What outlives a reload of the window. */
export interface SavedState {
  readonly view?: View;
  readonly selection: Selection;
  readonly options: Options;
  /** What the editor's parts have asked to keep, by their names. */
  readonly parts: Readonly<Record<string, unknown>>;
}

/** A selection is saved at every change, so one that is larger is not saved at all. */
const MOST_SAVED = 1000;

/** All that the page knows: the mirror of the document, a selection, a camera and the gesture under way. */
export class Editor {
  private readonly listeners = new Set<() => void>();
  private readonly receivers = new Set<(message: ToWebview) => void>();
  private readonly savers = new Map<string, () => unknown>();
  private readonly questions: ((answer: string | undefined) => void)[] = [];
  private isFramed: boolean;

  readonly mirror = new Mirror();
  readonly pan = new PanTool(this);
  readonly layers: Layers;
  readonly brush: Brush;
  readonly clips: Clips;
  readonly panels: PanelsState;
  readonly live: Live;
  readonly textSync: TextSync;
  readonly verdict: Verdict;
  options: Options;
  showsKeys = false;
  tool: Tool = new SelectTool(this);
  theme = new Theme();
  view: View;
  selection: Selection;
  steps: Steps = {};
  /** The pixel that the pointer is over, while it is over the canvas. */
  pointer?: Point;
  /** Where the context menu was opened, while one of its commands runs. */
  menuPoint?: Point;

  constructor(
    readonly send: (message: ToExtension) => void,
    private readonly saved: SavedState | undefined,
  ) {
    this.isFramed = saved?.view !== undefined;
    this.view = saved?.view ?? { left: 0, top: 0, scale: NORMAL_SCALE, width: 0, height: 0 };
    this.selection = saved?.selection ?? [];
    this.options = { ...FIRST_OPTIONS, ...saved?.options };
    this.layers = new Layers(this);
    this.brush = new Brush(this);
    this.clips = new Clips(this);
    this.panels = new PanelsState(this);
    this.live = new Live(this);
    this.textSync = new TextSync(this);
    this.verdict = new Verdict(this);
  }

  /** What the canvas shows, which is the last good level while the text is broken. */
  get level(): Level | undefined {
    return this.mirror.lastGood?.level;
  }

  /** The level without what is hidden, locked or faulty. */
  get pickable(): Level | undefined {
    return this.level && this.layers.pickable(this.level);
  }

  /** The point of the level that an action is meant for, if the mouse has named one. */
  get aim(): Point | undefined {
    return this.menuPoint ?? (this.pointer && toLevel(this.view, this.pointer));
  }

  /** The level has come, and the next resize frames it: its panels take room from the canvas first. */
  get needsFraming(): boolean {
    return !this.isFramed && this.level !== undefined;
  }

  get grid(): Grid {
    const { level, options } = this;
    return gridIn(level, options.snapStep, level && options.snapsToBeats ? beatsOf(level) : undefined);
  }

  get savedState(): SavedState {
    const { view, selection, options } = this;
    const parts = Object.fromEntries([...this.savers].map(([name, save]) => [name, save()]));
    return {
      view: this.isFramed ? view : undefined,
      selection: selection.length > MOST_SAVED ? [] : selection,
      options,
      parts,
    };
  }

  /** Keeps what `save` gives, which must be JSON, across a reload of the window. Gives what it gave before this one. */
  keep<Kept>(name: string, save: () => Kept): Kept | undefined {
    this.savers.set(name, save);
    return this.saved?.parts[name] as Kept | undefined;
  }

  /** `receiver` gets each message of the extension, once the mirror and the selection have followed it. */
  listen(receiver: (message: ToWebview) => void): void {
    this.receivers.add(receiver);
  }

  /** Gives nothing if the user backs out. */
  ask(question: Question): Promise<string | undefined> {
    return new Promise((resolve) => this.send({ type: "ask", id: this.questions.push(resolve) - 1, question }));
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
    if (message.type === "answer") this.questions[message.id]?.(message.answer);
    for (const receiver of this.receivers) receiver(message);
    this.changed();
  }

  /** Does a gesture to the level as it is now, unless the text is broken. */
  perform(gesture: (draft: Draft) => Edit | undefined): void {
    const edit = this.mirror.draft && gesture(this.mirror.draft);
    if (!edit) return;
    if (edit.operations.length === 0) return this.select(edit.selection);
    try {
      this.mirror.propose(edit, this.selection, (request) => this.send({ type: "edit", edit: request }));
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
    if (this.needsFraming && this.level) [this.view, this.isFramed] = [onStart(this.view, this.level), true];
    this.changed();
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    this.changed();
  }
}
