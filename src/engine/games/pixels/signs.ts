import { type Bounds, grow } from "../../base/geometry";
import type { DrawList } from "../../draw/draw-list";
import { drawShown, type SceneOptions } from "../../draw/scene";
import type { Level } from "../../level/level";
import { entriesIn } from "../../level/things";

/** Characters may stand far out of their box, so those of objects just outside the view may show in it. */
export function drawNearSigns({ objects }: Level, view: Bounds, options: SceneOptions): DrawList {
  const shown = new Set(entriesIn(objects, view));
  return entriesIn(objects, grow(view, (view.right - view.left) / 2, (view.top - view.bottom) / 4))
    .filter((object) => object.kind.look.type === "glyphs" && !object.kind.motion && !shown.has(object))
    .flatMap((object) => drawShown(object, view, options));
}
