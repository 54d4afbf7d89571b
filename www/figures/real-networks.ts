import type { Counts, DegreeHistogram, Engine, ModelOptions } from "#core";
import { CURVE_NODES, LINKS_EACH } from "./common-params.js";
import data from "./real-networks.json";

/** Published summary figures of a network. Some come with no degrees, and one with no counts either. */
export interface RealNetwork extends Partial<DegreeHistogram> {
  name: string;
  minority: string;
  majority: string;
  credit: string;
  counts?: Counts;
  published?: Omit<ModelOptions, "mA" | "mB">;
}

export const REAL_NETWORKS: Record<keyof typeof data, RealNetwork> = data;

export function histogramOf({ degreesA, degreesB }: RealNetwork): DegreeHistogram | undefined {
  return degreesA && degreesB && { degreesA, degreesB };
}

export function sizeOf({ counts, published }: RealNetwork): number {
  return counts ? counts.nodesA + counts.nodesB : (published?.nodes ?? 0);
}

/** Matching takes a millisecond or more, and several figures ask for each network at every redraw. */
const matchedModels = new Map<RealNetwork, ModelOptions>();

/** At the network's own size, so that chance plays the same part, up to the size of the paper's curves. */
export function matchedModelOf(engine: Engine, network: RealNetwork): ModelOptions {
  const nodes = Math.min(sizeOf(network), CURVE_NODES);
  if (!network.counts) return { ...(network.published as ModelOptions), nodes, mA: LINKS_EACH, mB: LINKS_EACH };
  const model = matchedModels.get(network) ?? engine.matchedModel(network.counts, nodes).options;
  matchedModels.set(network, model);
  return model;
}
