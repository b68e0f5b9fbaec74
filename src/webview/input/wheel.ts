export type WheelIntent = { readonly zoom: number } | { readonly scroll: readonly [number, number] };

const NOTCH_ZOOM = 1.2;
const LEAST_NOTCH_PIXELS = 50;
/** What macOS reports for the slowest notch of a wheel. Faster ones are multiples of it. */
const MAC_NOTCH_PIXELS = 4.000244140625;
const STROKE_GAP_MS = 200;

/**
 * Tells a mouse wheel, which zooms, from two fingers, which pan. The browser doesn't say, but a wheel moves in
 * large steps along one axis, while a stroke starts gently, however fast it gets.
 */
export class WheelReader {
  private lastStroke = -Infinity;

  read({ deltaX, deltaY, deltaMode, ctrlKey, metaKey, shiftKey, timeStamp }: WheelEvent): WheelIntent {
    const isStep = Math.abs(deltaY) >= LEAST_NOTCH_PIXELS || (deltaY !== 0 && deltaY % MAC_NOTCH_PIXELS === 0);
    // The mode is 0 when the deltas are pixels, and not lines or pages.
    const isNotch = deltaMode !== 0 || (deltaX === 0 && isStep && timeStamp - this.lastStroke > STROKE_GAP_MS);
    if (!isNotch) this.lastStroke = timeStamp;
    if (shiftKey) return { scroll: [(deltaX || deltaY) * (deltaMode === 0 ? 1 : LEAST_NOTCH_PIXELS), 0] };
    if (isNotch) return { zoom: NOTCH_ZOOM ** -Math.sign(deltaY) };
    // A pinch comes as a wheel with Ctrl held.
    if (ctrlKey || metaKey) return { zoom: Math.exp(-Math.sign(deltaY) * Math.min(Math.abs(deltaY), 25) * 0.01) };
    return { scroll: [deltaX, deltaY] };
  }
}
