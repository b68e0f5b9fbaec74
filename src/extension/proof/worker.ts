// The thread in which levels are proven. It searches in slices, between which a newer question drops an older one.
import { constants, getPriority, setPriority } from "node:os";
import { setImmediate } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { loadRapier } from "../../engine/physics";
import { Prover, type ToProver } from "../../engine/solve";

/** In milliseconds: how long a new question may have to wait. */
const SLICE = 2;

// The canvas and the game go first where they share a core with it. Elsewhere this would slow the whole process.
// The side bar's worker gives way to the open level's too.
const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;
const { givesWay = false } = (workerData ?? {}) as { givesWay?: boolean };
if (process.platform === "linux") setPriority(Math.max(getPriority(), givesWay ? PRIORITY_LOW : PRIORITY_BELOW_NORMAL));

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
