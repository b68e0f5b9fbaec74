// The solver's route, with a band for each press's window.
import type Konva from "konva";
import { centreOf, clamp, type Bounds, type Point } from "../../engine/geometry";
import { millisecondsOf } from "../../engine/rules/actor";
import { isSearching, type Band, type ProofReport } from "../../engine/solve/report";
import { toClippedBox, toPixel, visibleArea } from "../view";
import { paintReach } from "./cave-marks";
import type { Frame } from "./frame";
import { paintCross, strokeWithRim, tracePath } from "./overlays";

/** How faint a route is once the level has changed under it. */
const OUTDATED = 0.35;

const LABEL_HEIGHT = 16;

export function paintRoute(context: Konva.Context, frame: Frame): void {
  const { verdict, options, theme, view } = frame;
  const current = verdict.current && !isSearching(verdict.current) ? verdict.current : undefined;
  const report = current ?? verdict.lastRoute;
  if (!report || !options.showsRoute) return;
  context.save();
  context.globalAlpha = current ? 1 : OUTDATED;
  context.lineJoin = "round";
  paintReach(context, report, frame);
  paintPath(context, report, frame);
  const { left, right } = visibleArea(view);
  const bands = report.bands.filter(({ points }) => (points.at(-1)?.[0] ?? 0) > left && (points[0]?.[0] ?? 0) < right);
  for (const band of bands) paintBand(context, band, frame);
  context.font = `11px ${theme.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  // Where labels would cover each other, the tighter one stays.
  const taken: (readonly number[])[] = [];
  for (const band of current ? bands.toSorted((a, b) => a.ticks - b.ticks) : [])
    paintLabel(context, band, taken, frame);
  context.restore();
}

function paintPath(context: Konva.Context, { verdict, path, end }: ProofReport, frame: Frame): void {
  const { theme, view } = frame;
  const color = verdict === "impossible" ? theme.bad : verdict === "beatable" ? theme.route : theme.warning;
  tracePath(context, stretchIn(path, visibleArea(view)), frame);
  context.strokeStyle = color;
  // A cave's route crosses itself all over.
  context.lineWidth = frame.level.mode === "runner" ? 1.5 : 0.75;
  context.stroke();
  if (verdict !== "impossible" || !end) return;
  const { x, y, width, height } = toClippedBox(view, end, 2);
  context.strokeRect(x, y, width, height);
  paintCross(context, centreOf(end), frame);
}

/** From the path's first step into `area` to its last step out. */
function stretchIn(path: Float64Array, { left, right }: Bounds): Point[] {
  const crosses = (at: number): boolean => {
    const x = path[at] ?? NaN;
    const nextX = path[at + 2] ?? x;
    return Math.max(x, nextX) >= left && Math.min(x, nextX) <= right;
  };
  let [from, to] = [0, path.length - 4];
  while (from <= to && !crosses(from)) from += 2;
  while (from <= to && !crosses(to)) to -= 2;
  const points: Point[] = [];
  for (let at = from; from <= to && at <= to + 2; at += 2) points.push([path[at] ?? NaN, path[at + 1] ?? NaN]);
  return points;
}

function paintBand(context: Konva.Context, { points, at, tightness }: Band, frame: Frame): void {
  const { theme, view } = frame;
  const width = clamp(view.scale / 2, 3, 7);
  tracePath(context, points, frame);
  strokeWithRim(context, theme.tightness[tightness], theme.background, width);
  const [x, y] = toPixel(view, at);
  context.fillStyle = theme.background;
  context.fillRect(x - 0.75, y - width / 2, 1.5, width);
}

function paintLabel(context: Konva.Context, band: Band, taken: (readonly number[])[], { theme, view }: Frame): void {
  const text = `${band.isProven ? "" : "at least "}${millisecondsOf(band.ticks)} ms`;
  const width = context.measureText(text).width + 8;
  const [atX, atY] = toPixel(view, band.at);
  const [x, y] = [Math.round(atX - width / 2), Math.round(atY - 8 - LABEL_HEIGHT)];
  if (taken.some(([left = 0, top = 0, right = 0]) => x < right && x + width > left && Math.abs(y - top) < LABEL_HEIGHT))
    return;
  taken.push([x - 2, y, x + width + 2]);
  context.beginPath();
  context.roundRect(x + 0.5, y + 0.5, width, LABEL_HEIGHT - 1, 3);
  context.fillStyle = theme.background;
  context.fill();
  context.strokeStyle = theme.tightness[band.tightness];
  context.lineWidth = 1;
  context.stroke();
  context.fillStyle = theme.foreground;
  context.fillText(text, x + width / 2 + 0.5, y + LABEL_HEIGHT / 2 + 0.5);
}
