import manifest from "../package.json" with { type: "json" };
import { packExtension } from "./vsix.ts";

const vsix = `${manifest.name}-${manifest.version}.vsix`;
await packExtension(vsix, process.argv[2]);
console.log(`Wrote ${vsix}.`);
