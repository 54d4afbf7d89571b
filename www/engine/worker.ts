import { type Engine, start } from "#core";

/** The functions that take and give plain data, and so can run in a worker. */
export type Task = "runBatch" | "growArrays" | "layOut";

export interface Request {
  task: Task;
  args: unknown[];
}

export interface Reply {
  value?: unknown;
  error?: string;
  /** The module trapped, and can't be trusted again. */
  crashed?: boolean;
  milliseconds: number;
  memoryBytes: number;
}

// `answer` and `serve` reach the worker as text, so they may use nothing but their arguments and globals.

export function answer(engine: Engine, { task, args }: Request): Reply {
  const begun = performance.now();
  let outcome: Pick<Reply, "value" | "error" | "crashed">;
  try {
    outcome = { value: (engine[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    outcome = { error: (error as Error).message, crashed: (error as Error).name !== "Error" };
  }
  return { ...outcome, milliseconds: performance.now() - begun, memoryBytes: engine.memory.buffer.byteLength };
}

function serve(startEngine: typeof start, answerWith: typeof answer): void {
  const giveUp = (): void => postMessage(false);
  self.onmessageerror = giveUp;
  self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>) => {
    startEngine(data).then(async (engine) => {
      self.onmessage = (event: MessageEvent<Request>) => postMessage(answerWith(engine, event.data));
      // The lock is held for life, so the page gets it only if the worker has gone. Not every origin has locks.
      const lock = `homophily ${Math.random()}`;
      await navigator.locks?.request(lock, () => new Promise(() => postMessage(lock))).catch(() => {});
      postMessage(true);
    }, giveUp);
  };
}

/** A worker that is killed from outside sends no event of its own. Its lock tells, where the page shares its locks. */
async function watch(worker: Worker, lock: string): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name === lock))
    void navigator.locks.request(lock, () => worker.dispatchEvent(new Event("error")));
}

let address: string | undefined;

/** A classic worker from a blob, the one kind that starts on every origin. Undefined where it is forbidden. */
export async function startWorker(compiled: WebAssembly.Module): Promise<Worker | undefined> {
  // Starting one takes a while, so the frame that asked for it is shown first.
  await new Promise((resume) => setTimeout(resume));
  return new Promise<Worker | undefined>((resolve) => {
    address ??= URL.createObjectURL(new Blob([`(${serve})(${start},${answer})`], { type: "text/javascript" }));
    const worker = new Worker(address);
    const settle = (hasStarted: boolean): void => {
      if (!hasStarted) worker.terminate();
      resolve(hasStarted ? worker : undefined);
    };
    worker.onerror = () => settle(false);
    worker.onmessage = async ({ data }: MessageEvent<boolean | string>) => {
      if (typeof data === "string") await watch(worker, data).catch(() => {});
      settle(Boolean(data));
    };
    worker.postMessage(compiled);
  }).catch(() => undefined);
}
