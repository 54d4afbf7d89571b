// Every API call at two sizes: ten times the nodes should cost about ten times the time and memory.
import { withApi } from "./api-page.js";
import { between, freshSeed, modelOf } from "./draws.js";
import { atMost, scaled } from "./report.js";

const SMALL = 20_000;

// The calls run in the page, where `api`, `model`, `seed` and `closure` are in scope.

const grown = () => api.grow(model, seed);
const written = (formats) => {
  const network = api.grow(model, seed);
  const files = formats.map((name) => ({ name, bytes: new TextEncoder().encode(api.writeNetwork(network, name)) }));
  network.free();
  return files;
};
const arrays = () => {
  const network = api.grow(model, seed);
  const both = [network.groups(), network.links()];
  network.free();
  return both;
};
const read = async (files) => {
  const data = await api.readFiles(files);
  data.network({ attribute: "group" }).free();
  return data;
};

/** Each is the call, and what makes its input. */
const CALLS = {
  grow: [grown],
  "grow, friends of friends": [() => api.grow({ ...model, closure }, seed)],
  "grow, change of policy": [
    () => api.grow({ ...model, changeAt: 0.4, laterHAA: 0.2, laterMinorityFraction: 0.5 }, seed),
  ],
  growFollowers: [
    () => {
      const { mA, mB, ...shared } = model;
      return api.growFollowers(
        { ...shared, links: mA * model.nodes, activityExponentA: 2.5, activityExponentB: 3 },
        seed,
      );
    },
  ],
  networkOf: [(both) => api.networkOf(...both), arrays],
  "simulate, 20 runs": [
    () =>
      api.simulate(
        { settings: [{ model, tops: [0.1] }], measures: ["topShare", "gamma"], runs: 20, seed },
        { workers: 1 },
      ),
  ],
  "groups, links, counts, degreeHistogram, isDirected": [
    (network) => [network.groups(), network.links(), network.counts(), network.degreeHistogram(), network.isDirected()],
    grown,
  ],
  "topShare, topShares, gini, meanGap, fairThresholds, fitExponents": [
    (network) => [
      network.topShare(0.1),
      network.topShares([0.01, 0.5]),
      network.gini(),
      network.meanGap(),
      network.fairThresholds(0.1),
      network.fitExponents(),
    ],
    grown,
  ],
  "topShare by PageRank": [(network) => network.topShare(0.1, "pagerank"), grown],
  "scores by eigenvector": [(network) => network.scores("eigenvector"), grown],
  "sampling, by closeness": [(network) => network.sampling("closeness"), grown],
  "sampling, by betweenness": [(network) => network.sampling("betweenness"), grown],
  "fairRanking, lineUp": [(network) => [network.fairRanking(), network.lineUp()], grown],
  "spread, 40 runs at p = 0.5": [(network) => network.spread({ probability: 0.5, runs: 40, seed }), grown],
  "mixing, perceivedShare": [(network) => [network.mixing(), network.perceivedShare()], grown],
  shuffleTest: [(network) => network.shuffleTest(seed), grown],
  "writeNetwork, all four formats": [
    (network) => ["graphml", "gexf", "edges", "nodes"].map((format) => api.writeNetwork(network, format).length),
    grown,
  ],
  "readFiles, CSV": [read, `() => (${written})(["edges", "nodes"])`],
  "readFiles, GraphML": [read, `() => (${written})(["graphml"])`],
  "readFiles, GEXF": [read, `() => (${written})(["gexf"])`],
};

async function timeTheory(api, { model, seed }, best) {
  const network = api.grow(model, seed);
  const [counts, histogram] = [network.counts(), network.degreeHistogram()];
  const calls = [
    () => api.theory(model),
    () => api.theoryTopShare(model, 0.1),
    () => api.theoryTail(model, 10),
    () => api.fairThresholds(model, 0.1),
    () => api.activityForParity(model, 0.1),
    () => api.estimateHomophily(counts),
    () => api.matchedModel(counts, 5000),
    () => api.mixingOf(counts),
    () => api.rankHistogram(histogram, [0.1]),
    () => api.fitHistogram(histogram),
  ];
  return (await best(() => Array.from({ length: 10 }, () => calls.map((call) => call())))) / 10;
}

export async function* scaling(context) {
  const [model, seed, closure] = [modelOf(SMALL, 3), freshSeed(), between(0.2, 0.9)];
  for (const [name, [call, prepare]] of Object.entries(CALLS)) {
    // In a page of its own, so that the module's memory is this call's peak, with its input.
    const job = `async (api, { model, seed, closure }, best) => {
      const idle = wasmMemory.buffer.byteLength;
      return [await best(${call}, ${prepare}), wasmMemory.buffer.byteLength - idle];
    }`;
    const costAt = (nodes) => withApi(context, job, { model: { ...model, nodes }, seed, closure });
    const [[time, bytes], [largeTime, largeBytes]] = [await costAt(SMALL), await costAt(10 * SMALL)];
    // The workers of `simulate` have memories of their own.
    yield scaled(name, largeTime, time, bytes ? [largeBytes, bytes] : undefined);
  }
  yield atMost(
    "The ten calls on theory, counts and histograms, together",
    await withApi(context, timeTheory, { model, seed }),
    " ms",
    16,
  );
}
