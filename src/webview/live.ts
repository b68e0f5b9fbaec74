// The canvas's end of the live preview: the run that the terminal shows, and the jump at the pointer.
import { centreOf } from "../engine/base/geometry";
import { thingsOf } from "../engine/edit/selection";
import { boundsOfThing } from "../engine/level/things";
import type { ToWebview } from "../engine/protocol/canvas";
import type { Arc, RunReport, Trail } from "../engine/session/report";
import type { Editor } from "./editor";
import { toLevel } from "./view";

const MOST_TRAILS = 6;

export class Live {
  /** From the oldest. */
  trails: readonly Trail[] = [];
  run: RunReport | undefined;
  arc: Arc | undefined;
  /** One question is out at a time, so that a slow connection can't build up a queue. */
  private isAsking = false;
  private asked = "";
  private lookedAt = "";

  constructor(private readonly editor: Editor) {
    editor.listen((message) => this.receive(message));
    editor.subscribe(() => {
      this.askForArc();
      this.tellPlace();
    });
  }

  private receive(message: ToWebview): void {
    if (message.type === "arc") {
      this.isAsking = false;
      this.arc = message.arc;
    } else if (message.type === "run") {
      this.run = message.run;
      if (message.run) this.extend(message.run.trail);
    } else if (message.type === "change" || message.type === "files") this.asked = this.lookedAt = "";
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
    const { pointer, view, options, tool, pan, mirror } = this.editor;
    const isWanted = (options.showsArc || options.showsTerminalView) && mirror.draft && !tool.isBusy && !pan.isBusy;
    const point = isWanted && pointer && toLevel(view, pointer);
    if (!point) [this.arc, this.asked] = [undefined, ""];
    if (!point || this.isAsking || mirror.isWaiting || String(point) === this.asked) return;
    [this.isAsking, this.asked] = [true, String(point)];
    this.editor.send({ type: "arc", point });
  }

  /** The place that is being edited: under the pointer during a gesture, and otherwise the selection. */
  private tellPlace(): void {
    const { pointer, view, tool, level, selection } = this.editor;
    const [thing] = level ? thingsOf(level, selection.slice(-1)) : [];
    const isSmall = thing && thing.kind.size[0] * view.scale < view.width / 2;
    let point = isSmall ? centreOf(boundsOfThing(thing)) : undefined;
    if (tool.isBusy) point = pointer && toLevel(view, pointer);
    const key = String(point?.map(Math.round));
    if (!point || key === this.lookedAt || !this.run) return;
    this.lookedAt = key;
    this.editor.send({ type: "look", point });
  }
}
