import { existsSync, lstatSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isInside, withoutLinks } from "../files";
import { writeWhole } from "../write";
import type { Product } from "./job";

/** A file that would be replaced, or could not be written safely. */
export class InTheWay extends Error {}

export const isTaken = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

/** Writes a product's copies into `folder`. One that is there already, byte for byte, is in nobody's way. */
export function deliverCopies(folder: string, { copies }: Product, replaces: boolean): void {
  const files = copies
    .map(([relative, bytes]) => [path.join(folder, relative), bytes] as const)
    .filter(([file, bytes]) => !existsSync(file) || !readFileSync(file).equals(bytes));
  for (const [file] of files) {
    if (!isInside(withoutLinks(path.resolve(folder)), withoutLinks(path.resolve(path.dirname(file))))) {
      throw new InTheWay(`${path.dirname(file)} is a link that leads out of ${folder}`);
    }
    if (!replaces && isTaken(file)) throw new InTheWay(`${file} is there already`);
  }
  for (const [file, bytes] of files) write(file, bytes);
}

/** The product's own file comes last, so that it is there only if all is. */
export function deliver(file: string, product: Product, replaces: { file: boolean; copies: boolean }): void {
  if (!replaces.file && isTaken(file)) throw new InTheWay(`${file} is there already`);
  deliverCopies(path.dirname(file), product, replaces.copies);
  write(file, product.text);
}

function write(file: string, content: string | Uint8Array): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeWhole(file, content);
}
