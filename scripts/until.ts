import { setTimeout as sleep } from "node:timers/promises";

type Falsy = false | 0 | "" | null | undefined;

/** Polls `probe` until it gives something truthy. A throw counts as "not yet", and the last one becomes the cause. */
export async function until<T>(
  probe: () => T | Falsy | Promise<T | Falsy>,
  what: string,
  timeout = 30_000,
): Promise<T> {
  const deadline = Date.now() + timeout;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
