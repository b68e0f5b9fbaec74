import { ACTION_NAMES, ACTIONS } from "../../engine/actions";
import { runAction } from "../actions";
import type { Editor } from "../editor";
import { HISTORY_KEYS, lookUpKey, namesOf } from "./key-name";

const BY_KEY = new Map(ACTION_NAMES.flatMap((name) => ACTIONS[name].keys.map((key) => [key, name])));

export function listenToKeys(editor: Editor): void {
  const { pan } = editor.tools;
  document.addEventListener("keydown", (event) => {
    if (namesOf(event).includes(" ") && isForCanvas(event)) pan.isKeyHeld = true;
    else if (!handle(editor, event)) return;
    // VS Code listens on the window, and would act on the key as well.
    event.stopPropagation();
    event.preventDefault();
  });
  document.addEventListener("keyup", ({ key }) => {
    if (key === " ") pan.isKeyHeld = false;
  });
  window.addEventListener("blur", () => (pan.isKeyHeld = false));
}

/** Tells whether the key was ours. */
function handle(editor: Editor, event: KeyboardEvent): boolean {
  // VS Code can't see a click in this page, so it would take the Alt of Alt+click for a tap, and focus its menu.
  if (event.key === "Alt") return editor.pointer !== undefined;
  const [action, step] = [lookUpKey(BY_KEY, event), lookUpKey(HISTORY_KEYS, event)];
  if (editor.tools.isBusy) {
    if (step ?? event.key === "Escape") editor.tools.chosen.cancel();
    return (step ?? action) !== undefined;
  }
  if (step) {
    if (editor.tuning.trial ?? editor.gameEdits.step(step)) return true;
    // VS Code's own undo would overtake the edits that are still queued.
    if (editor.doc.isWaiting) editor.send({ type: step });
    return editor.doc.isWaiting;
  }
  if (!action || !editor.offers(action) || (event.target instanceof Element && event.target.closest("[data-own-keys]")))
    return false;
  runAction(editor, action);
  return true;
}

/** Space presses a button that has the focus. */
function isForCanvas({ target }: KeyboardEvent): boolean {
  return target === document.body || (target instanceof Element && target.matches(".stage"));
}
