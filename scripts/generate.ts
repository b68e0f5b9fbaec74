import { writeFileSync } from "node:fs";
import path from "node:path";
import { generatedFiles } from "./format/files.ts";
import { ROOT } from "./paths.ts";

for (const [file, text] of Object.entries(generatedFiles())) writeFileSync(path.join(ROOT, file), text);
