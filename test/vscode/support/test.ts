import path from "node:path";
import { inject, test as base } from "vitest";
import { ROOT } from "../../../scripts/paths.ts";
import { launch, type VsCode } from "./index.ts";

export { describe, expect } from "vitest";
export { until, type VsCode } from "./index.ts";

/** vitest's `test`, which also hands over `code`: the run's one window, reset after each test. */
export const test = base.extend<{ sharedWindow: VsCode; code: VsCode }>({
  sharedWindow: [
    // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const code = await launch({ vsix: inject("vsix") });
      await use(code);
      await code.stop();
    },
    { scope: "worker" },
  ],
  async code({ sharedWindow, task }, use) {
    await use(sharedWindow);
    if (task.result?.state === "fail") {
      const file = path.join(ROOT, ".cache", "failures", `${task.name.replace(/\W+/g, "-").slice(0, 100)}.png`);
      await sharedWindow.screenshot(file);
      console.error(`The window at the failure: ${file}`);
    }
    await sharedWindow.reset();
  },
});
