export { exampleOf } from "./cave/example";
export { generateCave } from "./cave/generate";
export { MARGIN_RANGE, MARGINS } from "./platformer/difficulty";
export { generatePlatformer } from "./platformer/generate";
export { GenerationError, type Progress } from "./progress";
export { regenerate, type RegionOrder } from "./region";
export { DIFFICULTIES, WINDOWS } from "./runner/difficulty";
export { generateRunner } from "./runner/generate";
export { Version } from "./version";
