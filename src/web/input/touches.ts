// Fingers on the elements that have a `data-key`. Each holds the one that it is on now, so it can slide between them.
import type { Point } from "../../engine/base";

/** In CSS pixels: a thumb that is this near to a button is on it. */
const REACH = 22;

function keyAt([x, y]: Point): string | undefined {
  let nearest = { key: document.querySelector<HTMLElement>("#stage")?.dataset.key, distance: REACH };
  for (const button of Array.from(document.querySelectorAll<HTMLElement>("button[data-key]"))) {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (distance < nearest.distance) nearest = { key: button.dataset.key, distance };
  }
  return nearest.key;
}

export class Touches {
  private readonly fingers = new Map<number, string | undefined>();

  constructor(press: (key: string) => void) {
    const place = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      const [was, key] = [this.fingers.get(pointerId), keyAt([clientX, clientY])];
      this.fingers.set(pointerId, key);
      if (key !== undefined && key !== was) press(key);
    };
    addEventListener("pointerdown", (event) => {
      const isInMenu = event.target instanceof Element && event.target.closest("button:not([data-key]), .title");
      if (!isInMenu && event.button === 0) place(event);
    });
    addEventListener("pointermove", (event) => {
      if (this.fingers.has(event.pointerId)) place(event);
    });
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, ({ pointerId }) => this.fingers.delete(pointerId));
    addEventListener("blur", (): void => this.fingers.clear());
    // A long press would bring it up.
    addEventListener("contextmenu", (event) => {
      if (this.fingers.size > 0) event.preventDefault();
    });
  }

  get held(): string[] {
    return [...this.fingers.values()].filter((key) => key !== undefined);
  }
}
