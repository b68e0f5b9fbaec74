// The pictures of the toolbar's buttons. Each has a silhouette of its own, and each tool a colour too.
import type { VNode } from "preact";
import type { ActionName } from "../../../engine/actions";

interface Drawing {
  /** SVG paths on a grid of 16 by 16: the strokes, and what is filled under them. */
  readonly line?: string;
  readonly solid?: string;
  /** Of the theme's palette for charts. Without one the fill is the text's colour. */
  readonly tint?: "red" | "blue" | "yellow" | "green" | "purple";
}

// prettier-ignore
const PICTURES = {
  select: { solid: "M3.5 1.5v11.5l3-2.7 1.9 4.3 2.2-1-1.9-4.1h4.3z" },
  brush: { line: "M6.6 7.8l6-6 1.6 1.6-6 6z", solid: "M5.8 8.2C2 8.5 3.8 12.3 1.2 14c4 1 7-.6 6.6-3.8z", tint: "yellow" },
  eraser: { line: "M5 13.5l-3.2-3.2 7.7-7.8 4.7 4.7-6.2 6.3zM8 13.5h6", solid: "M5.3 6.8l4.2-4.3 4.7 4.7-4.2 4.3z", tint: "red" },
  rectangle: { solid: "M1.5 3.5h6v4h-6zM8.5 3.5h6v4h-6zM1.5 8.5h6v4h-6zM8.5 8.5h6v4h-6z", tint: "purple" },
  line: { solid: "M1.5 10.5h4v4h-4zM6 6h4v4H6zM10.5 1.5h4v4h-4z", tint: "purple" },
  fill: { line: "M4.5 1.5L11 8l-5 5-5-5 5-5", solid: "M1 8h10l-5 5zM13.3 9c-3 4-1.6 5.5 0 5.5s3-1.5 0-5.5", tint: "blue" },
  pick: { line: "M8.5 5.5l-5.7 5.7-.8 2.8 2.8-.8 5.7-5.7", solid: "M7 4l1.2-1.2 1 1 2-2a2.1 2.1 0 0 1 3 3l-2 2 1 1L12 9z" },
  ground: { line: "M1.5 9.5v4h13v-4M4.5 11.5h.1M8 11.5h.1M11.5 11.5h.1", solid: "M1 6.500h2l1-3 1.2 3h4.600l1.2-2.5 1 2.500h3v3H1z", tint: "green" },
  link: { line: "M3.5 8.5C4 3.5 8 3 10 4.5", solid: "M3.5 9a2.5 2.5 0 1 0 .01 0zM10.5 2h4.5v12h-4.5z", tint: "yellow" },
  showSideBar: { line: "M1.5 2.5h13v11h-13z", solid: "M10 2.500h4.500v11H10z" },
  playFromHere: { line: "M2.5 2.5v11", solid: "M5.5 3v10l8.5-5z", tint: "green" },
  zoomIn: { line: "M3 8h10M8 3v10" },
  zoomOut: { line: "M3 8h10" },
} as const satisfies Partial<Record<ActionName, Drawing>>;

export type Pictured = keyof typeof PICTURES;

export function ActionIcon({ name }: { name: Pictured }): VNode {
  const { line, solid, tint }: Drawing = PICTURES[name];
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      {solid && (
        <path d={solid} stroke="none" style={{ fill: tint ? `var(--vscode-charts-${tint})` : "currentcolor" }} />
      )}
      {line && <path d={line} />}
    </svg>
  );
}
