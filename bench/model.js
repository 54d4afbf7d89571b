// Growth, spread and rankings through the JavaScript API, beside NetworKit and igraph.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withApi } from "./api-page.js";
import { between, freshSeed, inWords, modelOf } from "./draws.js";
import { peer } from "./peers.js";
import { atMost, faster } from "./report.js";

export async function* growth(context) {
  const hard = (nodes, m) => [
    modelOf(nodes, m, between(0.0001, 0.01)),
    modelOf(nodes, m, undefined, between(0, 0.02)),
    modelOf(nodes, m, undefined, 1 - between(0.001, 0.02)),
  ];
  const sizes = [
    [1e6, 2, hard],
    [1e6, 10, hard],
    [1e5, Math.round(between(30, 80))],
    [5000, 2],
  ];
  for (const [nodes, m, more] of sizes) {
    // One small network takes less time than a browser's clock can tell.
    const networks = nodes < 1e5 ? 100 : 1;
    const theirs = peer("grow", { nodes, m, networks });
    for (const [place, model] of [modelOf(nodes, m), ...(more?.(nodes, m) ?? [])].entries()) {
      const job = async (api, { model, seed, networks }, best) => [
        (await best(() => {
          for (let run = 0; run < networks; run++) api.grow(model, seed + run).free();
        })) / networks,
        globalThis.wasmMemory.buffer.byteLength,
      ];
      const [ours, bytes] = await withApi(context, job, { model, seed: freshSeed(), networks });
      yield faster(`Grow ${inWords(model)}`, ours, "NetworKit", theirs, 3);
      if (more && !place) yield atMost("Its peak memory a link", bytes / (nodes * m), " bytes", 40);
    }
  }
}

/** Node grows the same links for a seed as the browser does. */
function forPeer({ api, folder }, model, seed) {
  const [path, network] = [join(folder, "links"), api.grow(model, seed)];
  writeFileSync(path, network.links());
  writeFileSync(`${path}.groups`, network.groups());
  return { path, network };
}

export async function* spread(context) {
  for (const [m, times] of [
    [2, 100],
    [10, 20],
  ]) {
    const [model, seed, options] = [modelOf(2000, m), freshSeed(), { probability: 0.2, runs: 2000 }];
    const job = (api, { model, seed, options }, best) =>
      best(
        (network) => network.spread({ ...options, seed }),
        () => api.grow(model, seed),
      );
    const theirs = peer("spread", { path: forPeer(context, model, seed).path, nodes: model.nodes, ...options });
    yield faster(
      `2,000 spreads on ${inWords(model)}`,
      await withApi(context, job, { model, seed, options }),
      "igraph",
      theirs,
      times,
    );
  }
}

export async function* rankings(context) {
  const cases = [
    ["pagerank", "pagerank", 1e6, 3],
    ["pagerank", "pagerank", 1e4, 3],
    ["betweenness", "betweenness", 5000, 1],
    ["closeness", "closeness", 5000, 3],
    ["eigenvector", "eigenvector_centrality", 2e5, 1],
  ];
  for (const [ranking, theirName, nodes, times] of cases) {
    const [model, seed] = [modelOf(nodes, 2), freshSeed()];
    const job = (api, { model, seed, ranking }, best) =>
      best(
        (network) => network.scores(ranking),
        () => api.grow(model, seed),
      );
    const { path, network } = forPeer(context, model, seed);
    const theirs = peer("rank", { path, nodes, ranking: theirName });
    const theirScores = new Float64Array(Uint8Array.from(readFileSync(`${path}.scores`)).buffer);
    const largest = theirScores.reduce((a, b) => Math.max(a, b));
    const differs = network
      .scores(ranking)
      .some((score, node) => !(Math.abs(score - theirScores[node]) <= 1e-6 * largest));
    if (differs) throw new Error(`${ranking} differs from igraph's for ${JSON.stringify({ model, seed })}`);
    network.free();
    yield faster(
      `Rank by ${ranking}, ${inWords(model)}`,
      await withApi(context, job, { model, seed, ranking }),
      "igraph",
      theirs,
      times,
    );
  }
}
