import type { VNode } from "preact";
import { boundsOverlap, clamp } from "../../../engine/base";
import { gameOf } from "../../../engine/games";
import { isError, type Problem } from "../../../engine/level";
import type { Editor } from "../../editor";
import { type PixelBox, toClippedBox, type View, visibleArea } from "../../view";
import { Icon } from "../controls/icons";

/** Pixels from a thing to the frame around it, and to the far side of its badge. */
const [FRAME_GAP, HOVER_REACH] = [4, 12];
const BADGE_STEP = 16;

interface Mark {
  readonly problem: Problem;
  readonly box: PixelBox;
  /** How many marks before it are on the same thing. */
  readonly rank: number;
}

/** Elements and not strokes, so that a screen reader finds them. The pointer passes through to the canvas. */
export function ProblemMarks({ editor }: { editor: Editor }): VNode | null {
  const marks = marksInView(editor);
  // Before the pointer is read, so that it causes no render.
  if (marks.length === 0) return null;
  const [x, y] = editor.pointer ?? [NaN, NaN];
  // A runner's verdict says as much, and its best attempt ends on the very place.
  const reason =
    editor.level && !gameOf(editor.level).runsByItself && marks.find(({ problem }) => problem.code === "impossible");
  const hovered = marks.filter(
    ({ box, problem }) =>
      (!reason || problem !== reason.problem) &&
      Math.abs(x - box.x - box.width / 2) <= box.width / 2 + HOVER_REACH &&
      Math.abs(y - box.y - box.height / 2) <= box.height / 2 + HOVER_REACH,
  );
  const { width, height } = editor.view;
  const corner = {
    ...(x < width / 2 ? { left: `${x + 12}px` } : { right: `${width - x + 12}px` }),
    ...(y < height * 0.75 ? { top: `${y + 20}px` } : { bottom: `${height - y + 12}px` }),
  };
  return (
    <div class="marks">
      {marks.map(({ problem, box, rank }) => (
        <div
          class={`problem-mark ${problem.severity} ${rank === 0 ? "framed" : ""}`}
          role="img"
          aria-label={problem.message}
          style={frameOf(box)}
        >
          <span class="badge" style={{ translate: badgeShift(box, rank, width) }}>
            <Icon name={problem.severity} />
          </span>
        </div>
      ))}
      {reason && (
        <div class="widget reason error" aria-hidden="true" style={besideBox(reason.box, editor.view)}>
          {reason.problem.message}
        </div>
      )}
      {hovered.length > 0 && !editor.tools.isBusy && (
        <div class="widget hover" role="tooltip" style={corner}>
          {hovered.map(({ problem }) => (
            <p class={problem.severity}>
              <Icon name={problem.severity} />
              {problem.message}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

function marksInView(editor: Editor): Mark[] {
  const { problems } = editor.proof;
  if (problems.length === 0) return [];
  const { view } = editor;
  const area = visibleArea(view);
  const counts = new Map<string, number>();
  // The first mark on a thing gives its frame the colour.
  const worstFirst = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  return worstFirst.flatMap((problem) => {
    if (!problem.place || !boundsOverlap(problem.place, area)) return [];
    const box = toClippedBox(view, problem.place, HOVER_REACH);
    const key = JSON.stringify(box);
    const rank = counts.get(key) ?? 0;
    counts.set(key, rank + 1);
    return [{ problem, box, rank }];
  });
}

/** Keeps a badge beside those before it, and in view when its thing's corner is not. */
function badgeShift({ x, y, width }: PixelBox, rank: number, viewWidth: number): string {
  const across = Math.min(0, viewWidth - BADGE_STEP - x - width) - rank * BADGE_STEP;
  return `${across}px ${Math.max(0, BADGE_STEP - y)}px`;
}

/** In pixels: the most room that a reason takes. */
const [REASON_WIDTH, REASON_HEIGHT] = [340, 80];

/** Under it, as the jump that fails is drawn above. */
function besideBox({ x, y, width, height }: PixelBox, view: View): Record<string, string> {
  const half = Math.min(REASON_WIDTH, view.width - 16) / 2 + 8;
  const isBelow = y + height + REASON_HEIGHT < view.height;
  const top = isBelow ? y + height + HOVER_REACH : Math.max(y - HOVER_REACH, REASON_HEIGHT);
  return {
    left: `${clamp(x + width / 2, half, view.width - half)}px`,
    top: `${top}px`,
    translate: `-50% ${isBelow ? 0 : -100}%`,
  };
}

function frameOf({ x, y, width, height }: PixelBox): Record<string, string> {
  return {
    left: `${x - FRAME_GAP}px`,
    top: `${y - FRAME_GAP}px`,
    width: `${width + 2 * FRAME_GAP}px`,
    height: `${height + 2 * FRAME_GAP}px`,
  };
}
