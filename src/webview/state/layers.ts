import { effect, untracked } from "@preact/signals";
import { planesOf } from "../../engine/draw";
import {
  type Destination,
  type Draft,
  followLayers,
  isFaulty,
  nameOfLayer,
  type Target,
  writtenLayers,
} from "../../engine/edit";
import type { Level } from "../../engine/level";
import type { Core } from "./core";
import { derived, tracked } from "./signals";

/** A tile layer is known by its index. */
export type LayerId = "objects" | "ground" | number;

export type Flag = "hidden" | "locked";

export interface LayerChoices extends Readonly<Record<Flag, readonly LayerId[]>> {
  /** The last that the user chose. */
  readonly active: Exclude<LayerId, "ground">;
  /** That was after the brush was taken, so it holds whatever the brush is. */
  readonly isByHand?: boolean;
}

/** Where painting goes, and which layers are hidden or locked. None of it reaches the file. */
export class Layers {
  /** With the level whose indexes they hold. */
  @tracked private accessor kept: { readonly choices: LayerChoices; readonly draft?: Draft } = {
    choices: { active: "objects", hidden: [], locked: [] },
  };

  constructor(private readonly core: Core) {
    // A layer can be told from the others across one edit, but not across many.
    effect(() => {
      if (core.doc.lastGood) untracked(() => this.change({}));
    });
    effect(() => this.dropClosedSelection());
  }

  /** From the front to the back. */
  get all(): LayerId[] {
    const { backdrop, middle, front } = planesOf(this.core.level ?? { layers: [] });
    const idsOf = (layers: Level["layers"]): number[] => layers.map(({ index }) => index).reverse();
    return [...idsOf(front), "objects", ...idsOf(middle), "ground", ...idsOf(backdrop)];
  }

  /** The layer that the user has chosen since the brush was taken, if any. */
  get byHand(): LayerChoices["active"] | undefined {
    const { active, isByHand } = this.choices;
    return isByHand && (active === "objects" || this.core.level?.layers[active]) ? active : undefined;
  }

  /** The level without what is hidden. */
  @derived get shown(): Level | undefined {
    return without(this.core.level, this.choices.hidden);
  }

  /** The level without what is hidden, locked or faulty. A backdrop lies under every click, so it counts only once it is chosen. */
  @derived get pickable(): Level | undefined {
    const { level } = this.core;
    const faulty = level?.layers.map(({ index }) => index).filter((index) => this.isFaulty(index)) ?? [];
    const distant =
      level?.layers.flatMap(({ index, parallax }) => (parallax && index !== this.byHand ? index : [])) ?? [];
    return without(level, [...this.choices.hidden, ...this.choices.locked, ...faulty, ...distant]);
  }

  nameOf(id: LayerId | Destination): string {
    const { level } = this.core;
    if (typeof id === "object") return "a new tile layer";
    if (typeof id === "number") return level ? nameOfLayer(level, id) : "";
    return id === "objects" ? "Objects" : "Ground";
  }

  is(flag: Flag, id: LayerId): boolean {
    return this.choices[flag].includes(id);
  }

  /** Why it can't be edited, if it can't. */
  obstacleOn(id: LayerId | Destination): string | undefined {
    if (typeof id === "object") return undefined;
    if (this.is("hidden", id)) return `${this.nameOf(id)} is hidden · Shift+V shows it`;
    return this.is("locked", id) ? `${this.nameOf(id)} is locked · Shift+K unlocks it` : undefined;
  }

  /** Why nothing can be painted or pasted on it, if that is so. */
  obstacleToWriting(id: Destination): string | undefined {
    return this.isFaulty(id) ? `${this.nameOf(id)} has a problem to mend first` : this.obstacleOn(id);
  }

  toggle(flag: Flag, id: LayerId): void {
    const others = this.choices[flag].filter((other) => other !== id);
    this.change({ [flag]: this.is(flag, id) ? others : [...others, id] });
  }

  change(changes: Partial<LayerChoices>): void {
    this.kept = { choices: { ...this.choices, ...changes }, draft: this.core.doc.lastGood };
  }

  private isFaulty(id: Destination): boolean {
    const { draft } = this.core.doc;
    return typeof id === "number" && draft !== undefined && isFaulty(draft, id);
  }

  /** They follow their layers through each edit, whether of the canvas, of the text or by undo. */
  @derived get choices(): LayerChoices {
    const [{ choices, draft: before }, after] = [this.kept, this.core.doc.lastGood];
    if (!before || !after || before === after) return choices;
    const { active, isByHand, hidden, locked } = choices;
    if (![active, ...hidden, ...locked].some((id) => typeof id === "number")) return choices;
    const places = followLayers(writtenLayers(before), writtenLayers(after));
    const follow = (ids: readonly LayerId[]): LayerId[] =>
      ids.flatMap((id): LayerId | [] => (typeof id === "number" ? (places[id] ?? []) : id));
    const followed = active === "objects" ? active : (places[active] ?? "objects");
    const isGone = followed === "objects" && active !== "objects";
    return { active: followed, isByHand: isByHand && !isGone, hidden: follow(hidden), locked: follow(locked) };
  }

  /** However it came to be selected, what is hidden or locked must not be moved or deleted. */
  private dropClosedSelection(): void {
    const closed: unknown[] = [...this.choices.hidden, ...this.choices.locked];
    const { selection } = this.core;
    const isClosed = (target: Target): boolean => closed.includes(target.type === "tiles" ? target.layer : target.type);
    if (closed.length === 0 || !selection.some(isClosed)) return;
    this.core.selection = selection.filter((target) => !isClosed(target));
  }
}

function without(level: Level | undefined, ids: readonly LayerId[]): Level | undefined {
  if (!level || ids.length === 0) return level;
  return {
    ...level,
    objects: ids.includes("objects") ? [] : level.objects,
    ground: ids.includes("ground") ? [] : level.ground,
    layers: level.layers.filter(({ index }) => !ids.includes(index)),
  };
}
