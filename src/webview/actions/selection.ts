import type { SELECTION_ACTIONS } from "../../engine/actions/selection";
import { move } from "../../engine/edit/move";
import { remove } from "../../engine/edit/remove";
import { everything } from "../../engine/edit/selection";
import type { Point } from "../../engine/geometry";
import { SelectTool } from "../tools/select";
import { scrolled } from "../view";
import type { Handler, Handlers } from "./handler";

const LONG_NUDGE = 10;
const SCROLL_PIXELS = 64;

/** With nothing selected, the arrows move the view. */
function nudge([x, y]: Point): Handler {
  return {
    run(editor) {
      const { selection, grid, view } = editor;
      if (selection.length === 0) editor.setView(scrolled(view, [x * SCROLL_PIXELS, -y * SCROLL_PIXELS]));
      else editor.perform((draft) => move(draft, selection, [x * grid.step, y * grid.step]));
    },
  };
}

export const SELECTION_HANDLERS: Handlers<typeof SELECTION_ACTIONS> = {
  deselect: { run: (editor) => (editor.tool instanceof SelectTool ? editor.select([]) : editor.useTool()) },
  selectAll: { run: (editor) => editor.select(editor.pickable ? everything(editor.pickable) : []) },
  remove: { run: (editor) => editor.perform((draft) => remove(draft, editor.selection)) },
  left: nudge([-1, 0]),
  right: nudge([1, 0]),
  up: nudge([0, 1]),
  down: nudge([0, -1]),
  farLeft: nudge([-LONG_NUDGE, 0]),
  farRight: nudge([LONG_NUDGE, 0]),
  farUp: nudge([0, LONG_NUDGE]),
  farDown: nudge([0, -LONG_NUDGE]),
};
