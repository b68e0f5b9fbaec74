import { bundle } from "./bundle.ts";

/** The tests of the command run dist/cli.cjs. */
export default (): Promise<void> => bundle();
