import type { FileRecord, Found } from "../../engine/level";

/** Spares a canvas the level's pictures and prefab files while they stay the same. */
export class RecordSender {
  private sent: unknown[] = [];

  whole(record: FileRecord): FileRecord {
    this.sent = partsOf(record);
    // VS Code posts a plain Uint8Array as bytes, but a Buffer as a list of numbers in an object.
    const plain = (found: Found<Uint8Array>): Found<Uint8Array> =>
      "content" in found ? { content: new Uint8Array(found.content) } : found;
    return { ...record, bytes: record.bytes.map(([path, found]) => [path, plain(found)]) };
  }

  ifChanged(record: FileRecord): FileRecord | undefined {
    const parts = partsOf(record);
    const isSame = parts.length === this.sent.length && parts.every((part, index) => part === this.sent[index]);
    return isSame ? undefined : this.whole(record);
  }
}

function partsOf({ text, bytes, exists }: FileRecord): unknown[] {
  return [text, bytes, exists].flatMap((answers) => [
    answers.length,
    ...answers.flatMap(([path, found]) => [path, "content" in found ? found.content : found.fault]),
  ]);
}
