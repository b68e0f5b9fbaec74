// Drives a level's canvas by level coordinates, with the real mouse and keyboard.
//
//   const canvas = await openCanvas(code, "a.level.json", text);
//   await canvas.drag([12.5, 0.3], [14.5, 0.3]);
//   await expect.poll(() => canvas.colorAt([14.5, 0.3])).toBe("#ff5d6c");
import type { Frame, Locator } from "playwright-core";
import type { Point } from "../../../src/engine/base/geometry.ts";
import { toPixel, type View } from "../../../src/webview/view.ts";
import { until, type VsCode } from "./index.ts";
import type { DragOptions } from "./screen.ts";

const DRAWN_STAGE = ".stage[data-view]";

export class Canvas {
  readonly stage: Locator;

  constructor(
    private readonly code: VsCode,
    readonly frame: Frame,
  ) {
    this.stage = frame.locator(DRAWN_STAGE);
  }

  /** The camera, once all that has happened so far is drawn. */
  view(): Promise<View> {
    return this.stage.evaluate(async (stage) => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return JSON.parse(stage.dataset.view!);
    });
  }

  /** Where a point of the level is in the window. It must be in view. */
  async locate(point: Point): Promise<{ x: number; y: number }> {
    const view = await this.view();
    const [x, y] = toPixel(view, point);
    if (x < 0 || y < 0 || x > view.width || y > view.height) throw new Error(`${point} is out of view.`);
    const box = await until(() => this.stage.boundingBox(), "the canvas to be visible");
    return { x: box.x + x, y: box.y + y };
  }

  async hover(point: Point, steps = 1): Promise<void> {
    const { x, y } = await this.locate(point);
    await this.code.page.mouse.move(x, y, { steps });
  }

  async click(point: Point, { button, holding }: { button?: "right"; holding?: string } = {}): Promise<void> {
    const { mouse, keyboard } = this.code.page;
    const { x, y } = await this.locate(point);
    if (holding) await keyboard.down(holding);
    await mouse.click(x, y, { button });
    if (holding) await keyboard.up(holding);
  }

  /** `from` is a point of the level, or an element such as `prefab("spike")`. */
  async drag(from: Point | Locator, to: Point, { steps = 4, button, beforeRelease }: DragOptions = {}): Promise<void> {
    const { mouse } = this.code.page;
    const end = await this.locate(to);
    await ("hover" in from ? from.hover() : this.hover(from));
    await mouse.down({ button });
    try {
      await mouse.move(end.x, end.y, { steps });
      await beforeRelease?.();
    } finally {
      await mouse.up({ button });
    }
  }

  /** An entry of the palette. */
  prefab(name: string): Locator {
    return this.frame.locator(".palette").getByTitle(name, { exact: true });
  }

  /** What the status bar says is selected, such as "spike at 12, 0" or "3 objects". */
  async selection(): Promise<string> {
    return (await this.frame.locator(".status-bar .selection").textContent()) ?? "";
  }

  /** The colour at a point as "#rrggbb", or "" where nothing is drawn. The "overlay" holds ghosts and marks. */
  async colorAt(point: Point, layer: "scene" | "overlay" = "scene"): Promise<string> {
    const pixel = toPixel(await this.view(), point);
    const element = this.stage.locator("canvas").nth(layer === "scene" ? 0 : 1);
    const [red, green, blue, alpha] = await element.evaluate((canvas: HTMLCanvasElement, [x, y]) => {
      const ratio = canvas.width / canvas.clientWidth;
      return [...canvas.getContext("2d")!.getImageData(Math.floor(x * ratio), Math.floor(y * ratio), 1, 1).data];
    }, pixel);
    return alpha ? `#${[red, green, blue].map((part) => part!.toString(16).padStart(2, "0")).join("")}` : "";
  }
}

/** Waits for a visible canvas that has drawn its level. Of several, `index` counts from the left. */
export async function findCanvas(code: VsCode, index = 0): Promise<Canvas> {
  return new Canvas(code, await code.webview(DRAWN_STAGE, index));
}

export async function openCanvas(code: VsCode, name: string, text: string): Promise<Canvas> {
  // The explorer's room makes up for what the editor's own side bar takes.
  await code.execute("workbench.action.closeSidebar");
  await code.writeAndOpen(name, text);
  return findCanvas(code);
}
