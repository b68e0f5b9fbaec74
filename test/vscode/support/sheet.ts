// Drives the palette's sheet, and its dialogs, with the real mouse.
import type { Frame, Locator } from "playwright-core";
import { until, type VsCode } from "./index.ts";

export interface Sheet {
  mark(from: number, to?: number, holding?: string): Promise<void>;
  /** A button, by its tooltip. */
  press(label: string | RegExp): Promise<void>;
}

/** `holder` is the palette or a dialog, whose sheet has so many `columns` of square tiles with no gaps. */
export function sheetIn(code: VsCode, holder: Locator, columns: number): Sheet {
  const { mouse, keyboard } = code.page;
  const hover = async (tile: number): Promise<void> => {
    const paper = holder.locator(".sheet-paper");
    const side = (await until(() => paper.boundingBox(), "the sheet")).width / columns;
    await paper.hover({
      position: { x: ((tile % columns) + 0.5) * side, y: (Math.floor(tile / columns) + 0.5) * side },
    });
  };
  return {
    async mark(from, to = from, holding) {
      await hover(from);
      if (holding) await keyboard.down(holding);
      await mouse.down();
      await hover(to);
      await mouse.up();
      if (holding) await keyboard.up(holding);
    },
    press: (label) => holder.getByTitle(label, { exact: true }).first().click(),
  };
}

/** As the system's file manager would, by the browser's own input. */
export async function dropFile(code: VsCode, canvas: { frame: Frame; stage: Locator }, file: string): Promise<void> {
  const box = await until(() => canvas.stage.boundingBox(), "the canvas");
  const session = await code.page.context().newCDPSession(code.page);
  const SHIFT = 8;
  const drag = {
    x: box.x + 100,
    y: box.y + 100,
    modifiers: SHIFT,
    data: { items: [], files: [file], dragOperationsMask: 1 },
  };
  for (const type of ["dragEnter", "dragOver"] as const)
    await session.send("Input.dispatchDragEvent", { type, ...drag });
  await canvas.frame.locator(".drop-zone").waitFor();
  await session.send("Input.dispatchDragEvent", { type: "drop", ...drag });
  await session.detach();
}
