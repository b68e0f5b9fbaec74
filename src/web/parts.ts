// What the export has put into the page: its code, its levels, and each picture and tune.

const [ZERO, TILDE, LESS_THAN] = [40, 126, 60];

/** Reads what `src/node/jobs/page/base85.ts` writes. */
export function fromBase85(text: string, length: number): Uint8Array<ArrayBuffer> {
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let word = 0; word < text.length / 5; word++) {
    let value = 0;
    for (let at = 5 * word; at < 5 * word + 5; at++) {
      const code = text.charCodeAt(at);
      value = value * 85 + (code === TILDE ? LESS_THAN : code) - ZERO;
    }
    words.setUint32(4 * word, value);
  }
  return new Uint8Array(words.buffer, 0, length);
}

export function bytesOf(id: string): Uint8Array<ArrayBuffer> {
  const element = document.getElementById(id);
  return fromBase85(element?.textContent ?? "", Number(element?.dataset.bytes));
}

export async function textOf(id: string): Promise<string> {
  return new Response(new Response(bytesOf(id)).body?.pipeThrough(new DecompressionStream("gzip"))).text();
}

/** Runs `main` in the page's one element, where a failure is shown too. */
export function boot(main: (screen: HTMLElement) => Promise<void>): void {
  const screen = document.getElementById("screen") ?? document.body;
  main(screen).catch((error: unknown) => (screen.textContent = `The game stopped: ${String(error)}`));
}
