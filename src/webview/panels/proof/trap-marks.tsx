import type { VNode } from "preact";
import { boundsOverlap, clamp } from "../../../engine/base";
import type { Editor } from "../../editor";
import { SelectTool } from "../../tools/select";
import { toClippedBox, visibleArea } from "../../view";
import { Icon } from "../controls/icons";

/** In pixels. */
const [WIDTH, HEIGHT] = [96, 20];

/** A label on each trap, which plays the way into it. Of labels that would cover each other, the first stays. */
export function TrapMarks({ editor }: { editor: Editor }): VNode | null {
  const { proof, options, tools, isReadOnly } = editor;
  const traps = (options.showsRoute && !isReadOnly && !proof.isOutdated && proof.shown?.traps) || [];
  // Before the view is read, so that a pan causes no render.
  if (traps.length === 0) return null;
  const { view } = editor;
  const taken: (readonly [number, number])[] = [];
  const labels = traps.flatMap(({ bounds, inputs }) => {
    if (!boundsOverlap(bounds, visibleArea(view))) return [];
    const { x, y, width } = toClippedBox(view, bounds, 0);
    const [left, top] = [clamp(x + (width - WIDTH) / 2, 0, view.width - WIDTH), Math.max(y - HEIGHT - 8, HEIGHT)];
    if (taken.some(([u, v]) => Math.abs(u - left) < WIDTH && Math.abs(v - top) < HEIGHT)) return [];
    taken.push([left, top]);
    const style = { left: `${left}px`, top: `${top}px`, width: `${WIDTH}px`, height: `${HEIGHT}px` };
    return (
      <button
        class="trap warning"
        style={style}
        title="Watch the way in"
        aria-label="No way out: watch the way in"
        disabled={inputs.length === 0}
        data-own-keys
        onClick={() => editor.send({ type: "watch", trap: bounds })}
      >
        {inputs.length > 0 && <Icon name="play" />}
        no way out
      </button>
    );
  });
  // They must not catch a stroke that mends the trap.
  const isInert = tools.isDragging || !(tools.chosen instanceof SelectTool);
  return (
    <div class="marks" inert={isInert}>
      {labels}
    </div>
  );
}
