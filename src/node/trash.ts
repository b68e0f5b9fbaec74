import path from "node:path";
import { reasonOf } from "../engine/base";

/** Where the system has no trash for a file, the file stays. */
export async function trashFile(file: string): Promise<void> {
  try {
    const { default: trash } = await import("trash");
    await trash(file, { glob: false });
  } catch (cause) {
    throw new Error(`${path.basename(file)} stays, as it can't be moved to the trash: ${reasonOf(cause)}`, { cause });
  }
}
