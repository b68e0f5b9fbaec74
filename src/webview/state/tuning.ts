import { batch } from "@preact/signals";
import { type Figures, type Home, type Measure, tune, tuned } from "../../engine/edit";
import { parse } from "../../engine/json";
import type { Level } from "../../engine/level";
import type { ToWebview } from "../../engine/protocol";
import type { Preview } from "../tools/tool";
import type { Core } from "./core";
import type { GameEdits } from "./game-edits";
import { derived, tracked } from "./signals";

export interface TuningChoices {
  readonly measure: Measure;
  readonly home: Home;
}

/** The character's panel: the figures that are being tried, and where they go. */
export class Tuning {
  @tracked accessor choices: TuningChoices = { measure: { system: "units", tile: 16, fps: 60 }, home: "game" };
  /** Those of a slider that is held, or of a field that is being typed in. No file has them yet. */
  @tracked accessor trial: Partial<Figures> | undefined;
  /** Those that are on their way to the game file. */
  @tracked private accessor sent: Partial<Figures> = {};

  constructor(
    private readonly core: Core,
    private readonly game: GameEdits,
  ) {}

  /** A level with the character as the panel shows it. */
  @derived get shown(): Level | undefined {
    const outcome = this.outcomeOf(this.trial);
    const level = typeof outcome === "string" ? this.outcomeOf({}) : outcome;
    return typeof level === "string" ? this.core.level : level;
  }

  /** For the proof. A level's own figures win, so it plays the same whichever file will get them. */
  @derived get gesture(): Preview["gesture"] {
    const { trial } = this;
    if (!trial || typeof this.outcomeOf(trial) === "string") return undefined;
    return (draft) => ({ label: "", operations: tune(draft, trial, "level").level, selection: [] });
  }

  /** Ends the trial, and makes one step of `values`. Gives the reason if it can't. */
  write(label: string, values: Partial<Figures>): string | undefined {
    const { core, game } = this;
    const { draft, text } = core.doc;
    return batch(() => {
      this.trial = undefined;
      const outcome = this.outcomeOf(values);
      if (!draft || typeof outcome === "string") return typeof outcome === "string" ? outcome : undefined;
      const parsed = parse(game.text ?? "");
      const operations = tune(draft, values, this.choices.home, "value" in parsed ? parsed.value : undefined);
      if (operations.game.length > 0 && !("value" in parsed)) return "the game file can't be read: mend its text first";
      core.perform(() => ({ label, operations: operations.level, selection: core.selection }));
      game.write(label, operations.game, text);
      if (game.isWaiting) this.sent = { ...this.sent, ...values };
      return undefined;
    });
  }

  receive(message: ToWebview): void {
    if (message.type === "gameEdited" && !this.game.isWaiting) this.sent = {};
  }

  private outcomeOf(values: Partial<Figures> | undefined): Level | string | undefined {
    const { draft, files } = this.core.doc;
    const all = { ...this.sent, ...values };
    // One jump can't be given in both ways.
    if (values?.jump !== undefined) delete all.jumpHeight;
    if (values?.jumpHeight !== undefined) delete all.jump;
    return draft && Object.keys(all).length > 0 ? tuned(draft, all, files) : this.core.level;
  }
}
