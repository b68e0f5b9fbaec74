import { bundle } from "./bundle.ts";
import { getTmux } from "./programs/tmux.ts";

/** The tests of the command run dist/cli.cjs in tmux. */
export default async function setUp(): Promise<void> {
  await bundle();
  // Here, so that no test waits for the install. Without tmux, only the tests that ask for it fail.
  await getTmux().catch(console.warn);
}
