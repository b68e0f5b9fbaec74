import type { VNode } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 010 5M18.5 6.5a8 8 0 010 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  done: "M5 12.5l4.5 4.5L19 7.5",
  key: "M10.5 12a3.75 3.75 0 11-7.5 0 3.75 3.75 0 017.5 0H21v4M16.5 12v3",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name, color }: { readonly name: IconName; readonly color?: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" style={{ color }}>
      <path d={PATHS[name]} />
    </svg>
  );
}
