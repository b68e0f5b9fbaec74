import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readLevel } from "../../src/engine/read/read";
import { DiskFiles } from "../../src/node/files";

const folder = fileURLToPath(new URL("../../levels", import.meta.url));

const all = readdirSync(folder)
  .filter((name) => name.endsWith(".level.json"))
  .sort()
  .map((fileName) => {
    const source = { fileName, files: new DiskFiles(folder, [folder]) };
    return { fileName, ...readLevel(readFileSync(`${folder}/${fileName}`, "utf8"), source) };
  });

export const SHIPPED = all.filter(({ level }) => level.mode === "runner");
export const SHIPPED_CAVES = all.filter(({ level }) => level.mode === "explorer");
