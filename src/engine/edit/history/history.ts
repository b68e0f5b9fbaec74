// The log of a level's versions. VS Code owns undo: the log only follows the changes that it reports.
import type { TextEdit } from "../../json/edit/differences";
import type { Selection } from "../selection";
import { changeText, isSameText, share, type SharedText } from "./shared-text";

export const HISTORY_LENGTH = 100;

export interface Gesture {
  readonly label: string;
  readonly selectionBefore: Selection;
  readonly selection: Selection;
}

/** A version of the text, with the step that led to it. Only a gesture knows its selections. */
export interface Snapshot extends Partial<Gesture> {
  /** No other version of the log has had it. */
  readonly id: number;
  readonly origin: "opening" | "gesture" | "typing" | "text";
  readonly label: string;
  readonly text: SharedText;
}

export interface History {
  /** From the oldest. */
  readonly past: readonly Snapshot[];
  readonly present: Snapshot;
  /** The redo branch, from the nearest. */
  readonly future: readonly Snapshot[];
}

export type Cause = "undo" | "redo" | "text" | Gesture;

/** The labels of what undo and redo would do now, and of all versions. */
export interface Steps {
  readonly undo?: string;
  readonly redo?: string;
  /** All that the log holds, from the oldest. */
  readonly versions?: readonly Pick<Snapshot, "id" | "label">[];
  /** The id of the one that the document is at. */
  readonly present?: number;
}

export interface Recorded {
  readonly history: History;
  /** What to select, after an undo or a redo of a gesture. */
  readonly selection?: Selection;
}

const TYPING = { origin: "typing", label: "Typing" } as const;
const TEXT_EDIT = { origin: "text", label: "Edit text" } as const;

export function startHistory(text: string): History {
  return { past: [], present: { id: 0, origin: "opening", label: "Open", text: share(text) }, future: [] };
}

export function snapshotsOf({ past, present, future }: History): Snapshot[] {
  return [...past, present, ...future];
}

export function stepsOf(history: History): Steps {
  const { present, future } = history;
  return {
    undo: present.origin === "opening" ? undefined : present.label,
    redo: future[0]?.label,
    versions: snapshotsOf(history).map(({ id, label }) => ({ id, label })),
    present: present.id,
  };
}

export function recordChange(history: History, changes: readonly TextEdit[], cause: Cause): Recorded {
  const { past, present, future } = history;
  const text = changeText(present.text, changes);
  const id = Math.max(...snapshotsOf(history).map((snapshot) => snapshot.id)) + 1;
  if (cause === "undo") return undone(history, text, id);
  if (cause === "redo") return redone(history, text, id);
  const step = cause === "text" ? (changes.every(isKeystroke) ? TYPING : TEXT_EDIT) : gestureStep(cause);
  // A run of typing is one version, or a sentence would push all else out of the log.
  const continues = step === TYPING && present.origin === "typing" && future.length === 0;
  return { history: trimmed(continues ? past : [...past, present], { ...step, id, text }, []) };
}

function gestureStep({ label, selectionBefore, selection }: Gesture): Omit<Snapshot, "id" | "text"> {
  return { origin: "gesture", label, selectionBefore, selection };
}

function undone({ past, present, future }: History, text: SharedText, id: number): Recorded {
  const previous = past.at(-1);
  const selection = present.selectionBefore;
  if (previous && isSameText(previous.text, text)) {
    return { history: { past: past.slice(0, -1), present: previous, future: [present, ...future] }, selection };
  }
  // VS Code stopped at a version that the log lacks: inside a run of typing, or before the log begins.
  if (present.origin === "typing") return { history: trimmed(past, { ...TYPING, id, text }, [present, ...future]) };
  if (!previous) {
    const redoable = present.origin === "opening" ? { ...present, ...TEXT_EDIT } : present;
    const earlier: Snapshot = { id, origin: "text", label: "Earlier edit", text };
    return { history: trimmed([], earlier, [redoable, ...future]), selection };
  }
  // Or inside a run that came back to this very text, and so seemed to be undone already.
  const redoable = { ...TYPING, id: id + 1, text: present.text };
  return { history: trimmed([...past, present], { ...TYPING, id, text }, [redoable, ...future]) };
}

function redone({ past, present, future }: History, text: SharedText, id: number): Recorded {
  const [next, ...later] = future;
  if (!next || !isSameText(next.text, text)) {
    return { history: trimmed([...past, present], { ...TEXT_EDIT, id, text }, future) };
  }
  return { history: { past: [...past, present], present: next, future: later }, selection: next.selection };
}

/** Drops the oldest versions, and with none of those left, the end of the redo branch. */
function trimmed(past: readonly Snapshot[], present: Snapshot, future: readonly Snapshot[]): History {
  const excess = Math.max(0, past.length + 1 + future.length - HISTORY_LENGTH);
  return { past: past.slice(excess), present, future: future.slice(0, HISTORY_LENGTH - 1) };
}

/** Two characters, as an editor closes brackets and quotes by itself. */
function isKeystroke({ length, text }: TextEdit): boolean {
  return length <= 2 && text.trim().length <= 2;
}
