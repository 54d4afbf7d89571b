import { type Engine, packed, start } from "#core";
import { compile } from "./compile.js";
import { Pool } from "./pool.js";

export interface Core {
  engine: Engine;
  pool: Pool;
}

const MOST_WORKERS = 8;

let core: Promise<Core> | undefined;

/** The one module and the one pool of workers that everything on a page shares. */
export function loadCore(): Promise<Core> {
  core ??= compile(packed).then(async (compiled) => {
    const engine = await start(compiled);
    const workers = Math.min(globalThis.navigator?.hardwareConcurrency ?? 1, MOST_WORKERS);
    return { engine, pool: new Pool(engine, compiled, workers) };
  });
  return core;
}
