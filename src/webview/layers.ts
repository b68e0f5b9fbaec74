import { followLayers, nameOfLayer } from "../engine/edit/layer-edits";
import { writtenLayers } from "../engine/edit/tile-text";
import type { Draft } from "../engine/edit/edit";
import type { Level } from "../engine/level/level";
import type { Editor } from "./editor";
import { GroundTool } from "./tools/ground";
import { PaintTool } from "./tools/paint";

/** A tile layer is known by its index. */
export type LayerId = "objects" | "ground" | number;

export type Flag = "hidden" | "locked";

interface State extends Readonly<Record<Flag, readonly LayerId[]>> {
  readonly active: Exclude<LayerId, "ground">;
}

/** Where painting goes, and which layers are hidden or locked. None of it reaches the file. */
export class Layers {
  private kept: State;
  /** The level whose indexes `kept` holds. */
  private draft: Draft | undefined;
  private shownLevels = new WeakMap<Level, Level>();
  private pickableLevels = new WeakMap<Level, Level>();

  constructor(private readonly editor: Editor) {
    this.kept = editor.keep("layers", () => this.state) ?? { active: "objects", hidden: [], locked: [] };
    editor.subscribe(() => this.dropClosedSelection());
  }

  /** From the front to the back. */
  get all(): LayerId[] {
    return ["objects", ...(this.editor.level?.layers ?? []).map(({ index }) => index).reverse(), "ground"];
  }

  /** Where the paint tools paint. */
  get active(): State["active"] {
    const { active } = this.state;
    return active !== "objects" && this.editor.level?.layers[active] ? active : "objects";
  }

  /** The one that the list marks, and that the layer actions are for. */
  get current(): LayerId {
    return this.editor.tool instanceof GroundTool ? "ground" : this.active;
  }

  nameOf(id: LayerId): string {
    const { level } = this.editor;
    if (typeof id === "number") return level ? nameOfLayer(level, id) : "";
    return id === "objects" ? "Objects" : "Ground";
  }

  is(flag: Flag, id: LayerId): boolean {
    return this.state[flag].includes(id);
  }

  /** Why it can't be edited, if it can't. */
  obstacleOn(id: LayerId): string | undefined {
    if (this.is("hidden", id)) return `${this.nameOf(id)} is hidden · Shift+V shows it`;
    return this.is("locked", id) ? `${this.nameOf(id)} is locked · Shift+K unlocks it` : undefined;
  }

  /** Ground has a tool of its own, which comes and goes with it. */
  choose(id: LayerId): void {
    const { editor } = this;
    if (id === "ground") return editor.useTool(new GroundTool(editor));
    this.kept = { ...this.state, active: id };
    editor.useTool(editor.tool instanceof GroundTool ? new PaintTool(editor, "brush") : editor.tool);
  }

  toggle(flag: Flag, id: LayerId): void {
    const others = this.state[flag].filter((other) => other !== id);
    this.kept = { ...this.state, [flag]: this.is(flag, id) ? others : [...others, id] };
    [this.shownLevels, this.pickableLevels] = [new WeakMap(), new WeakMap()];
    this.editor.changed();
  }

  /** The level without what is hidden. It is the same object for as long as nothing changes. */
  shown(level: Level): Level {
    return without(level, this.state.hidden, this.shownLevels);
  }

  /** The level without what is hidden or locked. */
  pickable(level: Level): Level {
    return without(level, [...this.state.hidden, ...this.state.locked], this.pickableLevels);
  }

  /** It follows its layers through each edit, whether of the canvas, of the text or by undo. */
  private get state(): State {
    const [before, after] = [this.draft, this.editor.mirror.lastGood];
    this.draft = after;
    if (!before || !after || before === after) return this.kept;
    const { active, hidden, locked } = this.kept;
    if (![active, ...hidden, ...locked].some((id) => typeof id === "number")) return this.kept;
    const places = followLayers(writtenLayers(before), writtenLayers(after));
    const follow = (ids: readonly LayerId[]): LayerId[] =>
      ids.flatMap((id): LayerId | [] => (typeof id === "number" ? (places[id] ?? []) : id));
    const followed = active === "objects" ? active : (places[active] ?? "objects");
    return (this.kept = { active: followed, hidden: follow(hidden), locked: follow(locked) });
  }

  /** However it came to be selected, what is hidden or locked must not be moved or deleted. */
  private dropClosedSelection(): void {
    const closed: unknown[] = [...this.state.hidden, ...this.state.locked];
    const { selection } = this.editor;
    if (closed.length === 0 || !selection.some(({ type }) => closed.includes(type))) return;
    this.editor.selection = selection.filter(({ type }) => !closed.includes(type));
  }
}

function without(level: Level, ids: readonly LayerId[], known: WeakMap<Level, Level>): Level {
  if (ids.length === 0) return level;
  const rest = known.get(level) ?? {
    ...level,
    objects: ids.includes("objects") ? [] : level.objects,
    ground: ids.includes("ground") ? [] : level.ground,
    layers: level.layers.filter(({ index }) => !ids.includes(index)),
  };
  known.set(level, rest);
  return rest;
}
