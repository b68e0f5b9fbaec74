import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clamp, type Bounds } from "../../engine/geometry";
import type { Level } from "../../engine/level/level";
import { boundsOfThing, forEachThing } from "../../engine/level/things";
import type { Editor } from "../editor";
import type { Theme } from "../theme";
import { extentOf, pinned, visibleArea } from "../view";
import { DifficultyStrip } from "./difficulty-strip";
import "./minimap.css";

const HEIGHT = 36;

/** A large level takes a while to draw whole, so that waits until the edits pause for this many milliseconds. */
const REST = 300;

/** The whole level, stretched over the strip. A click or a drag on it moves the view. */
export function Minimap({ editor }: { editor: Editor }): VNode | null {
  const { level, theme, view, options, live } = editor;
  const picture = useRef<HTMLCanvasElement>(null);
  const [drawn, setDrawn] = useState<Bounds>();
  useEffect(() => {
    if (!level || !options.showsMinimap || view.width === 0) return undefined;
    const timer = setTimeout(() => {
      if (picture.current) draw(picture.current, level, theme, view.width);
      setDrawn(extentOf(level));
    }, REST);
    return () => clearTimeout(timer);
  }, [level, theme, view.width, options.showsMinimap]);
  if (!options.showsMinimap) return null;

  const share = (x: number): number => (drawn ? clamp((x - drawn.left) / (drawn.right - drawn.left), 0, 1) : 0);
  const { left, right } = visibleArea(view);
  const go = ({ buttons, currentTarget, clientX, clientY, pointerId }: PointerEvent): void => {
    if (buttons !== 1 || !drawn || editor.tool.isBusy || !(currentTarget instanceof Element)) return;
    currentTarget.setPointerCapture(pointerId);
    const box = currentTarget.getBoundingClientRect();
    const x = drawn.left + clamp((clientX - box.x) / box.width, 0, 1) * (drawn.right - drawn.left);
    const y = drawn.top - clamp((clientY - box.y) / HEIGHT, 0, 1) * (drawn.top - drawn.bottom);
    const isTall = (drawn.top - drawn.bottom) * view.scale > 2 * view.height;
    editor.setView(pinned(view, [x, isTall ? y : view.top], [view.width / 2, isTall ? view.height / 2 : 0]));
  };
  return (
    <div class="minimap" aria-hidden="true" onPointerDown={go} onPointerMove={go}>
      <canvas ref={picture} hidden={!drawn} style={{ height: `${HEIGHT}px` }} />
      <DifficultyStrip editor={editor} extent={drawn} />
      <div class="window" style={{ left: `${share(left) * 100}%`, right: `${(1 - share(right)) * 100}%` }} />
      {live.run && <div class="runner" style={{ left: `${share(live.run.box.left) * 100}%` }} />}
    </div>
  );
}

function draw(canvas: HTMLCanvasElement, level: Level, theme: Theme, width: number): void {
  const context = Object.assign(canvas, {
    width: width * devicePixelRatio,
    height: HEIGHT * devicePixelRatio,
  }).getContext("2d");
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  const extent = extentOf(level);
  const [across, down] = [width / (extent.right - extent.left), (HEIGHT - 6) / (extent.top - extent.bottom)];
  const specks = new Set<number>();
  forEachThing(level, (thing) => {
    const { left, bottom, right, top } = boundsOfThing(thing);
    const x = Math.floor((left - extent.left) * across);
    const y = 3 + Math.floor((extent.top - top) * down);
    const wide = Math.ceil((right - left) * across);
    const high = Math.ceil((top - bottom) * down);
    // In a long level hundreds of things fall on one pixel.
    const key = ((wide * HEIGHT + high) * HEIGHT + y) * (width + 1) + x;
    if (specks.has(key) || thing.kind.look.type === "glyphs") return;
    specks.add(key);
    context.fillStyle = theme.inkOf(thing.kind.color).text;
    context.fillRect(x, y, wide, high);
  });
}
