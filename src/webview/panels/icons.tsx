import type { VNode } from "preact";

/** Strokes on a grid of 16 by 16. */
const PATHS = {
  select: "M3.5 2v10.5l3-2.7 1.8 4.2 1.9-.8-1.8-4.1h4.1z",
  undo: "M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 0 1 0 8h-3",
  redo: "M10.5 2.5l3 3-3 3M13.5 5.5h-7a4 4 0 0 0 0 8h3",
  remove: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9M6.5 7v4M9.5 7v4",
  zoomIn: "M3 8h10M8 3v10",
  zoomOut: "M3 8h10",
  start: "M2 8l6-5.5 6 5.5M3.5 7v6.5h3v-4h3v4h3v-6.5",
  play: "M4.5 2.5v11l8.5-5.5z",
  error: "M8 1.7a6.3 6.3 0 1 0 .01 0zM5.7 5.7l4.6 4.6M10.3 5.7l-4.6 4.6",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
  fine: "M3 8.5l3.5 3.5 6.5-7.5",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
