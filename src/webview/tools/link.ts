import { centreOf, type Point } from "../../engine/base";
import {
  boxAround,
  flagsReadBy,
  flagsSetBy,
  includes,
  link,
  type Linking,
  nameOf,
  pickContent,
  type Selection,
  type Target,
  thingOf,
  thingsOf,
  withWholeEnds,
} from "../../engine/edit";
import type { Core } from "../state/core";
import type { Layers } from "../state/layers";
import { tracked } from "../state/signals";
import { type Pointer, type Preview, Tool } from "./tool";

/** Links a key or a switch to what it opens: by a click on each, in either order, or by a drag between them. */
export class LinkTool extends Tool<true> {
  @tracked private accessor isShiftHeld = false;

  /** What is selected is the first end. */
  constructor(
    core: Core,
    private readonly layers: Layers,
    private readonly onLinked: () => void,
    private readonly how: Linking = {},
  ) {
    super(core);
  }

  get hint(): string {
    const { first, core } = this;
    if (!core.level || !first[0]) return "Click a key or a switch, and then what it opens · Esc stops";
    const name = nameOf(core.level, first.slice(0, 1));
    if (!this.setter) return `Click the key or the switch for this ${name} · Esc stops`;
    return `Click what this ${name} opens · Shift+click what it makes appear · Esc stops`;
  }

  preview(): Preview {
    const { level, point } = this.core;
    if (!level || !point) return {};
    const { first } = this;
    const target = this.pick(point);
    const gesture = target && this.linking(target);
    const isOffered = target && (gesture ?? first.length === 0);
    const end = isOffered && boxAround(thingsOf(level, withWholeEnds(level, [target])));
    const from = first.length > 0 && centreOf(boxAround(thingsOf(level, first)));
    const to = end ? centreOf(end) : point;
    return { outlines: end ? [end] : [], tie: from ? (this.setter ? [from, to] : [to, from]) : undefined };
  }

  cursor({ outlines }: Preview): string {
    return outlines?.length ? "pointer" : "crosshair";
  }

  press({ point }: Pointer): void {
    const target = this.pick(point);
    if (!target || !this.linking(target)) this.core.selection = target ? [target] : [];
    this.state = true;
  }

  override move({ shift }: Pointer): void {
    this.isShiftHeld = shift;
  }

  release({ point }: Pointer): void {
    const { core, isBusy } = this;
    this.state = undefined;
    const target = isBusy && this.pick(point);
    const gesture = target && this.linking(target);
    if (!gesture) return;
    core.perform((draft) => {
      const edit = gesture(draft);
      if (!edit) core.tell("These two are linked already.");
      return edit;
    });
    this.onLinked();
  }

  override cancel(): void {
    this.state = undefined;
  }

  private get first(): Selection {
    const { level, selection } = this.core;
    return level ? withWholeEnds(level, selection) : [];
  }

  private get setter(): Target | undefined {
    const [target, ...others] = this.first;
    return target && others.length === 0 && !this.how.condition && this.sets(target) ? target : undefined;
  }

  private sets(target: Target): boolean {
    const thing = this.core.level && thingOf(this.core.level, target);
    return thing !== undefined && flagsSetBy(thing.kind).length > 0;
  }

  private linking(second: Target): Preview["gesture"] {
    const { first, setter } = this;
    const how: Linking = this.isShiftHeld ? { condition: "when", isSole: true } : this.how;
    if (first.length === 0 || includes(first, second)) return undefined;
    // A click on a second key means that one instead, unless it is to appear.
    const other = this.core.level && thingOf(this.core.level, second)?.kind;
    if (setter && this.sets(second) && !how.condition && other && flagsReadBy(other).length === 0) return undefined;
    if (setter) return (draft) => link(draft, setter, [second], how);
    return this.sets(second) ? (draft): ReturnType<typeof link> => link(draft, second, first, how) : undefined;
  }

  private pick(point: Point): Target | undefined {
    const { pickable } = this.layers;
    return pickable && pickContent(pickable, point);
  }
}
