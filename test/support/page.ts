// An exported page in real Chromium, whose frames a test can hand out itself.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";

export const PHONE = { hasTouch: true, isMobile: true };

/** Keeps each animation frame back until `runFrames`, and stands in for a gamepad. It runs in the page. */
export function holdFrames() {
  const waiting = [];
  let now = 0;
  window.started = new Promise((resolve) => {
    window.requestAnimationFrame = (callback) => resolve(waiting.push(callback));
  });
  window.runFrames = async (count, hertz = 60, each = () => undefined) => {
    const seen = [];
    for (let frame = 0; frame < count; frame++) {
      // A little more, so that rounding never puts a tick off to the next frame.
      now += 1000 / hertz + 1e-6;
      for (const callback of waiting.splice(0)) callback(now);
      // Lets a level that was asked for open.
      for (let turn = 0; turn < 20; turn++) await undefined;
      seen.push(each());
    }
    return seen;
  };
  window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
  navigator.getGamepads = () => [null, window.pad];
}

export async function openPage(context, file) {
  const page = await context.newPage();
  const faults = [];
  page.on("request", (request) => /^(file|blob|about):/.test(request.url()) || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.addInitScript(`window.__name = (it) => it; (${holdFrames})()`);
  const frames = (count, hertz) => page.evaluate(([count, hertz]) => runFrames(count, hertz), [count, hertz]);
  const load = async () => {
    await page.goto(pathToFileURL(file).href);
    await page.evaluate("started");
    await frames(1);
  };
  await load();
  return {
    page,
    faults,
    load,
    frames,
    html: readFileSync(file, "utf8"),
    text: () => page.locator("#overlay").innerText(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key).then(() => frames(2));
    },
    /** The canvas, as rows of colours such as "ff00ff". */
    async pixels() {
      const url = await page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
      const { width, height, channels, data } = decode(Buffer.from(url.split(",")[1], "base64"));
      const bytes = Buffer.from(data);
      const at = (index) => bytes.toString("hex", index * channels, index * channels + 3);
      return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(y * width + x)));
    },
  };
}
