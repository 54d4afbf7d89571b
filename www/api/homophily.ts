import { type Engine, packed, start } from "#full";
import { compile } from "../engine/compile.js";
import { loadCore } from "../engine/core.js";
import { Simulation } from "../engine/simulation.js";
import { readFiles } from "./read-files.js";
import type { Homophily } from "./types.js";
import { writeNetwork } from "./write-network.js";

let started: Promise<Engine> | undefined;

/** Starts the WebAssembly module, once however often it is called. */
export async function load(): Promise<Homophily> {
  started ??= compile(packed).then(start);
  const engine = await started;
  const { activityForParity, estimateHomophily, fairThresholds, fitHistogram, freshSeed, grow, growFollowers } = engine;
  const { limits, matchedModel, mixingOf, networkOf, rankHistogram, theory, theoryTail, theoryTopShare } = engine;
  return {
    ...{ activityForParity, estimateHomophily, fairThresholds, fitHistogram, freshSeed, grow, growFollowers },
    ...{ limits, matchedModel, mixingOf, networkOf, rankHistogram, theory, theoryTail, theoryTopShare },
    readFiles: (files, choices) => readFiles(engine, files, choices),
    writeNetwork: (network, format) => writeNetwork(engine, network, format),

    async simulate(plan, options = {}) {
      // Workers run the smaller build, which starts sooner and gives the same results.
      const core = await loadCore();
      const { signal = new AbortController().signal, onProgress, workers = core.pool.size, ...unknown } = options;
      for (const name of Object.keys(unknown))
        throw new Error(`${name} is not an option here: the options are signal, onProgress, workers`);
      if (!(Number.isInteger(workers) && workers >= 1))
        throw new Error(`workers must be a whole number from 1 up, but is ${workers}`);
      const simulation = new Simulation(core, structuredClone(plan));
      try {
        await simulation.run({
          signal,
          workers: Math.min(workers, core.pool.size),
          mayBlock: true,
          onBatch: () => onProgress?.(simulation.progress),
        });
        return simulation.results();
      } finally {
        simulation.free();
      }
    },
  };
}
