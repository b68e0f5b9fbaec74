import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Bounds, clamp, type Point } from "../../engine/base";
import { gameOf } from "../../engine/games";
import type { Level } from "../../engine/level";
import type { Editor } from "../editor";
import type { Theme } from "../theme";
import { extentOf, pinned, visibleArea } from "../view";
import { minimapPicture } from "./minimap-picture";
import { DifficultyStrip } from "./proof/difficulty-strip";
import "./minimap.css";

/** In pixels. */
const STRIP_HEIGHT = 36;
const MOST_INSET: Point = [220, 130];

/** In milliseconds. A large level takes a while to draw whole, and someone who types or nudges edits again sooner. */
const TYPING_PAUSE = 300;

interface Layout {
  readonly extent: Bounds;
  readonly width: number;
  readonly height: number;
}

/** The whole level: a strip under the canvas for a runner, and a map in its corner for a cave. It moves the view. */
export function Minimap({ editor }: { editor: Editor }): VNode | null {
  const { level, theme, view, options, play, tools } = editor;
  const picture = useRef<HTMLCanvasElement>(null);
  const [layout, setLayout] = useState<Layout>();
  const isStrip = level !== undefined && gameOf(level).runsByItself;
  useEffect(() => {
    if (!level || !options.showsMinimap || view.width === 0) return undefined;
    const timer = setTimeout(() => {
      const extent = extentOf(level);
      const next = isStrip ? layOutStrip(extent, view.width) : layOutInset(extent, view.width, view.height);
      if (picture.current) draw(picture.current, level, theme, next);
      setLayout(next);
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [level, theme, view.width, view.height, options.showsMinimap]);
  if (!options.showsMinimap || !level) return null;

  const area = visibleArea(view);
  const { left, bottom, right, top } = layout?.extent ?? area;
  const across = (x: number): number => 100 * clamp((x - left) / (right - left), 0, 1);
  const down = (y: number): number => 100 * clamp((top - y) / (top - bottom), 0, 1);
  const isAllInView = left >= area.left && right <= area.right && bottom >= area.bottom && top <= area.top;
  const go = ({ buttons, currentTarget, clientX, clientY, pointerId }: PointerEvent): void => {
    if (buttons !== 1 || !layout || !picture.current || tools.isBusy || !(currentTarget instanceof Element)) return;
    currentTarget.setPointerCapture(pointerId);
    const box = picture.current.getBoundingClientRect();
    const x = left + clamp((clientX - box.x) / box.width, 0, 1) * (right - left);
    const y = top - clamp((clientY - box.y) / box.height, 0, 1) * (top - bottom);
    const isTall = !isStrip || (top - bottom) * view.scale > 2 * view.height;
    editor.view = pinned(view, [x, isTall ? y : view.top], [view.width / 2, isTall ? view.height / 2 : 0]);
  };
  const rows = isStrip ? {} : { top: `${down(area.top)}%`, bottom: `${100 - down(area.bottom)}%` };
  const isSpare = !layout || isAllInView || tools.isBusy;
  return (
    <div
      class={isStrip ? "minimap strip" : `minimap inset${isSpare ? " spare" : ""}`}
      aria-hidden="true"
      onPointerDown={go}
      onPointerMove={go}
    >
      <div class="map" hidden={!layout} style={{ width: `${layout?.width}px` }}>
        <canvas ref={picture} style={{ height: `${layout?.height}px` }} />
        <DifficultyStrip editor={editor} extent={layout?.extent} />
        <div class="window" style={{ left: `${across(area.left)}%`, right: `${100 - across(area.right)}%`, ...rows }} />
        {play.run && (
          <div
            class="runner"
            style={{ left: `${across(play.run.box.left)}%`, top: isStrip ? 0 : `${down(play.run.box.top)}%` }}
          />
        )}
      </div>
    </div>
  );
}

/** True to scale, but that a very long level keeps a pixel to a unit in height, and a tall one half of its length. */
function layOutStrip(extent: Bounds, room: number): Layout {
  const [length, height] = [extent.right - extent.left, extent.top - extent.bottom];
  const across = Math.min(room / length, (2 * STRIP_HEIGHT) / height);
  return layoutOf(extent, across, Math.min(STRIP_HEIGHT / height, Math.max(across, 1)));
}

function layOutInset(extent: Bounds, viewWidth: number, viewHeight: number): Layout {
  const scale = Math.min(
    Math.min(MOST_INSET[0], viewWidth / 3) / (extent.right - extent.left),
    Math.min(MOST_INSET[1], viewHeight / 4) / (extent.top - extent.bottom),
  );
  return layoutOf(extent, scale, scale);
}

function layoutOf(extent: Bounds, across: number, down: number): Layout {
  const pixels = (length: number): number => Math.max(8, Math.round(length));
  const { left, bottom, right, top } = extent;
  return { extent, width: pixels((right - left) * across), height: pixels((top - bottom) * down) };
}

/** On whole pixels of the screen. */
function draw(canvas: HTMLCanvasElement, level: Level, theme: Theme, { extent, ...size }: Layout): void {
  const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
  const picture = minimapPicture(level, theme.on(level.background), extent, width, height);
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(picture, 0, 0);
  canvas.style.background = level.background === undefined ? "" : theme.on(level.background).background;
}
