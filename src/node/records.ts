// Best results, kept in the user's data folder so that VS Code and the command share them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import * as z from "zod";
import { type Best, better, NO_BEST, type Records, storedBest } from "../engine/session";
import { isInside, withoutLinks } from "./files";
import { writeWhole } from "./write";

/** One with no fingerprint is from version 1, and goes to the version of the level that is opened next. */
const entry = storedBest.extend({ fingerprint: z.string().optional() });
type Entry = z.infer<typeof entry>;

const stored = z.union([
  z.object({ version: z.literal(2), level: z.string(), bests: z.array(entry) }),
  storedBest
    .extend({ version: z.literal(1), level: z.string().default("") })
    .transform(({ level, progress, score }) => ({ level, bests: [{ progress, score }] })),
]);

/** Of one level. The bests of its earlier versions are kept, so that undoing an edit brings one back. */
const MOST_VERSIONS = 100;

/**
 * An id is a level's absolute path, or the URI of one that is on no disk. Each level has a file of its own, so two games
 * at once can't overwrite each other's.
 */
export class DiskRecords implements Records {
  constructor(private readonly folder = path.join(envPaths("eightdot", { suffix: "" }).data, "progress")) {}

  read(level: string, fingerprint: string): Best {
    const bests = this.bestsOf(level);
    const best = bestAmong(bests, fingerprint);
    try {
      if (bests.some((other) => other.fingerprint === undefined)) this.write(level, fingerprint, best);
    } catch {
      // A store that can't be written is still read.
    }
    return best;
  }

  write(level: string, fingerprint: string, best: Best): void {
    const bests = this.bestsOf(level);
    const latest = { fingerprint, ...better(bestAmong(bests, fingerprint), best) };
    this.save(level, [latest, ...bests.filter((other) => !isFor(other, fingerprint))]);
  }

  reset(level: string): void {
    rmSync(this.fileOf(level), { force: true });
  }

  /** Follows a level, or a folder of levels, that has been renamed. */
  move(from: string, to: string): void {
    const source = placeOf(from);
    for (const { file, level, bests } of recordsIn(this.folder)) {
      const place = placeOf(level);
      const isMoved = path.isAbsolute(source)
        ? path.isAbsolute(place) && isInside(source, place)
        : `${place}/`.startsWith(`${source}/`);
      if (!isMoved) continue;
      const moved = to + place.slice(source.length);
      this.save(moved, bests);
      if (this.fileOf(moved) !== file) rmSync(file);
    }
  }

  /** Takes in all that another store holds, and leaves that empty. */
  absorb(folder: string): void {
    if (withoutLinks(folder) === withoutLinks(this.folder)) return;
    for (const { file, level, bests } of recordsIn(folder)) {
      this.save(level, [...this.bestsOf(level), ...bests]);
      rmSync(file);
    }
  }

  private bestsOf(level: string): readonly Entry[] {
    return recordAt(this.fileOf(level))?.bests ?? [];
  }

  private save(level: string, bests: readonly Entry[]): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeWhole(this.fileOf(level), `${JSON.stringify({ version: 2, level, bests: bests.slice(0, MOST_VERSIONS) })}\n`);
  }

  private fileOf(level: string): string {
    return path.join(this.folder, `${createHash("sha256").update(placeOf(level)).digest("hex").slice(0, 32)}.json`);
  }
}

const placeOf = (level: string): string => (path.isAbsolute(level) ? withoutLinks(level) : level);

const isFor = (best: Entry, fingerprint: string): boolean => (best.fingerprint ?? fingerprint) === fingerprint;

function bestAmong(bests: readonly Entry[], fingerprint: string): Best {
  return bests.filter((best) => isFor(best, fingerprint)).reduce(better, NO_BEST);
}

function recordAt(file: string): { file: string; level: string; bests: readonly Entry[] } | undefined {
  try {
    return { file, ...stored.parse(JSON.parse(readFileSync(file, "utf8"))) };
  } catch {
    return undefined;
  }
}

function recordsIn(folder: string): NonNullable<ReturnType<typeof recordAt>>[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).flatMap((name) => recordAt(path.join(folder, name)) ?? []);
}
