/** The character of digit 0. `src/web/parts.ts` reads what is written here. */
const ZERO = 40;

/** Five characters to four bytes, where base 64 would take a page 90 kB more. "~" stands for "<", which could end an element. */
export function toBase85(bytes: Uint8Array): string {
  const words = Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
  const text = Buffer.alloc((words.length / 4) * 5);
  for (let word = 0; word < words.length / 4; word++) {
    for (let digit = 4, rest = words.readUInt32BE(4 * word); digit >= 0; digit--, rest = Math.floor(rest / 85))
      text[5 * word + digit] = ZERO + (rest % 85);
  }
  return text.toString("latin1").replaceAll("<", "~");
}
