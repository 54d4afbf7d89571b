// The worker's script. Its first message is the compiled module, and each later one is answered in turn.
import { start } from "#full";
import type { Reply, Request } from "./session.js";
import { type Tasks, tasksOn } from "./tasks.js";

async function answer(tasks: Promise<Tasks>, { task, args }: Request): Promise<Reply> {
  try {
    return { value: await ((await tasks)[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (thrown) {
    const error = thrown as Error;
    // Anything but a plain error is a trap or a failed allocation, after which the module can't be trusted.
    return error.name === "Error" ? { refusal: { ...error, message: error.message } } : { crashed: true };
  }
}

self.onmessage = ({ data: compiled }: MessageEvent<WebAssembly.Module>) => {
  const tasks = start(compiled).then(tasksOn);
  let answered = Promise.resolve();
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    answered = answered.then(() => answer(tasks, data)).then((reply) => postMessage(reply));
  };
};
