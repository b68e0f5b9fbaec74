// What the worker does: it keeps the open levels' texts, and searches the one that was asked about last.
import { reasonOf } from "../../base/reason";
import { edited } from "../../json/edit/edit-text";
import type { Operation } from "../../json/edit/perform";
import { Reparser } from "../../json/reparser";
import { type FileRecord, replayFiles } from "../../level/files";
import type { Rapier } from "../../physics/rapier";
import { World } from "../../physics/world";
import { levelToPlay } from "../../read/playable";
import { readLevel } from "../../read/read";
import { isSearching, type ProofReport, unchecked } from "../core/report";
import type { Work } from "../core/work";
import { Errands, type Searching, wantsRepair } from "./errands";
import { ProofCache, searchProof } from "./proof-search";

export interface Subject {
  readonly text: string;
  readonly record: FileRecord;
  readonly leastWindow: number;
}

/** `level` names a document. Each question ends the search for those that it outdates. */
export type ToProver =
  | {
      readonly type: "prove";
      readonly level: string;
      readonly id: number;
      readonly subject: Subject;
      readonly canWait?: boolean;
      readonly seeksRepairs?: boolean;
    }
  /** The last subject, as it would be after a gesture that is under way. */
  | { readonly type: "try"; readonly level: string; readonly id: number; readonly operations: readonly Operation[] }
  | { readonly type: "stop"; readonly level: string; readonly only?: "try" }
  | { readonly type: "forget"; readonly level: string };

export interface FromProver {
  readonly id: number;
  readonly report: ProofReport;
}

/** Searches for what would mend the subject of the question `id`, and tells what it finds. */
export type Repairer = (id: number, subject: Subject, cache: ProofCache) => Searching;

type Job = Extract<ToProver, { id: number }>;

/** In milliseconds. */
const [TIME_LIMIT, BETWEEN_REPORTS] = [10_000, 100];

/** Reports take no more than this share of the time, however long the route. */
const REPORTING_SHARE = 0.1;

const STEPS_TO_PREPARE = 3_000_000;

export class Prover {
  private readonly subjects = new Map<string, Subject>();
  private jobs: Job[] = [];
  /** Only one search holds memory. One that is put aside starts again later. */
  private running: { readonly job: Job; readonly work: Work } | undefined;
  /** Those that have given their verdict, and go on to the margin and the like. */
  private readonly decided = new WeakSet<Job>();
  private readonly repaired = new WeakSet<Job>();
  private readonly errands = new Errands();
  private isGestureUnderWay = false;
  private isErrandsTurn = false;
  /** The time that repairs have had, which a search's limit leaves out. */
  private lent = 0;
  private learned: { readonly level: string; readonly cache: ProofCache; readonly reparser: Reparser } | undefined;

  constructor(
    private readonly rapier: Rapier,
    private readonly now: () => number,
    private readonly send: (answer: FromProver) => void,
    private readonly repairer?: Repairer,
  ) {}

  get isBusy(): boolean {
    return this.jobs.length > 0 || this.running !== undefined || this.mayRepair;
  }

  private get mayRepair(): boolean {
    return this.errands.isBusy && !this.isGestureUnderWay && this.jobs.every((job) => this.decided.has(job));
  }

  receive(message: ToProver): void {
    const { type, level } = message;
    const onlyTries = type === "try" || (type === "stop" && message.only === "try");
    const isOutdated = (job: Job): boolean => job.level === level && (!onlyTries || job.type === "try");
    this.jobs = this.jobs.filter((job) => !isOutdated(job));
    if (this.running && isOutdated(this.running.job)) this.running = undefined;
    this.isGestureUnderWay = type === "try";
    if (!onlyTries) this.errands.drop(level);
    if (type === "prove") this.subjects.set(level, message.subject);
    if (type === "forget") this.subjects.delete(level);
    if (type === "forget" && this.learned?.level === level) this.learned = undefined;
    if (type === "prove" && message.canWait) this.jobs.unshift(message);
    else if ("id" in message) this.jobs.push(message);
  }

  workFor(milliseconds: number): void {
    this.isErrandsTurn = !this.isErrandsTurn;
    if ((this.isErrandsTurn || this.errands.isUrgent) && this.mayRepair) {
      this.lent += this.errands.workFor(milliseconds, this.now);
      return;
    }
    const job = this.jobs.at(-1);
    if (job && job !== this.running?.job) this.running = { job, work: this.search(job) };
    for (const end = this.now() + milliseconds; this.running && this.now() < end;) {
      try {
        if (this.running.work.next().done) this.running = undefined;
      } catch (error) {
        if (this.running) this.tell(this.running.job, unchecked(reasonOf(error)));
        this.running = undefined;
      }
    }
  }

  private *search(job: Job): Work {
    const subject = this.subjects.get(job.level);
    if (!subject) throw new Error("the level is closed");
    const text = job.type === "try" ? edited(subject.text, job.operations) : subject.text;
    if (this.learned?.level !== job.level)
      this.learned = { level: job.level, cache: new ProofCache(), reparser: new Reparser() };
    const { cache, reparser } = this.learned;
    const level = levelToPlay(readLevel(text, { fileName: "", files: replayFiles(subject.record), reparser }));
    if ("reason" in level) throw new Error(level.problem ? "the level has an error" : level.reason);
    const proofSearch = searchProof(new World(level, this.rapier), text, subject.leastWindow, cache);
    const deadline = this.now() - this.lent + TIME_LIMIT;
    let due = this.now() + BETWEEN_REPORTS;
    const report = (isFinal: boolean): void => {
      const start = this.now();
      this.tell(job, proofSearch.report(isFinal));
      due = this.now() + Math.max(BETWEEN_REPORTS, (this.now() - start) / REPORTING_SHARE);
    };
    for (const [stage, work] of [
      ...proofSearch.stages,
      ...(proofSearch.margin ? [proofSearch.margin] : []),
    ].entries()) {
      if ((stage === 1 || work === proofSearch.margin) && proofSearch.solver.verdict !== "undecided") report(false);
      while (this.now() - this.lent < deadline && !work.next().done) {
        // Until there is a verdict, or while coins are looked at, there is little new to tell.
        if (this.now() >= due + (stage === 1 ? 0 : 4 * BETWEEN_REPORTS)) report(false);
        yield;
      }
    }
    report(true);
    if (proofSearch.preparation) yield* proofSearch.effort.spend(STEPS_TO_PREPARE, proofSearch.preparation);
  }

  private tell(job: Job, report: ProofReport): void {
    if (report.isFinal) this.jobs = this.jobs.filter((other) => other !== job);
    if (!isSearching(report)) this.decided.add(job);
    this.send({ id: job.id, report });
    const { repairer, repaired } = this;
    if (job.type !== "prove" || !job.seeksRepairs || !repairer || repaired.has(job) || !wantsRepair(report)) return;
    repaired.add(job);
    const errand = (): Searching =>
      repairer(job.id, job.subject, this.learned?.level === job.level ? this.learned.cache.copy() : new ProofCache());
    this.errands.add(job.level, errand, job.canWait);
  }
}
