import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../engine/base/time";
import type { Editor } from "../editor";
import { activeTool, currentPreview } from "../tools/active";
import { narrowed } from "../view";
import { listenToPointer } from "./pointer";
import { Renderer } from "./renderer";

export function Stage({ editor }: { editor: Editor }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? mount(element.current, editor) : undefined), [editor]);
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

/** So that the keys work on the level again, after a click on a control. */
export function focusStage(): void {
  document.querySelector<HTMLElement>(".stage")?.focus();
}

function mount(element: HTMLDivElement, editor: Editor): () => void {
  const renderer = new Renderer(element);
  const listeners = new AbortController();
  let scheduled = 0;
  let animatedSince: number | undefined;

  function draw(): void {
    if (editor.needsFraming) editor.resize(element.clientWidth, element.clientHeight);
    cancelAnimationFrame(scheduled);
    scheduled = 0;
    const { level, view, theme, selection, options, live, layers, verdict } = editor;
    if (!level || view.width === 0) return;
    const preview = currentPreview(editor);
    element.style.cursor = activeTool(editor).cursor(preview);
    animatedSince = options.animates ? (animatedSince ?? performance.now()) : undefined;
    const tick = Math.floor(((performance.now() - (animatedSince ?? Infinity)) * TICKS_PER_SECOND) / 1000);
    if (options.animates) scheduled = requestAnimationFrame(draw);
    renderer.draw({
      tick: Math.max(0, tick),
      level,
      shown: layers.shown(level),
      view,
      pointer: editor.pointer,
      theme,
      selection,
      preview,
      options,
      live,
      verdict,
    });
  }

  const unsubscribe = editor.subscribe(() => (scheduled ||= requestAnimationFrame(draw)));
  const sizes = new ResizeObserver(() => {
    const before = editor.view.width;
    editor.resize(element.clientWidth, element.clientHeight);
    const { view, level } = editor;
    if (level && view.width < before) editor.setView(narrowed(view, before - view.width, level));
    draw();
  });
  sizes.observe(element);
  listenToPointer(element, editor, listeners.signal);
  return () => {
    cancelAnimationFrame(scheduled);
    unsubscribe();
    sizes.disconnect();
    listeners.abort();
    renderer.destroy();
  };
}
