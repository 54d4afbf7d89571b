import { type NetworkFormat, packed, type Setting, start } from "#full";
import { compile } from "../engine/compile.js";

export interface WriterRequest {
  setting: Setting;
  seed: number;
  format: NetworkFormat;
  resolve(text: string): void;
  reject(error: unknown): void;
}

const compiled = compile(packed);

addEventListener("homophily:write", (event) => {
  const { setting, seed, format, resolve, reject } = (event as CustomEvent<WriterRequest>).detail;
  // A new instance for each file, so that its memory goes with it.
  const written = compiled.then(start).then((engine) => engine.writeNetwork(engine.growSetting(setting, seed), format));
  written.then(resolve, reject);
});
dispatchEvent(new Event("homophily:writer-ready"));
