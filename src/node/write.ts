import { randomUUID } from "node:crypto";
import { chmodSync, chownSync, renameSync, rmSync, statSync, writeFileSync, type Stats } from "node:fs";
import path from "node:path";
import { withoutLinks } from "./files";

/**
 * Writes a file whole or not at all. A link stays a link, and a file keeps its mode and its owner.
 * `write-file-atomic` and `atomically` take a short write for a whole one, so a full disk would cut the file off.
 */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const target = withoutLinks(file);
  const old = statSync(target, { throwIfNoEntry: false });
  const draft = path.join(path.dirname(target), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { mode: old?.mode });
    if (old) inherit(draft, old);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

function inherit(file: string, { uid, gid, mode }: Stats): void {
  try {
    chmodSync(file, mode);
    chownSync(file, uid, gid);
  } catch {
    // Only root may give a file away, and some file systems have no modes.
  }
}
