import { chromium, type Browser, type Page } from "playwright-core";
import { getChromium } from "../programs/browser.ts";
import type { Server } from "./server.ts";

export interface Viewport {
  width: number;
  height: number;
}

export const VIEWPORT: Viewport = { width: 1440, height: 900 };

/** A blank page in headless Chromium, logged in to `server` and unable to reach any other host. */
export async function openBrowser(
  server: Server,
  viewport: Viewport = VIEWPORT,
): Promise<{ browser: Browser; page: Page }> {
  const browser = await chromium.launch({
    executablePath: await getChromium(),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  const context = await browser.newContext({ viewport, permissions: ["clipboard-read", "clipboard-write"] });
  await context.request.post(`${server.origin}/login`, { form: { password: server.password }, maxRedirects: 0 });
  return { browser, page: await context.newPage() };
}
