import type { Engine } from "#core";
import { answer, type Reply, type Request, startWorker, type Task } from "./worker.js";

/** A module's memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_IDLE_BYTES = 200e6;
/** An idle worker holds memory, and its lock keeps the page out of the back-forward cache. */
const MOST_IDLE_MILLISECONDS = 10_000;
/** How long a cancelled call may go on before its worker is stopped. Most end sooner than a new one starts. */
const GRACE_MILLISECONDS = 100;
const CRASHED = "The computation stopped, probably for lack of memory. Try a smaller size.";
const TOO_HEAVY = "This size needs background workers, which this page doesn't allow. Try a smaller size.";

export interface CallOptions {
  signal: AbortSignal;
  /** Too long to run on the page's own thread. */
  isHeavy?: boolean;
}

interface Call extends CallOptions {
  request: Request;
  settle(reply: Partial<Reply>): void;
}

export interface Timed<T> {
  value: T;
  milliseconds: number;
}

/** Runs calls in the order given on workers that start when needed, or on this thread where there are none. */
export class Pool {
  readonly size: number;
  readonly #engine: Engine;
  readonly #compiled: WebAssembly.Module;
  readonly #waiting: Call[] = [];
  /** Each with the timer that will end it. */
  readonly #idle = new Map<Worker, number>();
  #lanes = 0;
  /** Unknown until one has been tried. */
  #allowsWorkers: boolean | undefined;

  constructor(engine: Engine, compiled: WebAssembly.Module, size: number) {
    this.#engine = engine;
    this.#compiled = compiled;
    this.size = size;
  }

  /** How long a call should take: on this thread less than a frame, and on a worker enough to outlast a busy one. */
  get sliceMilliseconds(): number {
    return this.#allowsWorkers ? 50 : 10;
  }

  /** Rejects with the signal's reason once that is aborted, so a stale result never arrives. */
  async call<T extends Task>(
    task: T,
    args: Parameters<Engine[T]>,
    options: CallOptions,
  ): Promise<Timed<ReturnType<Engine[T]>>> {
    const reply = await new Promise<Partial<Reply>>((settle) => {
      this.#waiting.push({ ...options, request: { task, args }, settle });
      if (this.#lanes < (this.#allowsWorkers === false ? 1 : this.size)) void this.#drain();
    });
    options.signal.throwIfAborted();
    if (reply.crashed || reply.error) throw new Error(reply.crashed ? CRASHED : reply.error);
    return reply as Timed<ReturnType<Engine[T]>>;
  }

  async #drain(): Promise<void> {
    this.#lanes++;
    for (let call = this.#waiting.shift(); call; call = this.#waiting.shift()) {
      call.settle(call.signal.aborted ? {} : await this.#run(call));
    }
    this.#lanes--;
  }

  async #run(call: Call): Promise<Partial<Reply>> {
    const worker = this.#wake() ?? (this.#allowsWorkers === false ? undefined : await startWorker(this.#compiled));
    this.#allowsWorkers ||= Boolean(worker);
    if (!worker) {
      // Where workers have started before, one that fails is short of memory, and the next may do better.
      if (this.#allowsWorkers) return { crashed: true };
      await new Promise((resume) => setTimeout(resume));
      return call.isHeavy || call.signal.aborted ? { error: TOO_HEAVY } : answer(this.#engine, call.request);
    }
    const reply = call.signal.aborted ? {} : await ask(worker, call);
    if (reply.crashed || (reply.memoryBytes ?? 0) > MOST_IDLE_BYTES) worker.terminate();
    else this.#rest(worker);
    return reply;
  }

  #rest(worker: Worker): void {
    const end = (): void => {
      if (this.#idle.delete(worker)) worker.terminate();
    };
    worker.onerror = end;
    this.#idle.set(worker, setTimeout(end, MOST_IDLE_MILLISECONDS));
  }

  #wake(): Worker | undefined {
    const [worker, timer] = [...this.#idle].at(-1) ?? [];
    clearTimeout(timer);
    if (worker) this.#idle.delete(worker);
    return worker;
  }
}

async function ask(worker: Worker, { request, signal }: Call): Promise<Partial<Reply>> {
  const answered = new AbortController();
  let timer: number | undefined;
  const reply = await new Promise<Partial<Reply>>((resolve) => {
    const abandon = (): void => resolve({ crashed: true });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
    worker.onerror = (event) => {
      // Otherwise the host page would hear of it as an error of its own.
      event.preventDefault();
      abandon();
    };
    const startGrace = (): void => {
      timer = setTimeout(abandon, GRACE_MILLISECONDS);
    };
    signal.addEventListener("abort", startGrace, { signal: answered.signal });
    worker.postMessage(request);
  });
  // An idle worker's handlers would keep its last caller in memory.
  worker.onmessage = worker.onerror = null;
  answered.abort();
  clearTimeout(timer);
  return reply;
}
