// The thread in which levels are proven.
import { setImmediate, setTimeout } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { loadRapier } from "../../engine/physics/rapier";
import { Prover, type ToProver } from "../../engine/solve/prover";
import { isSearching } from "../../engine/solve/report";

/** In milliseconds: how long a new question may have to wait. */
const SLICE = 2;

/** After a verdict that took a while, the rest waits twice as long, up to this: the edit is on its way to the screen. */
const LONGEST_REST = 200;

void loadRapier().then((rapier) => {
  let [isWorking, askedAt] = [false, 0];
  let restsUntil: number | undefined;
  const prover = new Prover(
    rapier,
    () => performance.now(),
    (answer) => {
      parentPort?.postMessage(answer);
      const now = performance.now();
      if (!isSearching(answer.report)) restsUntil ??= now + Math.min(2 * (now - askedAt), LONGEST_REST);
    },
  );
  async function work(): Promise<void> {
    isWorking = true;
    while (prover.isBusy) {
      await setImmediate();
      if (performance.now() < (restsUntil ?? 0)) await setTimeout(SLICE);
      else prover.workFor(SLICE);
    }
    isWorking = false;
  }
  parentPort?.on("message", (message: ToProver) => {
    prover.receive(message);
    if ("id" in message) [askedAt, restsUntil] = [performance.now(), undefined];
    if (!isWorking) void work();
  });
});
