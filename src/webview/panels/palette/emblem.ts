// A palette's picture is too small for the characters that mark an orb, a pad or a portal, so it gets a bold sign.
import { blue, boundsOf, green, grow, type Point, red, rgba } from "../../../engine/base";
import { type DrawItem, type DrawList, drawThing } from "../../../engine/draw";
import type { Kind } from "../../../engine/level";

// prettier-ignore
const ARROW: readonly Point[] = [[0, 1], [0.62, 0.15], [0.22, 0.15], [0.22, -1], [-0.22, -1], [-0.22, 0.15], [-0.62, 0.15]];

export function drawWithEmblem(kind: Kind): DrawList {
  const list = drawThing({ kind, x: 0, y: 0 });
  const mark = list.at(-1);
  const emblem = kind.look.type === "shapes" && mark?.type === "glyphs" && emblemOf(kind, mark.rows.join(""));
  return emblem ? [...list.slice(0, -1).flatMap(withTint), ...emblem] : list;
}

/** The player at its new size, or else the mark's arrows. */
function emblemOf({ size, color, trigger, look }: Kind, mark: string): DrawList | undefined {
  const [x, y, side] = [size[0] / 2, size[1] / 2, Math.min(...size)];
  const resizing = trigger?.do.find((effect) => effect.type === "scale");
  if (resizing) return [{ type: "box", bounds: grow(boundsOf([[x, y]]), 0.27 * side * resizing.to ** 2), color }];
  const arrows = mark.match(/[↑↓]/g) ?? [];
  // An outline has room inside, and a pad has little between its parts.
  const half = side * (look.type === "shapes" && look.parts.some(({ hollow }) => hollow) ? 0.32 : 0.2);
  const emblem = arrows.map((arrow, index): DrawItem => {
    const [middle, up] = [x + (index - (arrows.length - 1) / 2) * 1.3 * half, arrow === "↑" ? half : -half];
    return { type: "polygon", points: ARROW.map(([u, v]) => [middle + u * half, y + v * up]), color };
  });
  return emblem.length > 0 ? emblem : undefined;
}

/** A filled silhouette is known sooner than an outline. */
function withTint(item: DrawItem): DrawList {
  if (!("line" in item) || !item.line) return [item];
  const { color } = item;
  return [{ ...item, line: undefined, color: rgba(red(color), green(color), blue(color), 56) }, item];
}

/** The factor by which it changes the player's speed or size, such as "×1.5". */
export function factorOf({ trigger }: Kind): string | undefined {
  const effect = trigger?.do.find((one) => one.type === "speed" || one.type === "scale");
  const factor = effect?.type === "speed" ? (effect.to ?? effect.times) : effect?.to;
  return factor === undefined ? undefined : `×${Number(factor.toPrecision(2))}`;
}
