import { loadCore } from "../engine/core.js";
import { Simulation } from "../engine/simulation.js";
import type { Homophily } from "./types.js";

/** Starts the WebAssembly module, once however often it is called. */
export async function load(): Promise<Homophily> {
  const core = await loadCore();
  const { activityForParity, estimateHomophily, fairThresholds, fitHistogram, freshSeed, grow, growFollowers } =
    core.engine;
  const { limits, matchedModel, mixingOf, networkOf, rankHistogram, theory, theoryTail, theoryTopShare } = core.engine;
  return {
    ...{ activityForParity, estimateHomophily, fairThresholds, fitHistogram, freshSeed, grow, growFollowers },
    ...{ limits, matchedModel, mixingOf, networkOf, rankHistogram, theory, theoryTail, theoryTopShare },

    async simulate(
      plan,
      { signal = new AbortController().signal, onProgress, workers = core.pool.size, ...unknown } = {},
    ) {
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
