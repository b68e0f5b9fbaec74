// What a key or a button can ask for.
import { move } from "../engine/edit/move";
import { remove } from "../engine/edit/remove";
import { everything } from "../engine/edit/selection";
import type { Point } from "../engine/geometry";
import type { Editor } from "./editor";
import { SelectTool } from "./tools/select";
import { NORMAL_SCALE, onStart, scrolled, zoomed } from "./view";

export interface Action {
  readonly title: string;
  /** As `KeyboardEvent.key`, after "Ctrl+" (Cmd on a Mac) and, for a named key or with Ctrl, "Shift+". */
  readonly keys: readonly string[];
  run(editor: Editor): void;
}

const ZOOM_STEP = Math.SQRT2;
const LONG_NUDGE = 10;
const SCROLL_PIXELS = 64;

/** With nothing selected, the arrows move the view. */
function nudge(direction: string, [x, y]: Point, times = 1): Action {
  return {
    title: `Nudge ${direction.toLowerCase()}${times > 1 ? " far" : ""}`,
    keys: [`${times > 1 ? "Shift+" : ""}Arrow${direction}`],
    run(editor) {
      const { selection, snapStep, view } = editor;
      if (selection.length === 0)
        editor.setView(scrolled(view, [x * times * SCROLL_PIXELS, -y * times * SCROLL_PIXELS]));
      else editor.perform((draft) => move(draft, selection, [x * times * snapStep, y * times * snapStep]));
    },
  };
}

export const ACTIONS = {
  select: { title: "Select and move", keys: ["v"], run: (editor) => editor.useTool() },
  deselect: {
    title: "Stop placing, or select nothing",
    keys: ["Escape"],
    run: (editor) => (editor.tool instanceof SelectTool ? editor.select([]) : editor.useTool()),
  },
  selectAll: {
    title: "Select all",
    keys: ["Ctrl+a"],
    run: (editor) => editor.select(editor.level ? everything(editor.level) : []),
  },
  remove: {
    title: "Delete",
    keys: ["Delete", "Backspace"],
    run: (editor) => editor.perform((draft) => remove(draft, editor.selection)),
  },
  left: nudge("Left", [-1, 0]),
  right: nudge("Right", [1, 0]),
  up: nudge("Up", [0, 1]),
  down: nudge("Down", [0, -1]),
  farLeft: nudge("Left", [-1, 0], LONG_NUDGE),
  farRight: nudge("Right", [1, 0], LONG_NUDGE),
  farUp: nudge("Up", [0, 1], LONG_NUDGE),
  farDown: nudge("Down", [0, -1], LONG_NUDGE),
  zoomIn: { title: "Zoom in", keys: ["+", "="], run: (editor) => editor.setView(zoomed(editor.view, ZOOM_STEP)) },
  zoomOut: { title: "Zoom out", keys: ["-"], run: (editor) => editor.setView(zoomed(editor.view, 1 / ZOOM_STEP)) },
  zoomNormal: {
    title: "Zoom to 100%",
    keys: ["0"],
    run: (editor) => editor.setView(zoomed(editor.view, NORMAL_SCALE / editor.view.scale)),
  },
  goToStart: {
    title: "Go to the start",
    keys: ["Home"],
    run: (editor) => editor.setView(editor.level ? onStart(editor.view, editor.level) : editor.view),
  },
} satisfies Record<string, Action>;
