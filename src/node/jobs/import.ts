import path from "node:path";
import { gunzipSync, inflateSync } from "node:zlib";
import { FAULTS, importMap, type Source, Unimportable } from "../../engine/convert";
import { gameOf } from "../../engine/games";
import type { Progress } from "../../engine/generate";
import { loadRapier, World } from "../../engine/physics";
import { searchProof, workOut } from "../../engine/solve";
import { DiskFiles, readText } from "../files";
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
  const folder = path.dirname(path.resolve(file));
  // Tilesets often lie beside a map's folder. They are only parsed, so they may lie anywhere.
  const anywhere = new DiskFiles(folder, [path.parse(folder).root]);
  const inputs = new Set([file]);
  const noted = (relative: string): string => {
    inputs.add(path.resolve(folder, relative));
    return relative;
  };
  const source: Source = {
    fileName: path.basename(file),
    text: found.content,
    read: (relative) => anywhere.text(noted(relative)),
    load: (relative, top = "") =>
      new DiskFiles(folder, [...roots, folder, path.resolve(folder, top)]).bytes(noted(relative)),
    unpack,
  };
  const prefabs = choices.prefabs && path.relative(folder, choices.prefabs).replaceAll(path.sep, "/");
  const { text, level, manifest } = importMap(source, { ...choices, prefabs });
  progress("Proving");
  const proofSearch = searchProof(new World(level, await loadRapier()), text, 0);
  // A cave is impossible by its shape alone, with no search.
  for (const work of proofSearch.stages.slice(0, 1))
    workOut(work, proofSearch.effort, gameOf(level).runsByItself ? STEPS_FOR_VERDICT : 0);
  const blocked = proofSearch.report(true).problems.find(({ code }) => code === "impossible");
  if (blocked) manifest.note(`under Eightdot's rules this level is impossible: ${blocked.message}`);
  return { text, copies: [...manifest.copies], notes: manifest.notes, inputs: [...inputs], part: choices.level };
}

function unpack(base64: string, compression: "" | "zlib" | "gzip", length: number): Uint8Array {
  const bytes = Buffer.from(base64, "base64");
  return compression === ""
    ? bytes
    : (compression === "zlib" ? inflateSync : gunzipSync)(bytes, { maxOutputLength: Math.max(1, length) });
}
