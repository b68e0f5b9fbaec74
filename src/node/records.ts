// Best progress, kept in the user's data folder so that VS Code and the command share it.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import * as z from "zod";
import type { Best, Records } from "../engine/game/host";
import { NO_BEST } from "../engine/game/play";
import { withoutLinks } from "./files";
import { writeWhole } from "./write";

const stored = z.object({ version: z.literal(1), progress: z.number().min(0).max(1), score: z.number() });

/** An id is a level's path. Each level has a file of its own, so two games at once can't overwrite each other's. */
export class DiskRecords implements Records {
  private readonly folder = path.join(envPaths("eightdot", { suffix: "" }).data, "progress");

  read(level: string): Best {
    try {
      const { progress, score } = stored.parse(JSON.parse(readFileSync(this.fileOf(level), "utf8")));
      return { progress, score };
    } catch {
      return NO_BEST;
    }
  }

  write(level: string, best: Best): void {
    const kept = this.read(level);
    const [progress, score] = [Math.max(kept.progress, best.progress), Math.max(kept.score, best.score)];
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeWhole(this.fileOf(level), `${JSON.stringify({ version: 1, level, progress, score })}\n`);
  }

  private fileOf(level: string): string {
    return path.join(
      this.folder,
      `${createHash("sha256").update(withoutLinks(level)).digest("hex").slice(0, 32)}.json`,
    );
  }
}
