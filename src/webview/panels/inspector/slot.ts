import {
  fallbackOf,
  type Form,
  needsFile,
  optionOf,
  partOf,
  type Sheet,
  withFile,
  type Selection,
} from "../../../engine/edit";
import { type Fields, isSameValue, type Operation, type Path, valueAt } from "../../../engine/json";
import type { Level } from "../../../engine/level";
import { Editor } from "../../editor";
import type { Typing } from "../controls/toolkit";

/** A text that means no value at all. */
export interface NoValue {
  readonly path: Path;
  readonly refusal: string;
}

/** What all the controls of one section share. */
export interface SectionContext {
  readonly editor: Editor;
  readonly level: Level;
  /** The objects whose fields these are, if they are of objects. */
  readonly targets: Selection;
  /** The names that a `prefab` may have. */
  readonly prefabs: readonly string[];
  /** Why the last change was refused, and its path. */
  readonly refusal?: { readonly path: Path; readonly message: string };
  readonly change: (operation: Operation) => void;
  /** `changeFor` gives what a text means, or nothing for no change. */
  readonly startTyping: (changeFor: (text: string) => Operation | NoValue | undefined) => Typing;
}

/** One place in the fields of all that is inspected. */
export interface Slot {
  readonly section: SectionContext;
  readonly form: Form;
  readonly path: Path;
  /** One for each thing, inherited or not. Undefined where it has none. */
  readonly values: readonly unknown[];
  /** Whether the file gives it for any of them. */
  readonly isWritten: boolean;
  /** Whether a reset would leave something in its place. */
  readonly hasFallback: boolean;
  readonly parent?: Slot;
}

export const MIXED = Symbol("mixed");

export function sharedValue({ values }: Slot): unknown {
  return values.every((value) => isSameValue(value, values[0])) ? values[0] : MIXED;
}

/** Such as "trigger do 1 speed". */
export function labelOf({ path }: Slot): string {
  return path.map((key) => (typeof key === "number" ? key + 1 : key)).join(" ");
}

export function setSlot({ section, path }: Slot, value: unknown): void {
  section.change({ type: "set", path, value });
}

/** Hands `write` the seed of `form`. If that needs a file the user picks one, or else nothing is written. */
export function writeSeed(
  { section, path, values }: Slot,
  form: Form,
  seed: unknown,
  write: (value: unknown) => void,
): void {
  if (partOf(form, "tileset")?.type === "tileset") {
    const { editor, level } = section;
    const tileset = [valueAt(values[0], ["tileset"]), editor.tilesets.current?.name].find((name) =>
      level.tilesets.has(String(name)),
    );
    if (tileset === undefined)
      return editor.tell("There is no tileset yet: drop a PNG on the canvas, or press Shift+O.");
    return write({ ...(seed as Fields), tileset });
  }
  if (!needsFile(form)) return write(seed);
  const [kind, title] =
    path[0] === "use"
      ? (["prefabs", "Prefab file to use"] as const)
      : path[0] === "music"
        ? (["tune", "Tune of the level"] as const)
        : (["picture", "Picture to show"] as const);
  const except = Array.isArray(values[0]) ? values[0] : [];
  void section.editor.ask({ title, files: { kind, except } }).then((file) => file && write(withFile(form, seed, file)));
}

function slotOf(
  section: SectionContext,
  form: Form,
  path: Path,
  written: readonly unknown[],
  fallbacks: readonly unknown[],
): Slot {
  return {
    section,
    form,
    path,
    values: written.map((value, index) => (value === undefined ? fallbacks[index] : (value ?? form.byDefault))),
    isWritten: written.some((value) => value !== undefined),
    hasFallback: fallbacks.some((value) => value !== undefined),
  };
}

export function fieldSlot(section: SectionContext, sheets: readonly Sheet[], key: string, form: Form): Slot {
  const written = sheets.map((sheet) => sheet.written[key]);
  const fallbacks = sheets.map(({ inherited }) => inherited[key] ?? form.byDefault);
  return slotOf(section, form, [key], written, fallbacks);
}

export function innerSlot(parent: Slot, key: string | number): Slot[] {
  const { section, form, path, values, isWritten } = parent;
  const option = optionOf(form, values[0]);
  const part = partOf(option, key);
  if (!part) return [];
  const written = values.map((value) => valueAt(value, [key]));
  const fallbacks = values.map((value) => fallbackOf(section.level, option, value, key));
  const slot = slotOf(section, part, [...path, key], written, fallbacks);
  return [{ ...slot, parent, isWritten: isWritten && slot.isWritten }];
}
