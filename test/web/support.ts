import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { getChromium } from "../../scripts/programs/browser";
import { eightdot, folderWith } from "../support/cli";
import { openPage } from "../support/page";

export const browser = await chromium.launch({ executablePath: await getChromium(), args: ["--disable-gpu"] });
afterAll(() => browser.close());

/** Exports `operands` of a folder that holds `files`, and opens the page. */
export async function openGame(files, operands = ["."], options = {}) {
  const folder = folderWith(files);
  const exportAgain = async (...given) => {
    const result = await eightdot(folder, "export", ...given, "-o", "game.html", "--force");
    expect(result.exitCode, result.stderr).toBe(0);
  };
  await exportAgain(...operands);
  const context = await browser.newContext({ offline: true, viewport: { width: 640, height: 360 }, ...options });
  onTestFinished(() => context.close());
  const game = await openPage(context, `${folder}/game.html`);
  onTestFinished(() => expect(game.faults).toEqual([]));
  return { ...game, folder, exportAgain };
}
