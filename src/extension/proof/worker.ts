// The thread in which levels are proven. It rests while the screen has work to do, as the two may share a core.
import { setImmediate, setTimeout } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { loadRapier } from "../../engine/physics/rapier";
import { isSearching } from "../../engine/solve/core/report";
import { Prover, type FromProver, type ToProver } from "../../engine/solve/service/prover";

/** A rest ends early when a new question comes. */
export type ToWorker = ToProver | { readonly type: "rest" };

/** In milliseconds: how long a new question may have to wait. */
const SLICE = 2;

/** In milliseconds: when asked to, and before the windows are sought. */
const [REST, REST_AFTER_VERDICT] = [300, 120];

/** In milliseconds: none up to 2,000 objects or so, and 100 at 10,000. */
const restBefore = (text: string): number => Math.min((text.length - 100_000) / 4000, 2000);

void loadRapier().then((rapier) => {
  let [isWorking, hasVerdict, restsUntil, rested] = [false, false, 0, 0];
  // Rests don't count against a search's time.
  const prover = new Prover(rapier, () => performance.now() - rested, send);

  function send(answer: FromProver): void {
    parentPort?.postMessage(answer);
    if (hasVerdict || isSearching(answer.report)) return;
    [hasVerdict, restsUntil] = [true, performance.now() + REST_AFTER_VERDICT];
  }

  async function work(): Promise<void> {
    isWorking = true;
    while (prover.isBusy) {
      await setImmediate();
      const start = performance.now();
      if (start < restsUntil) {
        await setTimeout(SLICE);
        rested += performance.now() - start;
      } else prover.workFor(SLICE);
    }
    isWorking = false;
  }

  parentPort?.on("message", (message: ToWorker) => {
    if (message.type === "rest") {
      restsUntil = Math.max(restsUntil, performance.now() + REST);
      return;
    }
    prover.receive(message);
    if ("id" in message)
      [hasVerdict, restsUntil] = [false, performance.now() + restBefore(prover.textOf(message.level))];
    if (!isWorking) void work();
  });
});
