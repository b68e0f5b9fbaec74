import { effect } from "@preact/signals";
import { boundsOverlap, grow } from "../../engine/base";
import { keyOf, type Selection, type Subject } from "../../engine/edit";
import type { ToWebview } from "../../engine/protocol";
import { centredOn, visibleArea } from "../view";
import type { Core } from "./core";

const MOST_REVEALED = 1000;

/** A thing that shows only in this share of the view at its edges counts as out of sight. */
const EDGE = 0.08;

/** Tells the text beside the canvas what is selected, and selects what its cursor is on. */
export class TextSync {
  private isTextShown = false;
  /** The selection that the text needs no word of. */
  private known: Selection = [];

  constructor(private readonly core: Core) {
    effect(() => this.report());
  }

  receive(message: ToWebview): void {
    if (message.type === "textShown") this.isTextShown = message.isShown;
    else if (message.type === "cursor") this.follow(message);
    else if (message.type !== "change" || message.landed !== undefined) return;
    // None of these is the user's doing on the canvas, so none may move the text's cursor.
    this.known = this.core.selection;
  }

  private follow({ selection, place }: Subject): void {
    const { core } = this;
    const { view } = core;
    this.known = selection;
    core.selection = selection;
    const middle = grow(visibleArea(view), (-EDGE * view.width) / view.scale, (-EDGE * view.height) / view.scale);
    if (place && !boundsOverlap(middle, place)) core.view = centredOn(view, place);
  }

  private report(): void {
    const [{ selection }, { isWaiting }] = [this.core, this.core.doc];
    // Until an edit has landed, the indexes are not yet those of the text.
    if (!this.isTextShown || selection === this.known || isWaiting) return;
    const [before, now] = [this.known.slice(0, MOST_REVEALED), selection.slice(0, MOST_REVEALED)];
    this.known = selection;
    if (before.map(keyOf).join() !== now.map(keyOf).join()) this.core.send({ type: "selected", selection: now });
  }
}
