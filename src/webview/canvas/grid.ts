import type Konva from "konva";
import { nearestPixel } from "../../browser/paint";
import { grow } from "../../engine/base";
import type { Theme } from "../theme";
import { toLevel, toPixel, visibleArea, type View } from "../view";
import { type Frame, hasArt } from "./frame";
import { setFont } from "./strokes";

const RULER_HEIGHT = 20;
const LABEL_PADDING = 6;

/** The first of 1, 2, 5, 10 and so on, or of their tenths, that is at least `least`. */
export function roundStep(least: number, leads: readonly number[] = [1, 2, 5]): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return (leads.find((lead) => lead * power >= least) ?? 10) * power;
}

/** A whole step whose lines are at least `pixels` apart. */
function stepFor(view: View, pixels: number, leads?: readonly number[]): number {
  return roundStep(Math.max(1, pixels / view.scale), leads);
}

export function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step + 0);
}

export function paintGrid(context: Konva.Context, { level, view, density, theme }: Frame): void {
  const { left, bottom, right, top } = grow(visibleArea(view), 2 / view.scale);
  const snap = (pixels: number): number => nearestPixel(pixels * density) / density;
  const lines = (xs: readonly number[], ys: readonly number[], strength: number): void => {
    context.globalAlpha = theme.isHighContrast || hasArt(level) ? strength * 2 : strength;
    for (const x of xs) context.fillRect(snap(toPixel(view, [x, 0])[0]), 0, 1, view.height + 1);
    for (const y of ys) context.fillRect(0, snap(toPixel(view, [0, y])[1]), view.width + 1, 1);
  };
  context.fillStyle = theme.foreground;
  const minor = stepFor(view, 14, [1, 5]);
  const major = minor * (minor === 5 ? 10 : 5);
  lines(multiples(minor, left, right), multiples(minor, bottom, top), 0.04);
  lines(multiples(major, left, right), multiples(major, bottom, top), 0.05);
  lines([0], [0], 0.16);
  context.globalAlpha = 1;
}

/** In pixels. */
const [LEAST_CELL, LEAST_REACH] = [8, 80];

/** Tiles cover the grid, and one over all of them would look like seams. So it shows around a pointer that places things. */
export function paintGridAtPointer(context: Konva.Context, { level, view, pointer, preview }: Frame): void {
  const { cell } = level;
  const isPlacing = (preview.ghosts ?? preview.moving) !== undefined;
  if (!pointer || !isPlacing || !hasArt(level) || Math.min(...cell) * view.scale < LEAST_CELL) return;
  const reach = Math.max(LEAST_REACH, 3.5 * Math.max(...cell) * view.scale);
  const [[x, y], at] = [toLevel(view, pointer), level.layers.find(({ parallax }) => !parallax)?.at ?? [0, 0]];
  const linesAround = (middle: number, axis: 0 | 1): number[] =>
    multiples(cell[axis], middle - at[axis] - reach / view.scale, middle - at[axis] + reach / view.scale).map((line) =>
      Math.round(toPixel(view, [line + at[0], line + at[1]])[axis]),
    );
  // A light line beside a dark one shows on any colour.
  for (const [shade, offset] of [
    [0, -1],
    [255, 0],
  ] as const) {
    const fading = context.createRadialGradient(...pointer, reach / 3, ...pointer, reach);
    fading.addColorStop(0, `rgb(${shade} ${shade} ${shade} / 0.3)`);
    fading.addColorStop(1, `rgb(${shade} ${shade} ${shade} / 0)`);
    context.fillStyle = fading;
    for (const line of linesAround(x, 0)) context.fillRect(line + offset, pointer[1] - reach, 1, 2 * reach);
    for (const line of linesAround(y, 1)) context.fillRect(pointer[0] - reach, line + offset, 2 * reach, 1);
  }
}

/** The numbers of the axes, along the top and the left edge. */
export function paintRulers(context: Konva.Context, view: View, theme: Theme): void {
  const { left, bottom, right, top } = visibleArea(view);
  setFont(context, `10px ${theme.font}`);
  const widest = (...values: number[]): number =>
    Math.max(...[-99, ...values].map((value) => context.measureText(value.toFixed(0)).width));
  const rulerWidth = Math.ceil(widest(bottom, top)) + 2 * LABEL_PADDING;

  context.fillStyle = theme.background;
  context.fillRect(0, 0, view.width, RULER_HEIGHT);
  context.fillRect(0, 0, rulerWidth, view.height);
  context.fillStyle = theme.faded(theme.isHighContrast ? 0.6 : 0.16);
  context.fillRect(rulerWidth, RULER_HEIGHT, view.width, 1);
  context.fillRect(rulerWidth, RULER_HEIGHT, 1, view.height);

  context.fillStyle = theme.faded(theme.isHighContrast ? 1 : 0.65);
  for (const x of multiples(stepFor(view, widest(left, right) + 56), left, right)) {
    const pixel = Math.round(toPixel(view, [x, 0])[0]);
    if (pixel < rulerWidth + LABEL_PADDING) continue;
    context.fillText(String(x), pixel + 0.5, RULER_HEIGHT / 2);
    context.fillRect(pixel, RULER_HEIGHT - 3, 1, 3);
  }
  context.textAlign = "right";
  for (const y of multiples(stepFor(view, 56), bottom, top)) {
    const pixel = Math.round(toPixel(view, [0, y])[1]);
    if (pixel < RULER_HEIGHT + LABEL_PADDING) continue;
    context.fillText(String(y), rulerWidth - LABEL_PADDING, pixel + 1);
    context.fillRect(rulerWidth - 3, pixel, 3, 1);
  }
}
