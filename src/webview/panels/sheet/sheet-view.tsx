import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, type Point } from "../../../engine/base";
import { tilesBetween } from "../../../engine/edit";
import { tilesIn } from "../../../engine/level";
import { Drawing } from "../controls/icons";
import { Button } from "../controls/toolkit";
import { paintSheet, placeAt, type SheetFace } from "./paint-sheet";

const SCALES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 1.5, 2, 3, 4, 6, 8, 12, 16];

/** In CSS pixels. A sheet that would fit only with smaller tiles is scrolled instead. */
const LEAST_TILE = 16;
const MOST_TILE = 64;

/** The wheel's travel for one step of zoom. A pinch comes in many small parts. */
const WHEEL_STEP = 40;

const ARROWS: Readonly<Record<string, Point>> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }; // prettier-ignore

interface Props extends SheetFace {
  /** It starts with all of the sheet in view, and not only its width. */
  readonly showsAll?: boolean;
  /** At each change of a drag, and with `isDone` at its end or at Enter. With Ctrl, it has the tiles from before. */
  readonly onMark?: (tiles: readonly number[], isDone: boolean) => void;
  readonly describe?: (tile: number) => string;
  /** Shown in the footer while no tile is pointed at. */
  readonly children?: ComponentChildren;
}

/** A canvas as large as the view, however large the sheet, in a box that scrolls. */
export function SheetView({ showsAll, onMark, describe, children, ...face }: Props): VNode {
  const { picture, grid, marked = [] } = face;
  const [scroller, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [[width, height], setRoom] = useState<Point>([0, 0]);
  const [zoom, setZoom] = useState<number>();
  const [hovered, setHovered] = useState<number>();
  const drag = useRef<{ readonly from: number; readonly kept: readonly number[] } | "pans">(undefined);
  const corners = useRef<readonly [from: number, to: number]>(undefined);
  const pivot = useRef<{ readonly pixel: Point; readonly at: Point }>(undefined);
  const wheel = useRef(0);

  const [columns, rows] = tilesIn(picture, grid);
  const side = Math.min(...grid.tile);
  const fitting = Math.min(width / picture.width, showsAll ? height / picture.height : MOST_TILE / side);
  const least = (showsAll ? LEAST_TILE / 2 : LEAST_TILE) / side;
  const scale =
    zoom ?? Math.max(SCALES.findLast((each) => each <= fitting) ?? 0, SCALES.find((each) => each >= least) ?? 1);

  const draw = (): void => {
    if (!scroller.current || !canvas.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller.current;
    const size: Point = [Math.min(clientWidth, picture.width * scale), Math.min(clientHeight, picture.height * scale)];
    paintSheet(canvas.current, face, { scale, scroll: [scrollLeft, scrollTop], size }, hovered);
  };
  useLayoutEffect(() => {
    const box = scroller.current;
    const observer = new ResizeObserver(() => box && setRoom([box.clientWidth, box.offsetHeight - 2]));
    if (box) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const { pixel, at } = pivot.current ?? {};
    if (pixel && at) scroller.current?.scrollTo(pixel[0] * scale - at[0], pixel[1] * scale - at[1]);
    pivot.current = undefined;
    draw();
  });
  // What the eyedropper or the keys have marked may be out of view.
  const lead = corners.current && marked.includes(corners.current[1]) ? corners.current[1] : marked[0];
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || lead === undefined || drag.current) return;
    const scrollAlong = (axis: 0 | 1, step: number, now: number, room: number): number => {
      const start = (grid.margin + step * (grid.tile[axis] + grid.spacing)) * scale;
      return Math.min(start, Math.max(now, start + grid.tile[axis] * scale - room));
    };
    const left = scrollAlong(0, lead % columns, box.scrollLeft, box.clientWidth);
    box.scrollTo(left, scrollAlong(1, Math.floor(lead / columns), box.scrollTop, box.clientHeight));
  }, [lead, height > 0]);

  const inView = ({ clientX, clientY }: MouseEvent): Point => {
    const { x = 0, y = 0 } = canvas.current?.getBoundingClientRect() ?? {};
    return [clientX - x, clientY - y];
  };
  const pixelAt = ([x, y]: Point): Point => [
    (x + (scroller.current?.scrollLeft ?? 0)) / scale,
    (y + (scroller.current?.scrollTop ?? 0)) / scale,
  ];
  const tileAt = (event: MouseEvent): number => {
    const [column, row] = placeAt(face, pixelAt(inView(event)));
    return row * columns + column;
  };
  const zoomBy = (steps: 1 | -1, at: Point = [0, 0]): void => {
    pivot.current = { pixel: pixelAt(at), at };
    setZoom(SCALES[clamp(SCALES.indexOf(scale) + steps, 0, SCALES.length - 1)]);
  };
  const markTo = (from: number, to: number, kept: readonly number[], isDone: boolean): void => {
    corners.current = [from, to];
    const tiles = tilesBetween(columns, from, to);
    const isUnmarking = from === to && kept.length > 1 && kept.includes(from);
    onMark?.(isUnmarking ? kept.filter((tile) => tile !== from) : [...new Set([...kept, ...tiles])], isDone);
  };
  const anchor = (): number | undefined =>
    corners.current && marked.includes(corners.current[0]) ? corners.current[0] : marked[0];

  const onPointerDown = (event: PointerEvent): void => {
    const { button, ctrlKey, metaKey, shiftKey, pointerId } = event;
    canvas.current?.setPointerCapture(pointerId);
    if (button !== 0 || !onMark || columns * rows === 0) return void (drag.current = "pans");
    const from = (shiftKey ? anchor() : undefined) ?? tileAt(event);
    drag.current = { from, kept: ctrlKey || metaKey ? marked : [] };
    markTo(from, tileAt(event), drag.current.kept, false);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const [held, box, tile] = [drag.current, scroller.current, tileAt(event)];
    if (held === "pans") return box?.scrollBy(-event.movementX, -event.movementY);
    setHovered(columns * rows > 0 ? tile : undefined);
    if (!held || !box) return;
    const [x, y] = inView(event);
    box.scrollBy(x - clamp(x, 0, box.clientWidth), y - clamp(y, 0, box.clientHeight));
    if (tile !== corners.current?.[1]) markTo(held.from, tile, held.kept, false);
  };
  const onPointerUp = (event: PointerEvent): void => {
    const held = drag.current;
    drag.current = undefined;
    if (typeof held === "object") markTo(held.from, tileAt(event), held.kept, true);
  };
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    wheel.current += event.deltaY;
    if (Math.abs(wheel.current) < WHEEL_STEP) return;
    zoomBy(wheel.current < 0 ? 1 : -1, inView(event));
    wheel.current = 0;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const arrow = ARROWS[key];
    if (ctrlKey || metaKey || altKey) return;
    if (key === "+" || key === "=" || key === "-") zoomBy(key === "-" ? -1 : 1);
    else if (key === "Enter" && onMark && marked.length > 0) onMark(marked, true);
    else if (arrow && onMark && columns * rows > 0) {
      const [across, down] =
        lead === undefined ? [0, 0] : [(lead % columns) + arrow[0], Math.floor(lead / columns) + arrow[1]];
      const to = clamp(down, 0, rows - 1) * columns + clamp(across, 0, columns - 1);
      markTo((shiftKey ? anchor() : undefined) ?? to, to, [], false);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div class="sheet-view">
      <div
        class="sheet-scroller"
        ref={scroller}
        tabIndex={0}
        role="application"
        aria-label="Sheet of tiles"
        onScroll={draw}
        {...{ onWheel, onKeyDown }}
      >
        <div class="sheet-paper" style={{ width: `${picture.width * scale}px`, height: `${picture.height * scale}px` }}>
          <canvas
            ref={canvas}
            {...{ onPointerDown, onPointerMove, onPointerUp }}
            onPointerCancel={() => (drag.current = undefined)}
            onPointerLeave={() => setHovered(undefined)}
            onMouseDown={(event) => event.button === 1 && event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
          />
        </div>
      </div>
      <div class="sheet-footer">
        <span>{hovered !== undefined && describe ? describe(hovered) : children}</span>
        <Button label="Zoom the sheet out" onClick={() => zoomBy(-1)}>
          <Drawing path="M3 8h10" />
        </Button>
        <Button class="sheet-zoom" label="Fit the sheet" onClick={() => setZoom(undefined)}>
          {Math.round(100 * scale)}%
        </Button>
        <Button label="Zoom the sheet in" onClick={() => zoomBy(1)}>
          <Drawing path="M3 8h10M8 3v10" />
        </Button>
      </div>
    </div>
  );
}
