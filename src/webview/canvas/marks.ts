// What the editor draws over the level: the start, the end, the selection and the tool's preview.
import Konva from "konva";
import { type Bounds, boundsOverlap } from "../../engine/base";
import { selectionMarks, thingOf } from "../../engine/edit";
import { gameOf } from "../../engine/games";
import { boundsOfThing } from "../../engine/level";
import { type PixelBox, toClippedBox, toPixel, type View, visibleArea } from "../view";
import { type Frame, shownPlayer } from "./frame";

export function marksOf(frame: Frame): (Konva.Shape | Konva.Group)[] {
  const { level, view, theme, preview } = frame;
  const { hovered, ghosts = [], handles = [], marquee } = preview;
  const pointedAt = ghosts.length === 1 ? ghosts[0] : hovered && thingOf(level, hovered);
  const selected = selectionMarks(level, frame.selection, preview.moving?.by);
  return [
    ...endMarks(frame),
    ...startMarks(frame),
    tint(frame, selected.tinted),
    outlines(frame, [...(pointedAt ? [boundsOfThing(pointedAt)] : []), ...(preview.outlines ?? [])], 1),
    outlines(frame, selected.rims, 1),
    outlines(frame, selected.outlines, 2),
    ...handles.map((handle) => {
      const [x, y] = toPixel(view, handle).map((pixel) => Math.round(pixel) - 3.5);
      return new Konva.Rect({
        x,
        y,
        width: 7,
        height: 7,
        fill: theme.background,
        stroke: theme.accent,
        strokeWidth: 1,
      });
    }),
    ...(marquee
      ? [
          new Konva.Rect({ ...sharpBox(view, marquee, 0.5), fill: theme.accent, opacity: 0.12 }),
          new Konva.Rect({ ...sharpBox(view, marquee, 0.5), stroke: theme.accent, strokeWidth: 1 }),
        ]
      : []),
  ];
}

function startMarks(frame: Frame): Konva.Label[] {
  const bounds = boundsOfThing(shownPlayer(frame));
  if (!boundsOverlap(bounds, visibleArea(frame.view))) return [];
  const [x, y] = toPixel(frame.view, [(bounds.left + bounds.right) / 2, bounds.top]);
  return [flag(frame, "Start", x, y - 5, "down")];
}

function endMarks(frame: Frame): (Konva.Shape | Konva.Group)[] {
  const { level, view, theme } = frame;
  if (!gameOf(level).runsByItself || !level.end) return [];
  const x = Math.round(toPixel(view, [level.end.x, 0])[0]);
  if (x > view.width) return [];
  const beyond = Math.max(x, 0);
  const shade = { x: beyond, width: view.width - beyond, height: view.height };
  const shaded = new Konva.Rect({ ...shade, fill: theme.foreground, opacity: 0.05 });
  if (x < 0) return [shaded];
  const line = { points: [x, 0, x, view.height], stroke: theme.faded(0.7), strokeWidth: 2, dash: [6, 6] };
  return [shaded, new Konva.Line(line), flag(frame, "End", x + 3, 42, "left")];
}

function flag({ theme }: Frame, text: string, x: number, y: number, pointerDirection: "down" | "left"): Konva.Label {
  return new Konva.Label({ x: Math.round(x), y: Math.round(y) }).add(
    new Konva.Tag({ fill: theme.faded(0.85), cornerRadius: 3, pointerDirection, pointerWidth: 7, pointerHeight: 5 }),
    new Konva.Text({ text, fill: theme.background, fontFamily: theme.font, fontSize: 11, padding: 4 }),
  );
}

function tint({ view, theme }: Frame, all: readonly Bounds[]): Konva.Shape {
  const area = visibleArea(view);
  const boxes = all.filter((bounds) => boundsOverlap(bounds, area)).map((bounds) => sharpBox(view, bounds, 0));
  return new Konva.Shape({
    opacity: 0.25,
    sceneFunc(context) {
      context.fillStyle = theme.accent;
      for (const box of boxes) context.fillRect(box.x, box.y, box.width, box.height);
    },
  });
}

/** One node for all, as thousands may be selected. The rim keeps them apart from things of the accent's colour. */
function outlines({ view, theme }: Frame, all: readonly Bounds[], lineWidth: number): Konva.Shape {
  const area = visibleArea(view);
  const boxes = all
    .filter((bounds) => boundsOverlap(bounds, area))
    .map((bounds) => sharpBox(view, bounds, lineWidth / 2));
  const strokes = [
    [theme.background, lineWidth + 2],
    [theme.accent, lineWidth],
  ] as const;
  return new Konva.Shape({
    sceneFunc(context) {
      for (const [color, width] of strokes) {
        context.strokeStyle = color;
        context.lineWidth = width;
        for (const box of boxes) context.strokeRect(box.x, box.y, box.width, box.height);
      }
    },
  });
}

function sharpBox(view: View, bounds: Bounds, outset: number): PixelBox {
  const { x, y, width, height } = toClippedBox(view, bounds, 4);
  const [left, top] = [Math.round(x) - outset, Math.round(y) - outset];
  return {
    x: left,
    y: top,
    width: Math.round(x + width) + outset - left,
    height: Math.round(y + height) + outset - top,
  };
}
