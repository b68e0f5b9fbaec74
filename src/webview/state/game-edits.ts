import { applyEdits, editText, type Operation } from "../../engine/json";
import type { ToWebview } from "../../engine/protocol";
import type { Core } from "./core";
import { tracked } from "./signals";

type Direction = "undo" | "redo";

/** The texts of the game file and of the level. */
interface Version {
  readonly game: string;
  readonly level: string;
}

/** Each direction has the version that it leads to. */
type Step = Readonly<Record<Direction, Version>> & { readonly label: string };

const OPPOSITE = { undo: "redo", redo: "undo" } as const;

/**
 * The canvas's edits of the game file. VS Code's undo on a canvas knows only the level, so these are kept here, and
 * each has its turn when both files are as it left them.
 */
export class GameEdits {
  @tracked private accessor stacks: Readonly<Record<Direction, readonly Step[]>> = { undo: [], redo: [] };
  /** What each edit that is on its way makes of the text. */
  @tracked private accessor pending: readonly string[] = [];

  constructor(private readonly core: Core) {}

  get isWaiting(): boolean {
    return this.pending.length > 0;
  }

  get text(): string | undefined {
    const { level, doc } = this.core;
    const found = level?.gameFile && doc.files.text(level.gameFile.path);
    return this.pending.at(-1) ?? (found && "content" in found ? found.content : undefined);
  }

  /** `level` is that text before the gesture, which may have changed it too. */
  write(label: string, operations: readonly Operation[], level: string): void {
    const { text: game } = this;
    if (game === undefined || operations.length === 0) return;
    const redo = { game: applyEdits(game, editText(game, operations)), level: this.core.doc.text };
    this.stacks = { undo: [...this.stacks.undo, { label, undo: { game, level }, redo }], redo: [] };
    this.send(label, game, redo.game);
  }

  next(direction: Direction): Step | undefined {
    const step = this.stacks[direction].at(-1);
    const from = step?.[OPPOSITE[direction]];
    return from && from.game === this.text && from.level === this.core.doc.text ? step : undefined;
  }

  /** Tells whether it was the game file's turn. */
  step(direction: Direction): boolean {
    const [step, back, { stacks }] = [this.next(direction), OPPOSITE[direction], this];
    if (!step) return false;
    this.stacks = { ...stacks, [direction]: stacks[direction].slice(0, -1), [back]: [...stacks[back], step] };
    this.send(step.label, step[back].game, step[direction].game);
    if (step.undo.level !== step.redo.level) this.core.send({ type: direction });
    return true;
  }

  receive(message: ToWebview): void {
    if (message.type === "change" && message.landed !== undefined) this.stacks = { ...this.stacks, redo: [] };
    if (message.type !== "gameEdited") return;
    this.pending = this.pending.slice(1);
    if (!message.hasLanded) this.stacks = { undo: [], redo: [] };
  }

  private send(label: string, before: string, after: string): void {
    this.pending = [...this.pending, after];
    this.core.send({ type: "editGame", label, before, after });
  }
}
