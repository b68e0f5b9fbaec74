import { bundle } from "./bundle.ts";
import { getChromium } from "./programs/browser.ts";
import { getPhaser, getTiled } from "./programs/peers.ts";
import { getTmux } from "./programs/tmux.ts";

/** The tests of the command run dist/cli.cjs in tmux, and its exported page in Chromium. */
export default async function setUp(): Promise<void> {
  await bundle();
  // Here, so that no test waits for an install. Without one of them, only the tests that ask for it fail.
  await getTmux().catch(console.warn);
  await getChromium().catch(console.warn);
  await getTiled().catch(console.warn);
  await getPhaser().catch(console.warn);
}
