import { NO_FILES } from "../level/files";
import { isError } from "../level/problems";
import type { Rapier } from "../physics/rapier";
import { World } from "../physics/world";
import { readLevel } from "../read/read";
import { GenerationError } from "./progress";

/** What is proven is the very text that will be written. */
export function worldOf(text: string, rapier: Rapier): World {
  const { level, problems } = readLevel(text, { fileName: "", files: NO_FILES });
  const fault = problems.find(isError);
  if (fault ?? !level) throw new GenerationError(`the level has an error: ${fault?.message ?? ""}`);
  return new World(level, rapier);
}
