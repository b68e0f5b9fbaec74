import { parseArgs } from "node:util";
import { bundle } from "./bundle.ts";

await bundle(parseArgs({ options: { debuggable: { type: "boolean" } } }).values);
