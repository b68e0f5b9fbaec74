import type { Draft } from "../engine/edit/edit";
import type { Target } from "../engine/edit/selection";
import { destinationOf, type Destination } from "../engine/edit/tiles/layer-choice";
import { followLayers, nameOfLayer } from "../engine/edit/tiles/layer-edits";
import { isFaulty, writtenLayers } from "../engine/edit/tiles/tile-text";
import type { Level } from "../engine/level/level";
import type { Editor } from "./editor";
import { GroundTool } from "./tools/ground";
import { PaintTool } from "./tools/paint";

/** A tile layer is known by its index. */
export type LayerId = "objects" | "ground" | number;

export type Flag = "hidden" | "locked";

interface State extends Readonly<Record<Flag, readonly LayerId[]>> {
  /** The last that the user chose. */
  readonly active: Exclude<LayerId, "ground">;
  /** That was after the brush was taken, so it holds whatever the brush is. */
  readonly isByHand?: boolean;
}

/** Where painting goes, and which layers are hidden or locked. None of it reaches the file. */
export class Layers {
  private kept: State;
  /** The level whose indexes `kept` holds. */
  private draft: Draft | undefined;
  private shownLevels = new WeakMap<Level, Level>();
  private pickableLevels = new WeakMap<Level, Level>();
  /** It is asked for at each move of the pointer. */
  private routed?: { readonly inputs: readonly unknown[]; readonly destination: Destination };

  constructor(private readonly editor: Editor) {
    this.kept = editor.keep("layers", () => this.state) ?? { active: "objects", hidden: [], locked: [] };
    editor.subscribe(() => this.dropClosedSelection());
  }

  /** From the front to the back. */
  get all(): LayerId[] {
    return ["objects", ...(this.editor.level?.layers ?? []).map(({ index }) => index).reverse(), "ground"];
  }

  /** The layer that the user has chosen since the brush was taken, if any. */
  get byHand(): State["active"] | undefined {
    const { active, isByHand } = this.state;
    return isByHand && (active === "objects" || this.editor.level?.layers[active]) ? active : undefined;
  }

  /** Where the brush paints. */
  get destination(): Destination {
    const [{ level, brush }, { active }] = [this.editor, this.state];
    const inputs = [level, brush.fields, active];
    if (!this.routed?.inputs.every((input, index) => input === inputs[index]))
      this.routed = { inputs, destination: level ? destinationOf(level, brush.fields, active) : "objects" };
    return this.byHand ?? this.routed.destination;
  }

  /** The same, among the layers that there are. */
  get active(): State["active"] {
    const { destination } = this;
    return typeof destination === "object" ? "objects" : destination;
  }

  /** The one that the list marks, and that the layer actions are for. */
  get current(): LayerId {
    return this.editor.tool instanceof GroundTool ? "ground" : this.active;
  }

  nameOf(id: LayerId | Destination): string {
    const { level } = this.editor;
    if (typeof id === "object") return "a new tile layer";
    if (typeof id === "number") return level ? nameOfLayer(level, id) : "";
    return id === "objects" ? "Objects" : "Ground";
  }

  is(flag: Flag, id: LayerId): boolean {
    return this.state[flag].includes(id);
  }

  /** Why it can't be edited, if it can't. */
  obstacleOn(id: LayerId | Destination): string | undefined {
    if (typeof id === "object") return undefined;
    if (this.is("hidden", id)) return `${this.nameOf(id)} is hidden · Shift+V shows it`;
    return this.is("locked", id) ? `${this.nameOf(id)} is locked · Shift+K unlocks it` : undefined;
  }

  /** Ground has a tool of its own, which comes and goes with it. */
  choose(id: LayerId): void {
    const { editor } = this;
    if (id === "ground") return editor.useTool(new GroundTool(editor));
    this.kept = { ...this.state, active: id, isByHand: true };
    editor.useTool(editor.tool instanceof GroundTool ? new PaintTool(editor, "brush") : editor.tool);
  }

  /** Lets the brush decide where painting goes. */
  followBrush(): void {
    this.kept = { ...this.state, isByHand: false };
  }

  /** Why nothing can be painted or pasted on it, if that is so. */
  obstacleToWriting(id: Destination): string | undefined {
    return this.isFaulty(id) ? `${this.nameOf(id)} has a problem to mend first` : this.obstacleOn(id);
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

  /** The level without what is hidden, locked or faulty. */
  pickable(level: Level): Level {
    const known = this.pickableLevels.get(level);
    if (known) return known;
    const faulty = level.layers.map(({ index }) => index).filter((index) => this.isFaulty(index));
    const pickable = without(level, [...this.state.hidden, ...this.state.locked, ...faulty], this.pickableLevels);
    this.pickableLevels.set(level, pickable);
    return pickable;
  }

  private isFaulty(id: Destination): boolean {
    const { draft } = this.editor.mirror;
    return typeof id === "number" && draft !== undefined && isFaulty(draft, id);
  }

  /** It follows its layers through each edit, whether of the canvas, of the text or by undo. */
  private get state(): State {
    const [before, after] = [this.draft, this.editor.mirror.lastGood];
    this.draft = after;
    if (!before || !after || before === after) return this.kept;
    const { active, isByHand, hidden, locked } = this.kept;
    if (![active, ...hidden, ...locked].some((id) => typeof id === "number")) return this.kept;
    const places = followLayers(writtenLayers(before), writtenLayers(after));
    const follow = (ids: readonly LayerId[]): LayerId[] =>
      ids.flatMap((id): LayerId | [] => (typeof id === "number" ? (places[id] ?? []) : id));
    const followed = active === "objects" ? active : (places[active] ?? "objects");
    const isGone = followed === "objects" && active !== "objects";
    return (this.kept = {
      active: followed,
      isByHand: isByHand && !isGone,
      hidden: follow(hidden),
      locked: follow(locked),
    });
  }

  /** However it came to be selected, what is hidden or locked must not be moved or deleted. */
  private dropClosedSelection(): void {
    const closed: unknown[] = [...this.state.hidden, ...this.state.locked];
    const { selection } = this.editor;
    const isClosed = (target: Target): boolean => closed.includes(target.type === "tiles" ? target.layer : target.type);
    if (closed.length === 0 || !selection.some(isClosed)) return;
    this.editor.selection = selection.filter((target) => !isClosed(target));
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
