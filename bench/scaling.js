// Every API call at two sizes: ten times the nodes should cost about ten times the time.
import { withApi } from "./api-page.js";
import { between, freshSeed, modelOf } from "./draws.js";
import { atMost, ms } from "./report.js";

const SMALL = 20_000;

async function timeCalls(api, { model, seed, closure }, best) {
  const { nodes, minorityFraction, hAA, hBB } = model;
  const followers = {
    nodes,
    links: 3 * nodes,
    minorityFraction,
    hAA,
    hBB,
    activityExponentA: 2.5,
    activityExponentB: 3,
  };
  const kept = api.grow(model, seed);
  const file = { name: "network.graphml", bytes: new TextEncoder().encode(api.writeNetwork(kept, "graphml")) };
  const [groups, links] = [kept.groups(), kept.links()];
  const making = {
    grow: () => api.grow(model, seed),
    "grow, friends of friends": () => api.grow({ ...model, closure }, seed),
    "grow, change of policy": () =>
      api.grow({ ...model, changeAt: 0.4, laterHAA: 0.2, laterMinorityFraction: 0.5 }, seed),
    growFollowers: () => api.growFollowers(followers, seed),
    networkOf: () => api.networkOf(groups, links),
    "readFiles, GraphML": () => api.readFiles([file]),
    "simulate, 20 runs": () =>
      api.simulate(
        { settings: [{ model, tops: [0.1] }], measures: ["topShare", "gamma"], runs: 20, seed },
        { workers: 1 },
      ),
  };
  const measuring = {
    "topShare, gini, meanGap, fairThresholds": (network) => [
      network.topShare(0.1),
      network.gini(),
      network.meanGap(),
      network.fairThresholds(0.1),
    ],
    "topShare by PageRank": (network) => network.topShare(0.1, "pagerank"),
    "scores by eigenvector": (network) => network.scores("eigenvector"),
    "fairRanking, lineUp": (network) => [network.fairRanking(), network.lineUp()],
    "spread, 100 runs at p = 0.5": (network) => network.spread({ probability: 0.5, runs: 100, seed }),
    fitExponents: (network) => network.fitExponents(),
    "mixing, estimateHomophily": (network) => [network.mixing(), api.estimateHomophily(network.counts())],
    shuffleTest: (network) => network.shuffleTest(seed),
    perceivedShare: (network) => network.perceivedShare(),
    "writeNetwork, GraphML": (network) => api.writeNetwork(network, "graphml"),
  };
  const times = {};
  for (const [name, call] of Object.entries(making)) times[name] = await best(call);
  for (const [name, call] of Object.entries(measuring)) times[name] = await best(call, making.grow);
  return times;
}

async function timeTheory(api, { model, seed }, best) {
  const network = api.grow(model, seed);
  const [counts, histogram] = [network.counts(), network.degreeHistogram()];
  const calls = [
    () => api.theory(model),
    () => api.theoryTopShare(model, 0.1),
    () => api.theoryTail(model, 10),
    () => api.fairThresholds(model, 0.1),
    () => api.activityForParity(model, 0.1),
    () => api.matchedModel(counts, 5000),
    () => api.mixingOf(counts),
    () => api.rankHistogram(histogram, [0.1]),
    () => api.fitHistogram(histogram),
  ];
  return (await best(() => Array.from({ length: 10 }, () => calls.map((call) => call())))) / 10;
}

export async function* scaling(context) {
  const [model, seed, closure] = [modelOf(SMALL, 3), freshSeed(), between(0.2, 0.9)];
  const small = await withApi(context, timeCalls, { model, seed, closure });
  const large = await withApi(context, timeCalls, { model: { ...model, nodes: 10 * SMALL }, seed, closure });
  for (const [name, time] of Object.entries(small)) {
    // The browser's clock ticks in tenths of a millisecond.
    yield atMost(`${name}: 200,000 nodes against 20,000`, large[name] / Math.max(time, 0.1), "×", 20, {
      ours: ms(large[name]),
      theirs: ms(time),
    });
  }
  yield atMost(
    "The nine calls on theory, counts and histograms, together",
    await withApi(context, timeTheory, { model, seed }),
    " ms",
    16,
  );
}
