import type { FileError } from "#full";
import type { Tasks } from "./tasks.js";
import script from "./worker.ts?script";

const CRASHED =
  "The work stopped unexpectedly, probably for lack of memory. Close other tabs or try a smaller network.";

export interface Request {
  task: keyof Tasks;
  args: unknown[];
}

/** An error's message, with more if it is about a file's contents. */
export type Refusal = Pick<FileError, "message"> & Partial<FileError>;

export interface Reply {
  value?: unknown;
  refusal?: Refusal;
  crashed?: boolean;
}

export type Answer<T extends keyof Tasks> = Awaited<ReturnType<Tasks[T]>>;

const crash = (): Error => Object.assign(new Error(CRASHED), { hasCrashed: true });

const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/**
 * One set of files in a worker of its own. Ending a worker is the only way to interrupt a call or to get its
 * memory back, so a session can be stopped at any time: the next call starts another and reads the files again.
 */
export class Session {
  readonly #compiled: WebAssembly.Module;
  /** What a new worker must be asked before it is where the last one was. */
  readonly #setUp: { read?: Request; select?: Request } = {};
  readonly #waiting: { resolve(value: unknown): void; reject(reason: unknown): void }[] = [];
  #worker: Worker | undefined;

  constructor(compiled: WebAssembly.Module) {
    this.#compiled = compiled;
  }

  async call<T extends keyof Tasks>(signal: AbortSignal, task: T, ...args: Parameters<Tasks[T]>): Promise<Answer<T>> {
    signal.throwIfAborted();
    const request: Request = { task, args };
    if (request.task === "select") delete this.#setUp.select;
    const interrupt = (): void => this.stop();
    signal.addEventListener("abort", interrupt);
    try {
      const value = await this.#ask(this.#worker ?? this.#start(), request);
      if (request.task === "read" || request.task === "select") this.#setUp[request.task] = request;
      return value as Answer<T>;
    } finally {
      signal.removeEventListener("abort", interrupt);
    }
  }

  stop(reason: unknown = new DOMException("Stopped", "AbortError")): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #start(): Worker {
    const worker = new Worker(address);
    const fail = (reason: unknown): void => {
      if (this.#worker === worker) this.stop(reason);
    };
    worker.onerror = () => fail(crash());
    worker.onmessageerror = () => fail(crash());
    worker.onmessage = ({ data: { value, refusal, crashed } }: MessageEvent<Reply>) => {
      if (crashed) fail(crash());
      else if (refusal) this.#waiting.shift()?.reject(Object.assign(new Error(), refusal));
      else this.#waiting.shift()?.resolve(value);
    };
    this.#worker = worker;
    worker.postMessage(this.#compiled);
    for (const request of Object.values(this.#setUp)) this.#ask(worker, request).catch(fail);
    return worker;
  }

  #ask(worker: Worker, request: Request): Promise<unknown> {
    worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}

export const isAbort = (error: unknown): boolean => (error as Error).name === "AbortError";
