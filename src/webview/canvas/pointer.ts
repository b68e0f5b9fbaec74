// Hands the mouse, pen and touchpad to the tools and the camera.
import type { Point } from "../../engine/base/geometry";
import { runAction } from "../actions";
import type { Editor } from "../editor";
import { activeTool } from "../tools/active";
import type { Pointer } from "../tools/tool";
import { scrolled, toLevel, zoomed } from "../view";
import { WheelReader } from "../wheel";
import { EdgeScroll } from "./edge-scroll";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

export function listenToPointer(stage: HTMLElement, editor: Editor, signal: AbortSignal): void {
  const wheel = new WheelReader();
  const edgeScroll = new EdgeScroll(editor, () => lastMove && track(lastMove));
  let menuPoint: Point | undefined;
  let lastMove: MouseEvent | undefined;

  function pointerOf({ type, clientX, clientY, shiftKey, ctrlKey, metaKey, altKey, button }: MouseEvent): Pointer {
    const { x, y } = stage.getBoundingClientRect();
    const pixel: Point = [clientX - x, clientY - y];
    const isOnCanvas = type === "wheel" || stage.contains(document.elementFromPoint(clientX, clientY));
    const keys = { extends: shiftKey || ctrlKey || metaKey, shift: shiftKey, alt: altKey };
    return { pixel, point: toLevel(editor.view, pixel), isOnCanvas, isSecondary: button === RIGHT, ...keys };
  }

  function track(event: MouseEvent): void {
    const pointer = pointerOf(event);
    editor.pointer = pointer.isOnCanvas ? pointer.pixel : undefined;
    activeTool(editor).move(pointer);
    if (event.type !== "wheel") {
      lastMove = event;
      edgeScroll.follow(pointer.pixel, pointer.isOnCanvas);
    }
    editor.changed();
  }

  function press(event: PointerEvent): void {
    stage.focus();
    stage.setPointerCapture(event.pointerId);
    edgeScroll.press(pointerOf(event).pixel);
    if (event.button === LEFT || (event.button === RIGHT && editor.tool.takesSecondary))
      activeTool(editor).press(pointerOf(event));
    else if (event.button === MIDDLE) editor.pan.press(pointerOf(event));
    else if (event.button === RIGHT) editor.tool.aim?.(pointerOf(event));
    track(event);
  }

  function release(event: PointerEvent): void {
    track(event);
    if (activeTool(editor).isBusy) stage.focus();
    activeTool(editor).release(pointerOf(event));
    edgeScroll.stop();
    editor.changed();
  }

  function abandon(): void {
    editor.pan.cancel();
    editor.tool.cancel();
    editor.changed();
  }

  /** VS Code shows the menu, unless the event has been dealt with. */
  function openMenu(event: MouseEvent): void {
    if (editor.tool.takesSecondary ?? editor.tool.isBusy) event.preventDefault();
    menuPoint = pointerOf(event).point;
  }

  function leave(): void {
    editor.pointer = undefined;
    editor.changed();
  }

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const intent = wheel.read(event);
    const { view } = editor;
    editor.setView(
      "zoom" in intent ? zoomed(view, intent.zoom, pointerOf(event).pixel) : scrolled(view, intent.scroll),
    );
    track(event);
  }

  signal.addEventListener("abort", () => {
    edgeScroll.stop();
  });
  stage.addEventListener("pointerdown", press, { signal });
  stage.addEventListener("pointerleave", leave, { signal });
  stage.addEventListener("wheel", turnWheel, { signal, passive: false });
  for (const type of ["mousedown", "mouseup"] as const) {
    stage.addEventListener(type, ignoreMiddle, { signal });
  }
  stage.addEventListener("contextmenu", openMenu, { signal });
  editor.listen((message) => {
    if (message.type !== "action") return;
    editor.tool.cancel();
    editor.menuPoint = message.isFromMenu ? menuPoint : undefined;
    runAction(editor, message.name);
    editor.menuPoint = undefined;
  });
  // On the window, as a drag may start in the palette and end anywhere.
  window.addEventListener("pointermove", track, { signal });
  window.addEventListener("pointerup", release, { signal });
  window.addEventListener("pointercancel", abandon, { signal });
  window.addEventListener("blur", abandon, { signal });
}

/** The middle button would start the browser's own scrolling, and on Linux paste. */
function ignoreMiddle(event: MouseEvent): void {
  if (event.button === MIDDLE) event.preventDefault();
}
