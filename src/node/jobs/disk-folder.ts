import { lstatSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isInside, withoutLinks } from "../files";
import { writeWhole } from "../write";
import type { Destination } from "./deliver";

export const isTaken = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

export class DiskFolder implements Destination {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = withoutLinks(folder);
  }

  compare(relative: string, bytes: Uint8Array): ReturnType<Destination["compare"]> {
    const file = this.fileAt(relative);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    // Not a link, which may lead to where a level can't follow.
    const isSame = stats?.isFile() && stats.size === bytes.length && readFileSync(file).equals(bytes);
    return Promise.resolve(isSame ? "same" : stats ? "other" : "free");
  }

  write(relative: string, content: string | Uint8Array): Promise<void> {
    const file = this.fileAt(relative);
    mkdirSync(path.dirname(file), { recursive: true });
    writeWhole(file, content);
    return Promise.resolve();
  }

  private fileAt(relative: string): string {
    const file = path.join(this.folder, relative);
    if (isInside(this.folder, withoutLinks(path.dirname(file)))) return file;
    throw new Error(`${path.dirname(file)} is a link that leads out of ${this.folder}: name another output`);
  }
}
