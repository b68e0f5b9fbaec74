// Checks files on several threads, this one among them. Each takes the next file whenever it is free.
import { parentPort, Worker, workerData } from "node:worker_threads";
import { COMMAND_FILE } from "../command";
import type { ShowProgress } from "../progress";
import { checkFile, type Order, type Outcome } from "./check-file";
import { spareOtherCores, usualJobs } from "./cores";
import { close, doneIn, type Queue, queueOf, takeFrom, waitingIn } from "./queue";

interface Errand {
  readonly order: Order;
  readonly queue: Queue;
  readonly isAtBack: boolean;
}

interface Answer {
  readonly index: number;
  readonly outcome: Outcome;
}

/** So many files are worth a thread before it is known what they cost. */
const FILES_FOR_A_THREAD = 16;

/** A little under the main thread's, so that a file which overflows that stack does so in any thread. */
const STACK_MB = 1;

/** A search makes much garbage, which costs less the more seldom it is collected. */
const YOUNG_MB = 96;

/** Gives the outcomes in the order of the listing, whichever thread has found them. */
export async function checkAll(order: Order, jobs: number | undefined, show: ShowProgress): Promise<Outcome[]> {
  const { files } = order.listing;
  const atOnce = order.proves ? Math.floor(files.length / FILES_FOR_A_THREAD) : 0;
  const queue = queueOf(files, atOnce > 0);
  const outcomes = new Map<number, Outcome>();
  const crew = new Crew(order, queue, jobs, ({ index, outcome }) => outcomes.set(index, outcome));
  const tell = (file: string): void => {
    const done = doneIn(queue);
    if (files.length === 1) show(`Checking ${file}`);
    else show(`Checking ${done}/${files.length}: ${file}`, done / files.length);
  };
  // A thread takes as long to start as the command did, so quicker work than that is better done without.
  const worthwhile = 2 * performance.now();
  const checkHere = (file: string): Promise<Outcome> => {
    const pulse = (): void => {
      tell(file);
      if (performance.now() > worthwhile) crew.growTo(waitingIn(queue));
    };
    pulse();
    return checkFile(file, order, pulse);
  };
  try {
    crew.growTo(atOnce);
    try {
      for (const [index, file] of takeFrom(queue, false)) outcomes.set(index, await checkHere(file));
    } catch {
      // It is thrown again below, unless an earlier file throws too.
      close(queue);
    }
    const all: Outcome[] = [];
    for (const [index, file] of files.entries()) {
      while (!outcomes.has(index) && crew.isAtWork) {
        tell(file);
        await crew.news();
      }
      // A thread that has crashed leaves its file undone.
      all.push(outcomes.get(index) ?? (await checkHere(file)));
    }
    return all;
  } finally {
    crew.dismiss();
  }
}

/** The other threads. Each runs the command's own file, which comes to `serve`. */
class Crew {
  private readonly workers = new Set<Worker>();
  private started = 0;
  private wake: (() => void) | undefined;

  constructor(
    private readonly order: Order,
    private readonly queue: Queue,
    private jobs: number | undefined,
    private readonly receive: (answer: Answer) => void,
  ) {}

  get isAtWork(): boolean {
    return this.workers.size > 0;
  }

  growTo(size: number): void {
    for (; this.started < size && this.started + 1 < (this.jobs ??= usualJobs()); this.started++) {
      try {
        this.start();
      } catch {
        // The system allows no more threads.
        this.jobs = this.started + 1;
      }
    }
  }

  /** Settles at the next answer, or the next end of a thread. */
  news(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  dismiss(): void {
    for (const worker of this.workers) void worker.terminate();
  }

  private start(): void {
    if (this.started === 0) spareOtherCores();
    const errand: Errand = { order: this.order, queue: this.queue, isAtBack: this.started % 2 === 0 };
    const worker = new Worker(COMMAND_FILE, {
      argv: ["check"],
      workerData: { errand },
      resourceLimits: { stackSizeMb: STACK_MB, maxYoungGenerationSizeMb: YOUNG_MB },
      // What it says as it crashes is no part of the output.
      stderr: true,
    })
      .on("message", (answer: Answer) => {
        this.receive(answer);
        this.wake?.();
      })
      .on("error", () => undefined)
      .on("exit", () => {
        this.workers.delete(worker);
        this.wake?.();
      });
    this.workers.add(worker);
  }
}

/** What this thread was started for, if `checkAll` has started it. */
export const ownErrand = (workerData as { errand?: Errand } | null)?.errand;

export async function serve({ order, queue, isAtBack }: Errand): Promise<void> {
  for (const [index, file] of takeFrom(queue, isAtBack))
    parentPort?.postMessage({ index, outcome: await checkFile(file, order) } satisfies Answer);
}
