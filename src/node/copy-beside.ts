import { readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";

export async function holds(file: string, bytes: Uint8Array): Promise<boolean> {
  const stats = await stat(file).catch(() => undefined);
  return stats?.isFile() === true && stats.size === bytes.length && (await readFile(file)).equals(bytes);
}

/** Writes over nothing: a name that is taken gets a number, unless `isSame` says that its file will do. Gives the file. */
export async function copyInto(
  folder: string,
  wish: string,
  bytes: Uint8Array,
  isSame: (file: string) => Promise<boolean> = (file) => holds(file, bytes),
): Promise<string> {
  const { name, ext } = path.parse(wish.replace(/[\\/:*?"<>|\p{Cc}]/gu, "-").replace(/^\.+/, ""));
  for (let number = 1; ; number++) {
    const file = path.join(folder, `${name || "sheet"}${number > 1 ? `-${number}` : ""}${ext}`);
    try {
      await writeFile(file, bytes, { flag: "wx" });
      return file;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (syscall === "write") await rm(file, { force: true });
      if (code !== "EEXIST") throw error;
      if (await isSame(file)) return file;
    }
  }
}
