import type { Measure, Tally } from "#core";
import type { Core } from "./core.js";
import type { Plan, Result } from "./plan.js";

/** A run with more work than this is never done on the page's own thread. */
const HEAVY_WORK = 5e6;

/** A cautious guess, for the size of a first batch. Later ones go by the clock. */
const WORK_A_MILLISECOND = 20_000;
/** Even the smallest network costs this much to set up and record. */
const LEAST_WORK = 1000;

/** Enough for a first band. Summing up more would take as long as running them. */
const MOST_HEAD_START_RUNS = 10;

export interface RunOptions {
  signal: AbortSignal;
  onBatch(): void;
  /** Awaited before each batch, so that work can pause. */
  whenWanted?(): Promise<void>;
  workers?: number;
  /** Where there are no workers, run even long batches on this thread. */
  mayBlock?: boolean;
}

/** An experiment under way. Its results are the same however its batches are cut and wherever they run. */
export class Simulation<M extends Measure> {
  readonly #core: Core;
  readonly #plan: Plan<M>;
  readonly #tally: Tally;
  readonly #tasks: number;
  readonly #work: number;
  #started = 0;
  #finished = 0;

  constructor(core: Core, plan: Plan<M>) {
    this.#tally = new core.engine.Tally(plan);
    this.#core = core;
    this.#plan = plan;
    this.#tasks = plan.runs * plan.settings.length;
    this.#work = Math.max(LEAST_WORK, ...core.engine.workOf(plan.settings, plan.measures));
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#finished / this.#tasks;
  }

  results(): Result<M>[] {
    return this.#plan.settings.map((_, setting) => {
      const { runs, series, degrees } = this.#tally.outcome(setting);
      const byMeasure = Object.fromEntries(this.#plan.measures.map((measure, place) => [measure, series[place]]));
      return { ...byMeasure, runs, degrees } as Result<M>;
    });
  }

  /** Runs at once, on this thread, as many whole rounds of the settings as fit in `work`. */
  headStart(work: number): void {
    const settings = this.#plan.settings.length;
    const [first, end] = this.#take(
      Math.min(Math.floor(work / this.#work / settings), MOST_HEAD_START_RUNS) * settings,
    );
    if (first < end) this.#add(first, end, this.#core.engine.runBatch(this.#plan, first, end));
  }

  async run({ signal, onBatch, whenWanted, mayBlock, workers = this.#core.pool.size }: RunOptions): Promise<void> {
    const failure = new AbortController();
    const options = {
      signal: AbortSignal.any([signal, failure.signal]),
      isHeavy: !mayBlock && this.#work > HEAVY_WORK,
    };
    // Large networks take turns, so that they don't need memory all at once.
    const lanes = this.#work > 4 * HEAVY_WORK ? Math.min(workers, 2) : workers;
    const fairShare = Math.ceil((this.#tasks - this.#started) / lanes);
    const lane = async (): Promise<void> => {
      let size = Math.ceil((this.#core.pool.sliceMilliseconds * WORK_A_MILLISECOND) / this.#work);
      while (this.#started < this.#tasks) {
        await whenWanted?.();
        const [first, end] = this.#take(Math.min(size, fairShare));
        if (first === end) return;
        const { value, milliseconds } = await this.#core.pool.call("runBatch", [this.#plan, first, end], options);
        this.#add(first, end, value);
        onBatch();
        size = Math.max(1, Math.min(8 * size, Math.round((size * this.#core.pool.sliceMilliseconds) / milliseconds)));
      }
    };
    await Promise.all(Array.from({ length: lanes }, lane)).finally(() => failure.abort());
  }

  free(): void {
    this.#tally.free();
  }

  #take(size: number): [first: number, end: number] {
    const first = this.#started;
    this.#started = Math.min(first + size, this.#tasks);
    return [first, this.#started];
  }

  #add(first: number, end: number, batch: Float64Array): void {
    this.#tally.add(first, batch);
    this.#finished += end - first;
  }
}
