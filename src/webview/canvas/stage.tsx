import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../engine/base";
import type { Layer, Level } from "../../engine/level";
import type { Editor } from "../editor";
import { listenToPointer } from "../input/pointer";
import { narrowed } from "../view";
import type { Frame } from "./frame";
import { StagePainter } from "./stage-painter";

export function Stage({ editor }: { editor: Editor }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (element.current) mount(element.current, editor);
  }, [editor]);
  return (
    <div
      class="stage"
      ref={element}
      tabIndex={0}
      role="application"
      aria-label="Level canvas"
      data-vscode-context='{ "webviewSection": "canvas" }'
    />
  );
}

/** The stage lasts as long as the page, so nothing here is undone. */
function mount(element: HTMLDivElement, editor: Editor): void {
  const painter = new StagePainter(element);
  const frames = computed(() => frameOf(editor));
  let scheduled = 0;
  let animatedSince: number | undefined;

  function draw(): void {
    if (editor.needsFraming) editor.resize(element.clientWidth, element.clientHeight);
    cancelAnimationFrame(scheduled);
    scheduled = 0;
    const frame = frames.value;
    if (!frame || frame.view.width === 0) return;
    const { animates } = frame.options;
    animatedSince = animates ? (animatedSince ?? performance.now()) : undefined;
    const tick = Math.floor(((performance.now() - (animatedSince ?? Infinity)) * TICKS_PER_SECOND) / 1000);
    if (animates) scheduled = requestAnimationFrame(draw);
    element.style.cursor = frame.cursor;
    painter.draw({ ...frame, tick: Math.max(0, tick) });
  }

  frames.subscribe(() => (scheduled ||= requestAnimationFrame(draw)));
  new ResizeObserver(() => {
    const before = editor.view.width;
    editor.resize(element.clientWidth, element.clientHeight);
    const { view, level } = editor;
    if (level && view.width < before) editor.view = narrowed(view, before - view.width, level);
    draw();
  }).observe(element);
  listenToPointer(element, editor);
}

function frameOf(editor: Editor): Omit<Frame, "tick"> | undefined {
  const { level, view, pointer, theme, selection, options, layers, tools, play, proof } = editor;
  const [{ shown }, { preview, active }] = [layers, tools];
  if (!level || !shown) return undefined;
  return {
    level,
    shown: preview.layer ? withLayer(shown, preview.layer) : shown,
    view,
    pointer,
    theme,
    selection,
    options,
    preview,
    cursor: active.cursor(preview),
    play: { run: play.run, trails: play.trails, arc: play.arc },
    proof: { shown: proof.shown, isOutdated: proof.isOutdated, reached: proof.reached },
  };
}

function withLayer(level: Level, layer: Layer): Level {
  const others = level.layers.filter(({ index }) => index !== layer.index);
  return { ...level, layers: [...others, layer].sort((a, b) => a.index - b.index) };
}
