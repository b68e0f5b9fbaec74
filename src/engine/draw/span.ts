// Which pixels a stretch of one axis covers.

/** Keeps an edge that lies on a pixel's centre from wavering with the rounding of the camera. */
export const BIAS = 1e-4;

export type Span = readonly [from: number, to: number];

/** The first and last pixel whose centres lie in the span, or else the one at its middle. */
export function covered(span: Span): Span {
  const from = span[0];
  const to = span[1];
  const first = Math.ceil(from - 0.5 - BIAS);
  const last = Math.ceil(to - 0.5 - BIAS) - 1;
  if (first <= last) return [first, last];
  const middle = Math.floor((from + to) / 2);
  return [middle, middle];
}
