import path from "node:path";
import { FAULTS, importMap, Unimportable } from "../../engine/convert";
import { gameOf } from "../../engine/games";
import type { Progress } from "../../engine/generate";
import { loadRapier, World } from "../../engine/physics";
import { searchProof, workOut } from "../../engine/solve";
import { readText } from "../files";
import { sourceOnDisk } from "../maps";
import type { ImportJob, Product } from "./job";

const STEPS_FOR_VERDICT = 3_000_000;

export async function importFile(
  { file, text: given, choices, roots }: ImportJob,
  progress: Progress,
): Promise<Product> {
  progress("Converting");
  const found = given === undefined ? readText(file) : { content: given };
  if ("fault" in found) {
    throw new Unimportable(
      `the file ${FAULTS[found.fault]}${found.fault === "not-utf8" ? ": it may be UTF-16, or not a map" : ""}`,
    );
  }
  const source = sourceOnDisk(file, found.content, roots);
  const prefabs = choices.prefabs && path.relative(path.dirname(file), choices.prefabs).replaceAll(path.sep, "/");
  const { text, level, notes, copies } = importMap(source, { ...choices, prefabs });
  progress("Proving");
  const proofSearch = searchProof(new World(level, await loadRapier()), text, 0);
  // A cave is impossible by its shape alone, with no search.
  for (const work of proofSearch.stages.slice(0, 1))
    workOut(work, proofSearch.effort, gameOf(level).runsByItself ? STEPS_FOR_VERDICT : 0);
  const blocked = proofSearch.report(true).problems.find(({ code }) => code === "impossible");
  const verdict = blocked ? [`under Eightdot's rules this level is impossible: ${blocked.message}`] : [];
  return {
    text,
    copies: [...copies],
    notes: [...notes, ...verdict],
    inputs: [file, ...source.asked],
    part: choices.level,
  };
}
