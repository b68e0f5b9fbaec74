// The canvas's end of the live preview: the run that the terminal shows, and the jump at the pointer.
import { effect } from "@preact/signals";
import { centreOf } from "../../engine/base";
import { thingsOf } from "../../engine/edit";
import { boundsOfThing } from "../../engine/level";
import type { ToWebview } from "../../engine/protocol";
import type { Arc, RunReport, Trail } from "../../engine/session";
import type { Core } from "../state/core";
import { tracked } from "../state/signals";
import type { Toolbox } from "../tools/toolbox";

const MOST_TRAILS = 6;

export class PlayReports {
  /** From the oldest. */
  @tracked accessor trails: readonly Trail[] = [];
  @tracked accessor run: RunReport | undefined;
  @tracked accessor arc: Arc | undefined;
  /** One question is out at a time, so that a slow connection can't build up a queue. */
  @tracked private accessor isAsking = false;
  @tracked private accessor asked = "";
  @tracked private accessor lookedAt = "";

  constructor(
    private readonly core: Core,
    private readonly tools: Toolbox,
  ) {
    effect(() => this.askForArc());
    effect(() => this.tellPlace());
  }

  receive(message: ToWebview): void {
    if (message.type === "arc") {
      this.isAsking = false;
      this.arc = message.arc;
    } else if (message.type === "run") {
      this.run = message.run;
      if (message.run) this.extend(message.run.trail);
    } else if (["open", "change", "files"].includes(message.type)) this.asked = this.lookedAt = "";
  }

  private extend(trail: Trail): void {
    const last = this.trails.at(-1);
    const trails =
      last?.id === trail.id
        ? this.trails.with(-1, { ...trail, points: last.points.concat(trail.points) })
        : [...this.trails, trail];
    this.trails = trails.slice(-MOST_TRAILS);
  }

  private askForArc(): void {
    const [{ options, doc }, { isAsking }] = [this.core, this];
    const isWanted = (options.showsArc || options.showsTerminalView) && doc.draft && !this.tools.isDragging;
    const point = isWanted && this.core.point;
    if (!point) [this.arc, this.asked] = [undefined, ""];
    if (!point || isAsking || doc.isWaiting || String(point) === this.asked) return;
    [this.isAsking, this.asked] = [true, String(point)];
    this.core.send({ type: "arc", point });
  }

  /** The place that is being edited: under the pointer during a gesture, and otherwise the selection. */
  private tellPlace(): void {
    if (!this.run) return;
    const { view, level, selection } = this.core;
    const [thing] = level ? thingsOf(level, selection.slice(-1)) : [];
    const isSmall = thing && thing.kind.size[0] * view.scale < view.width / 2;
    let point = isSmall ? centreOf(boundsOfThing(thing)) : undefined;
    if (this.tools.isBusy && !this.core.map) point = this.core.point;
    const key = String(point?.map(Math.round));
    if (!point || key === this.lookedAt) return;
    this.lookedAt = key;
    this.core.send({ type: "look", point });
  }
}
