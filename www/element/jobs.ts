// The background work of one figure: its progress, and when its results are shown.
import type { Measure } from "#core";
import type { Simulation } from "../engine/simulation.js";

/** A millisecond or two of runs are done at once, so that a moving slider always has a band to show. */
export const HEAD_START_WORK = 80_000;
/** Redrawing for every batch would take the processor from the workers, so each wait is twice the last, up to this. */
const LONGEST_WAIT_MILLISECONDS = 800;
const FIRST_WAIT_MILLISECONDS = 60;
/** States that follow each other this quickly come from a moving slider. Workers would only take its processor. */
const MOVING_MILLISECONDS = 80;

export interface JobOwner {
  requestFrame(): void;
  whenVisible(): Promise<void>;
  fail(error: unknown): void;
}

/** Reports its progress, and awaits `whenWanted` wherever it can pause. */
export type Work = (report: (share: number) => void, whenWanted: () => Promise<void>) => Promise<void>;

interface Job {
  progress: number;
  /** Shows what has arrived since the last time. */
  deliver?(): void;
  hasNews?: boolean;
}

export class Jobs {
  readonly #owner: JobOwner;
  readonly #jobs = new Set<Job>();
  #work = new AbortController();
  #lastReset = -Infinity;
  #isSliding = false;
  #lastDelivery = 0;
  #wait = FIRST_WAIT_MILLISECONDS;

  constructor(owner: JobOwner) {
    this.#owner = owner;
  }

  get signal(): AbortSignal {
    return this.#work.signal;
  }

  get progress(): number | undefined {
    return this.#jobs.size ? Math.min(...[...this.#jobs].map((job) => job.progress)) : undefined;
  }

  /** Shows progress while `work` runs, and its failure if it fails. */
  track = (work: Work, signal: AbortSignal): void => {
    const job = { progress: 0 };
    const report = (progress: number): void => void Object.assign(job, { progress });
    void this.#follow(job, work(report, this.#whenWanted(signal)));
  };

  /** Calls `show` at once, and again as runs arrive, until the next reset. */
  simulate<M extends Measure>(simulation: Simulation<M>, show: () => void): void {
    const { signal } = this;
    const deliver = (): void => (signal.aborted ? undefined : show());
    simulation.headStart(HEAD_START_WORK / (1 + this.#jobs.size) ** 2);
    deliver();
    const job: Job = { progress: simulation.progress, deliver };
    const onBatch = (): void => {
      Object.assign(job, { progress: simulation.progress, hasNews: true });
      this.#owner.requestFrame();
    };
    const whenWanted = this.#whenWanted(signal);
    signal.addEventListener("abort", () => this.#jobs.delete(job));
    if (job.progress < 1) void this.#follow(job, simulation.run({ signal, onBatch, whenWanted }));
  }

  reset(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#isSliding = performance.now() - this.#lastReset < MOVING_MILLISECONDS;
    this.#lastReset = performance.now();
    [this.#lastDelivery, this.#wait] = [performance.now(), FIRST_WAIT_MILLISECONDS];
  }

  deliverIfDue(): void {
    if (performance.now() - this.#lastDelivery > this.#wait) {
      for (const job of this.#jobs) this.#deliver(job);
    }
  }

  #whenWanted(signal: AbortSignal): () => Promise<void> {
    const rest = this.#isSliding && new Promise((resume) => setTimeout(resume, MOVING_MILLISECONDS));
    return async () => {
      await rest;
      signal.throwIfAborted();
      await this.#owner.whenVisible();
    };
  }

  #deliver(job: Job): void {
    if (!job.hasNews) return;
    job.hasNews = false;
    job.deliver?.();
    [this.#lastDelivery, this.#wait] = [performance.now(), Math.min(2 * this.#wait, LONGEST_WAIT_MILLISECONDS)];
  }

  async #follow(job: Job, work: Promise<void>): Promise<void> {
    this.#jobs.add(job);
    try {
      await work;
      this.#deliver(job);
    } catch (error) {
      if ((error as Error).name !== "AbortError") this.#owner.fail(error);
    }
    this.#jobs.delete(job);
    this.#owner.requestFrame();
  }
}
