import { generateCave } from "../../engine/generate/cave/generate";
import { GenerationError, type Progress } from "../../engine/generate/progress";
import { regenerate } from "../../engine/generate/region";
import { DIFFICULTIES } from "../../engine/generate/runner/difficulty";
import { generateRunner } from "../../engine/generate/runner/generate";
import { Version } from "../../engine/generate/version";
import { replayFiles } from "../../engine/level/files";
import { loadRapier } from "../../engine/physics/rapier";
import { exportPage } from "./export";
import { importFile } from "./import";
import { faultOfArea, SIZES, type GenerateJob, type Job, type LevelText, type Product } from "./job";

const versionOf = ({ text, record }: LevelText): Version => new Version(text, replayFiles(record));

export async function runJob(job: Job, progress: Progress): Promise<Product> {
  if (job.type === "import") return importFile(job, progress);
  if (job.type === "export") return exportPage(job, progress);
  const text =
    job.type === "region"
      ? regenerate(versionOf(job.level), job, await loadRapier(), progress)
      : await generate(job, progress);
  return { text, copies: [], notes: [] };
}

async function generate(
  { game, seed, example, window = DIFFICULTIES.normal, ...size }: GenerateJob,
  progress: Progress,
): Promise<string> {
  const { width = SIZES[game].width.usual, height = SIZES.cave.height.usual } = size;
  if (game === "runner") return generateRunner({ seed, width, window }, await loadRapier(), progress);
  const fault = faultOfArea(width, height);
  if (fault) throw new GenerationError(fault);
  return generateCave(
    { seed, width, height, example: example && versionOf(example).draft.level },
    await loadRapier(),
    progress,
  );
}
