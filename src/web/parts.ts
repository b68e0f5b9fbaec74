// What the export has put into the page: its code, its levels, and each picture and tune.

const [ZERO, TILDE, LESS_THAN] = [35, 126, 60];

const digitOf = (code: number): number => (code === TILDE ? LESS_THAN : code) - ZERO;

/** Reads what `src/node/jobs/page/base91.ts` writes. */
export function fromBase91(text: string, length: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  for (let at = 0, written = 0, bits = 0, count = 0; at < text.length; at += 2) {
    bits |= (91 * digitOf(text.charCodeAt(at)) + digitOf(text.charCodeAt(at + 1))) << count;
    for (count += 13; count >= 8 && written < length; count -= 8, bits >>= 8) bytes[written++] = bits;
  }
  return bytes;
}

export function bytesOf(id: string): Uint8Array<ArrayBuffer> {
  const element = document.getElementById(id);
  return fromBase91(element?.textContent ?? "", Number(element?.dataset.bytes));
}

export async function textOf(id: string): Promise<string> {
  return new Response(new Response(bytesOf(id)).body?.pipeThrough(new DecompressionStream("gzip"))).text();
}

/** Runs `main` in the page's one element, where a failure is shown too. */
export function boot(main: (screen: HTMLElement) => Promise<void>): void {
  const screen = document.getElementById("screen") ?? document.body;
  main(screen).catch((error: unknown) => (screen.textContent = `The game stopped: ${String(error)}`));
}
