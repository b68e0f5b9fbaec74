// The thread in which levels are proven.
import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { loadRapier } from "../../engine/physics/rapier";
import { Prover, type ToProver } from "../../engine/solve/prover";

/** In milliseconds: how long a new question may have to wait. */
const SLICE = 2;

void loadRapier().then((rapier) => {
  const prover = new Prover(
    rapier,
    () => performance.now(),
    (answer) => parentPort?.postMessage(answer),
  );
  let isWorking = false;
  async function work(): Promise<void> {
    isWorking = true;
    while (prover.isBusy) {
      await setImmediate();
      prover.workFor(SLICE);
    }
    isWorking = false;
  }
  parentPort?.on("message", (message: ToProver) => {
    prover.receive(message);
    if (!isWorking) void work();
  });
});
