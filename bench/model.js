// Growth, spread and rankings through the JavaScript API, beside NetworKit and igraph.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withApi } from "./api-page.js";
import { between, freshSeed, inWords, kindsOf } from "./draws.js";
import { peer } from "./peers.js";
import { atMost, worstOf } from "./report.js";

const largeM = () => Math.round(between(30, 80));

export async function* growth(context) {
  for (const [nodes, m] of [
    [1e6, 2],
    [1e6, 10],
    [1e5, largeM()],
    [1e5, Math.round(between(3, 9))],
    [1e5, 2],
    [5000, 10],
    [5000, 2],
  ]) {
    // One small network takes less time than a browser's clock can tell.
    const networks = Math.ceil(200_000 / (nodes * m));
    const theirs = peer("grow", { nodes, m, networks });
    const job = async (api, { model, seed, networks }, best) => [
      (await best(() => {
        for (let run = 0; run < networks; run++) api.grow(model, seed + run).free();
      })) / networks,
      globalThis.wasmMemory.buffer.byteLength,
    ];
    let mostBytes = 0;
    yield await worstOf(kindsOf(nodes, m), async (model) => {
      const [ours, bytes] = await withApi(context, job, { model, seed: freshSeed(), networks });
      mostBytes = Math.max(mostBytes, bytes);
      return [`Grow ${inWords(model)}`, ours, "NetworKit", theirs, 3];
    });
    if (nodes === 1e6) yield atMost("Its peak memory a link", mostBytes / (nodes * m), " bytes", 40);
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
  const job = (api, { model, seed, options }, best) =>
    best(
      (network) => network.spread({ ...options, seed }),
      () => api.grow(model, seed),
    );
  for (const [nodes, m, runs, times] of [
    [2000, 2, 2000, 100],
    [2000, 10, 2000, 20],
    [200_000, 4, 20, 3],
  ]) {
    yield await worstOf(kindsOf(nodes, m), async (model) => {
      const [seed, options] = [freshSeed(), { probability: 0.2, runs }];
      const { path, network } = forPeer(context, model, seed);
      network.free();
      const theirs = peer("spread", { path, nodes, ...options });
      const ours = await withApi(context, job, { model, seed, options });
      return [`${runs.toLocaleString("en")} spreads on ${inWords(model)}`, ours, "igraph", theirs, times];
    });
  }
}

function checkAgainstPeer(scores, path, what) {
  const theirs = new Float64Array(Uint8Array.from(readFileSync(`${path}.scores`)).buffer);
  const largest = theirs.reduce((a, b) => Math.max(a, b));
  if (scores.some((score, node) => !(Math.abs(score - theirs[node]) <= 1e-6 * largest)))
    throw new Error(`The scores differ from igraph's for ${JSON.stringify(what)}`);
}

export async function* rankings(context) {
  const job = (api, { model, seed, ranking }, best) =>
    best(
      (network) => network.scores(ranking),
      () => api.grow(model, seed),
    );
  for (const [ranking, nodes, m, times] of [
    ["pagerank", 1e6, 2, 3],
    ["pagerank", 1e4, 2, 3],
    ["pagerank", 1e4, largeM(), 3],
    ["betweenness", 5000, 2, 1],
    ["betweenness", 1000, largeM(), 1],
    ["closeness", 5000, 2, 3],
    ["eigenvector", 2e5, 2, 1],
    ["eigenvector", 2000, largeM(), 1],
  ]) {
    yield await worstOf(kindsOf(nodes, m), async (model) => {
      const seed = freshSeed();
      const { path, network } = forPeer(context, model, seed);
      const theirs = peer("rank", {
        path,
        nodes,
        ranking: ranking === "eigenvector" ? "eigenvector_centrality" : ranking,
      });
      checkAgainstPeer(network.scores(ranking), path, { ranking, model, seed });
      network.free();
      const ours = await withApi(context, job, { model, seed, ranking });
      return [`Rank by ${ranking}, ${inWords(model)}`, ours, "igraph", theirs, times];
    });
  }
}
