/** The character of digit 0. `src/web/parts.ts` reads what is written here. */
const ZERO = 35;

/** Two characters to 13 bits, where base 64 would take a page 110 kB more. "~" stands for "<", which could end an element. */
export function toBase91(bytes: Uint8Array): string {
  const pairs = Math.ceil((8 * bytes.length) / 13);
  const [padded, text] = [Buffer.concat([bytes], bytes.length + 3), Buffer.alloc(2 * pairs)];
  for (let pair = 0; pair < pairs; pair++) {
    const value = (padded.readUIntLE(Math.floor((13 * pair) / 8), 3) >> ((13 * pair) % 8)) & 0x1fff;
    text[2 * pair] = ZERO + Math.floor(value / 91);
    text[2 * pair + 1] = ZERO + (value % 91);
  }
  return text.toString("latin1").replaceAll("<", "~");
}
