import type { Draft, Edit } from "../engine/edit/edit";
import { applyChanges } from "../engine/edit/history/shared-text";
import type { Selection } from "../engine/edit/selection";
import { applyEdits, editText } from "../engine/json/edit/edit-text";
import { Reparser } from "../engine/json/reparser";
import type { ScannedList } from "../engine/json/scanner";
import { NO_FILES, replayFiles, type LevelFiles } from "../engine/level/files";
import type { Level } from "../engine/level/level";
import type { EditRequest, ToWebview } from "../engine/protocol/canvas";
import { readLevel, type Reading } from "../engine/read/read";

export interface Pending {
  readonly request: EditRequest;
  /** The level that it was made on. */
  readonly base: Level | undefined;
  /** The text once it has landed. */
  readonly text: string;
}

/** The version on which a field's typing began. */
interface TypingStart {
  readonly field: object;
  readonly text: string;
  readonly objects: ScannedList | undefined;
  readonly draft: Draft | undefined;
}

/**
 * The canvas's copy of the document. Edits that are still on their way are laid over it, so that a drop doesn't
 * flicker and the next gesture builds on it. They are forgotten as soon as the extension says anything else.
 */
export class Mirror {
  private readonly reparser = new Reparser();
  private fileName = "";
  private files: LevelFiles = NO_FILES;
  private confirmed = "";
  private version = 0;
  private pending: Pending[] = [];
  private nextId = 1;
  /** Until anything else changes the text. */
  private typing?: TypingStart;
  private read?: { readonly text: string; readonly files: LevelFiles };

  /** Absent until the document has come. */
  reading?: Reading;
  /** The last version that could be read. */
  lastGood?: Draft;

  get text(): string {
    return this.pending.at(-1)?.text ?? this.confirmed;
  }

  /** Absent while the text is broken, which makes the canvas read-only. */
  get draft(): Draft | undefined {
    return this.reading?.level && this.lastGood;
  }

  get isWaiting(): boolean {
    return this.pending.length > 0;
  }

  /** Gives the oldest of the edits that will now never land, if there are any. */
  receive(message: ToWebview): Pending | undefined {
    let lost: Pending[] = [];
    switch (message.type) {
      case "open":
        this.fileName = message.fileName;
        this.files = replayFiles(message.record);
        this.confirmed = new TextDecoder("utf-8", { ignoreBOM: true }).decode(message.text);
        this.version = message.version;
        lost = this.pending.splice(0);
        break;
      case "change":
        this.confirmed = applyChanges(this.confirmed, message.changes);
        this.version = message.version;
        if (message.landed === undefined) lost = this.pending.splice(0);
        else this.pending = this.pending.filter(({ request }) => request.id !== message.landed);
        break;
      case "settled":
        this.pending = this.pending.filter(({ request }) => request.id !== message.id);
        break;
      case "files":
        this.files = replayFiles(message.record);
        break;
      case "refused":
        if (this.pending.some(({ request }) => request.id === message.id)) lost = this.pending.splice(0);
        break;
      default:
        return undefined;
    }
    const isForeign = message.type === "open" || (message.type === "change" && message.landed === undefined);
    if (isForeign || lost.length > 0) this.typing = undefined;
    this.reread();
    return lost[0];
  }

  /** Throws if the operations don't fit the text. It sends before it reads, so that both sides work at once. */
  propose(edit: Edit, selectionBefore: Selection, send: (request: EditRequest) => void): void {
    const text = applyEdits(this.text, editText(this.text, edit.operations, this.reparser.objectsIn(this.text)));
    this.typing = undefined;
    this.push({ ...edit, selectionBefore }, text, send);
  }

  /** What the next keystroke in `field` is to be worked out on. */
  draftFor(field: object): Draft | undefined {
    return this.typing?.field === field ? this.typing.draft : this.draft;
  }

  /** As `propose`, but in place of the last edit if `field` made that too. A last one with no effect retracts it. */
  type(field: object, edit: Edit, isLast: boolean, send: (request: EditRequest) => void): void {
    const earlier = this.typing?.field === field ? this.typing : undefined;
    const start = earlier ?? { field, text: this.text, objects: this.reparser.objectsIn(this.text), draft: this.draft };
    const text = applyEdits(start.text, editText(start.text, edit.operations, start.objects));
    const revision = earlier && (isLast && text === start.text ? "retracts" : "amends");
    if (text === this.text && revision !== "retracts") return;
    this.typing = isLast ? undefined : start;
    this.push({ ...edit, selectionBefore: edit.selection, revision }, text, send);
  }

  private push(edit: Omit<EditRequest, "id" | "version">, text: string, send: (request: EditRequest) => void): void {
    const follows = this.pending.at(-1)?.request.id;
    const request = { ...edit, id: this.nextId++, version: this.version, follows };
    this.pending.push({ request, base: this.lastGood?.level, text });
    send(request);
    this.reread();
  }

  private reread(): void {
    const { text, files, fileName } = this;
    if (this.read?.text === text && this.read.files === files) return;
    this.read = { text, files };
    this.reading = readLevel(text, { fileName, files, reparser: this.reparser });
    const { data, level } = this.reading;
    if (data && level) this.lastGood = { data, level };
  }
}
