import type { Frame, Locator, Page } from "playwright-core";
import { until } from "../../../scripts/until.ts";

export interface Point {
  x: number;
  y: number;
}

export interface DragOptions {
  steps?: number;
  button?: "left" | "middle" | "right";
  /** Runs at the end of the movement, with the button still down. */
  beforeRelease?: () => Promise<unknown>;
}

export interface Screen {
  page: Page;
  /** Picks a command by its title in the palette, with the keyboard. */
  runCommand(title: string): Promise<void>;
  /** The visible webviews that hold `selector` now, from left to right. */
  webviews(selector: string): Promise<Frame[]>;
  /** Waits for a visible webview that holds `selector`. Of several, `index` counts from the left. */
  webview(selector: string, index?: number): Promise<Frame>;
  /** Drags with the mouse. Both points are pixels from the top-left corner of `origin`, and may lie outside it. */
  drag(origin: Locator, from: Point, to: Point, options?: DragOptions): Promise<void>;
  /** The rows of the visible terminals. */
  terminalText(): Promise<string>;
  screenshot(file: string): Promise<void>;
}

export function screenOf(page: Page): Screen {
  const screen: Screen = {
    page,
    async runCommand(title) {
      await page.keyboard.press("F1");
      const palette = page.locator(".quick-input-widget");
      await palette.locator("input:focus").fill(`>${title}`);
      const label = page.locator(".label-name").getByText(title, { exact: true });
      const rows = palette.locator(".monaco-list-row");
      await rows.filter({ has: label }).first().waitFor();
      // A command that was used recently, or has a longer title, may be listed first.
      await until(async () => {
        if (await rows.and(page.locator(".focused")).filter({ has: label }).count()) return true;
        await page.keyboard.press("ArrowDown");
      }, `"${title}" in the palette`);
      await page.keyboard.press("Enter");
    },
    async webviews(selector) {
      const found: { frame: Frame; x: number }[] = [];
      for (const frame of page.frames()) {
        // A webview is a frame inside a frame, and VS Code shows, hides and places the outer one.
        const outer = frame.parentFrame();
        if (!outer?.parentFrame() || (await frame.locator(selector).count()) === 0) continue;
        const [content, holder] = await Promise.all([frame.frameElement(), outer.frameElement()]);
        const box = (await content.isVisible()) && (await holder.isVisible()) && (await holder.boundingBox());
        if (box) found.push({ frame, x: box.x });
      }
      return found.sort((a, b) => a.x - b.x).map(({ frame }) => frame);
    },
    webview: (selector, index = 0) =>
      until(async () => (await screen.webviews(selector))[index], `a webview with ${selector}`),
    async drag(origin, from, to, { steps = 8, button = "left", beforeRelease } = {}) {
      const box = await until(() => origin.boundingBox(), `${origin} to be visible`);
      await page.mouse.move(box.x + from.x, box.y + from.y);
      await page.mouse.down({ button });
      try {
        await page.mouse.move(box.x + to.x, box.y + to.y, { steps });
        await beforeRelease?.();
      } finally {
        await page.mouse.up({ button });
      }
    },
    async terminalText() {
      const rows = await page.locator(".xterm-rows:visible > div").allTextContents();
      const lines = rows.map((row) => row.replaceAll("\u00a0", " ").trimEnd());
      return lines.join("\n").trimEnd();
    },
    async screenshot(file) {
      await page.screenshot({ path: file });
    },
  };
  return screen;
}
