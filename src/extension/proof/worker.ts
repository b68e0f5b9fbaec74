// The thread in which levels are proven. It rests while an edit is on its way to the screen, as they may share a core.
import { setImmediate, setTimeout } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { loadRapier } from "../../engine/physics/rapier";
import { Prover, type FromProver, type ToProver } from "../../engine/solve/prover";
import { isSearching } from "../../engine/solve/report";

/** In milliseconds: how long a new question may have to wait. */
const SLICE = 2;

/** In milliseconds, before the windows are sought. */
const REST_AFTER_VERDICT = 120;

/** In milliseconds: none up to 2,000 objects or so, and 100 at 10,000. */
const restBefore = (text: string): number => Math.min((text.length - 100_000) / 4000, 2000);

void loadRapier().then((rapier) => {
  let [isWorking, hasVerdict, restsUntil] = [false, false, 0];
  const prover = new Prover(rapier, () => performance.now(), send);

  function send(answer: FromProver): void {
    parentPort?.postMessage(answer);
    if (hasVerdict || isSearching(answer.report)) return;
    [hasVerdict, restsUntil] = [true, performance.now() + REST_AFTER_VERDICT];
  }

  async function work(): Promise<void> {
    isWorking = true;
    while (prover.isBusy) {
      await setImmediate();
      if (performance.now() < restsUntil) await setTimeout(SLICE);
      else prover.workFor(SLICE);
    }
    isWorking = false;
  }

  parentPort?.on("message", (message: ToProver) => {
    prover.receive(message);
    if ("id" in message)
      [hasVerdict, restsUntil] = [false, performance.now() + restBefore(prover.textOf(message.level))];
    if (!isWorking) void work();
  });
});
