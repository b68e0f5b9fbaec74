// Hands the mouse, pen and touchpad to the tools and the camera.
import { action, batch } from "@preact/signals";
import type { Point } from "../../engine/base";
import type { ToWebview } from "../../engine/protocol";
import { runAction } from "../actions";
import type { Editor } from "../editor";
import type { Pointer } from "../tools/tool";
import { scrolled, toLevel, zoomed } from "../view";
import { EdgeScroll } from "./edge-scroll";
import { WheelReader } from "./wheel";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

export function listenToPointer(stage: HTMLElement, editor: Editor): void {
  const { tools } = editor;
  const wheel = new WheelReader();
  const edgeScroll = new EdgeScroll(editor, () => batch(() => lastMove && track(lastMove)));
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
    tools.active.move?.(pointer);
    if (event.type !== "wheel") {
      lastMove = event;
      // A drag in a preview pans by itself.
      if (!editor.map) edgeScroll.follow(pointer.pixel, pointer.isOnCanvas);
    }
  }

  function press(event: PointerEvent): void {
    stage.focus();
    stage.setPointerCapture(event.pointerId);
    edgeScroll.press(pointerOf(event).pixel);
    if (event.button === LEFT || (event.button === RIGHT && tools.chosen.takesSecondary))
      tools.active.press(pointerOf(event));
    else if (event.button === MIDDLE) tools.pan.press(pointerOf(event));
    else if (event.button === RIGHT) tools.chosen.aim?.(pointerOf(event));
    track(event);
  }

  function release(event: PointerEvent): void {
    track(event);
    if (tools.active.isBusy) stage.focus();
    tools.active.release(pointerOf(event));
    edgeScroll.stop();
  }

  function abandon(): void {
    tools.pan.cancel();
    tools.chosen.cancel();
  }

  /** VS Code shows the menu, unless the event has been dealt with. */
  function openMenu(event: MouseEvent): void {
    if (tools.chosen.takesSecondary ?? tools.chosen.isBusy) event.preventDefault();
    menuPoint = pointerOf(event).point;
  }

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const intent = wheel.read(event);
    const { view } = editor;
    editor.view = "zoom" in intent ? zoomed(view, intent.zoom, pointerOf(event).pixel) : scrolled(view, intent.scroll);
    track(event);
  }

  /** The command of a menu is meant for the place where that was opened. */
  function runCommand({ data }: MessageEvent<ToWebview>): void {
    if (data.type !== "action") return;
    tools.chosen.cancel();
    editor.menuPoint = data.isFromMenu ? menuPoint : undefined;
    runAction(editor, data.name);
    editor.menuPoint = undefined;
  }

  stage.addEventListener("pointerdown", action(press));
  stage.addEventListener("pointerleave", () => (editor.pointer = undefined));
  stage.addEventListener("wheel", action(turnWheel), { passive: false });
  for (const type of ["mousedown", "mouseup"] as const) {
    stage.addEventListener(type, ignoreMiddle);
  }
  stage.addEventListener("contextmenu", openMenu);
  window.addEventListener("message", runCommand);
  // On the window, as a drag may start in the palette and end anywhere.
  window.addEventListener("pointermove", action(track));
  window.addEventListener("pointerup", action(release));
  window.addEventListener("pointercancel", abandon);
  window.addEventListener("blur", abandon);
}

/** The middle button would start the browser's own scrolling, and on Linux paste. */
function ignoreMiddle(event: MouseEvent): void {
  if (event.button === MIDDLE) event.preventDefault();
}
