import { readSync } from "node:fs";
import { SIGNATURE_BYTES, type TuneFormat, tuneFormatOf } from "../../engine/level";

/** A player is told the format: left to guess, it could take a stranger's file for a playlist. */
export function formatOf(file: number): TuneFormat | undefined {
  const start = new Uint8Array(SIGNATURE_BYTES);
  readSync(file, start, { position: 0 });
  return tuneFormatOf(start);
}
