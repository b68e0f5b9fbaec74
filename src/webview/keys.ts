import { ACTION_NAMES, ACTIONS } from "../engine/actions";
import { runAction } from "./actions";
import type { Editor } from "./editor";

const BY_KEY = new Map(ACTION_NAMES.flatMap((name) => ACTIONS[name].keys.map((key) => [key, name])));

const HISTORY_KEYS = new Map<string, "undo" | "redo">([
  ["Ctrl+z", "undo"],
  ["Ctrl+Shift+z", "redo"],
  ["Ctrl+y", "redo"],
]);

export function listenToKeys(editor: Editor): void {
  const holdSpace = (isHeld: boolean): void => {
    editor.pan.isKeyHeld = isHeld;
    editor.changed();
  };
  document.addEventListener("keydown", (event) => {
    const key = nameOf(event);
    if (key === " " && isForCanvas(event)) holdSpace(true);
    else if (!handle(editor, key, event)) return;
    // VS Code listens on the window, and would act on the key as well.
    event.stopPropagation();
    event.preventDefault();
    editor.changed();
  });
  document.addEventListener("keyup", ({ key }) => {
    if (key === " ") holdSpace(false);
  });
  window.addEventListener("blur", () => {
    holdSpace(false);
  });
}

/** Tells whether the key was ours. */
function handle(editor: Editor, key: string, event: KeyboardEvent): boolean {
  // VS Code can't see a click in this page, so it would take the Alt of Alt+click for a tap, and focus its menu.
  if (event.key === "Alt") return editor.pointer !== undefined;
  const [action, step] = [BY_KEY.get(key), HISTORY_KEYS.get(key)];
  if (editor.tool.isBusy) {
    if (step ?? key === "Escape") editor.tool.cancel();
    return (step ?? action) !== undefined;
  }
  if (step) {
    // VS Code's own undo would overtake the edits that are still queued.
    if (editor.mirror.isWaiting) editor.send({ type: step });
    return editor.mirror.isWaiting;
  }
  if (!action || (event.target instanceof Element && event.target.closest("[data-own-keys]"))) return false;
  runAction(editor, action);
  return true;
}

/** Space presses a button that has the focus. */
function isForCanvas({ target }: KeyboardEvent): boolean {
  return target === document.body || (target instanceof Element && target.matches(".stage"));
}

function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const hasCtrl = ctrlKey || metaKey;
  const isCharacter = key.length === 1;
  const modifiers = [hasCtrl && "Ctrl", altKey && "Alt", shiftKey && (!isCharacter || /\p{L}/u.test(key)) && "Shift"];
  // On a layout without Latin letters, shortcuts go by the key's place, as VS Code's do.
  const character = /(?![a-z])\p{L}/iu.test(key) ? code.replace("Key", "") : key;
  return [...modifiers.filter(Boolean), isCharacter ? character.toLowerCase() : key].join("+");
}
