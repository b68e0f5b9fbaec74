// A level as strict JSON, with its pictures and its tune beside it.
import { readFileSync, statSync } from "node:fs";
import { LIMITS } from "../../engine/base";
import { Manifest, resolvedLevel } from "../../engine/convert";
import { formatLevel } from "../../engine/json";
import { type AuthoredLevel, replayFiles, tuneFormatOf } from "../../engine/level";
import type { ExportJob, Product } from "./job";
import { type OnlyLevel, onlyLevelOf } from "./open-level";

/** Only what is a picture or a tune is copied, whatever else a level may name. */
export function resolve({ level, data, record, tune }: OnlyLevel, manifest: Manifest): AuthoredLevel {
  const files = replayFiles(record);
  const resolved = resolvedLevel(level, data, (path) => {
    const found = files.bytes(path);
    return "content" in found && typeof level.pictures.get(path) === "object"
      ? manifest.copy("art", path, found.content, "png")
      : undefined;
  });
  const written = (data as AuthoredLevel).music;
  const bytes =
    tune !== undefined && statSync(tune).size <= LIMITS.fileBytes ? new Uint8Array(readFileSync(tune)) : undefined;
  const format = bytes && tuneFormatOf(bytes);
  const path = written && bytes && format ? manifest.copy("music", written.path, bytes, format) : undefined;
  return { ...resolved, music: written && { ...written, path: path ?? written.path.replace(/^.*[\\/]/, "") } };
}

export function exportJson(job: ExportJob): Product {
  const [source, manifest] = [onlyLevelOf(job), new Manifest()];
  return { text: formatLevel(resolve(source, manifest)), copies: [...manifest.copies], notes: source.notes };
}
