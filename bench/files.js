// Reading files, through the API and on the audit page.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { withApi } from "./api-page.js";
import { memoryOverLoads, timeAudit } from "./audit.js";
import { between, freshSeed, modelOf } from "./draws.js";
import { peer } from "./peers.js";
import { atMost, worstOf } from "./report.js";

/** Runs here and in the page. The links are shuffled, so that reading gets no help from their order. */
function namedLinks(api, model, seed) {
  const network = api.grow(model, seed);
  const ends = network.links();
  network.free();
  const name = (node) => `user_${Math.imul(node, 2654435761).toString(36).replace("-", "x")}`;
  const count = ends.length / 2;
  return Array.from({ length: count }, (_, line) => 2 * ((line * 1_000_003) % count))
    .map((end) => `${name(ends[end])} ${name(ends[end + 1])}\n`)
    .join("");
}

export async function* reading(context) {
  const job = `async (api, { model, seed }, best) => {
    const files = [{ name: "links.txt", bytes: new TextEncoder().encode((${namedLinks})(api, model, seed)) }];
    const milliseconds = await best(() => api.readFiles(files));
    const { nodes, links } = await api.readFiles(files);
    return { milliseconds, nodes, links };
  }`;
  for (const size of [1_000_000, 20_000]) {
    const dense = Math.round(Math.sqrt(size) / 5);
    const kinds = {
      sparse: modelOf(size / 4, 4),
      dense: modelOf(Math.round(size / dense) + dense, dense),
      "hub-heavy": modelOf(size / 2, 2, between(0.0005, 0.002), 0.001),
    };
    yield await worstOf(Object.entries(kinds), async ([kind, model]) => {
      const [seed, path] = [freshSeed(), join(context.folder, "links.txt")];
      writeFileSync(path, namedLinks(context.api, model, seed));
      const theirs = peer("read", { path });
      const ours = await withApi(context, job, { model, seed });
      if (ours.nodes !== theirs.nodes || ours.links !== theirs.links)
        throw new Error(`The counts differ: ${JSON.stringify({ ours, theirs })}`);
      return [
        `Read ${size.toLocaleString("en")} named links, ${kind}`,
        ours.milliseconds,
        "igraph",
        theirs.milliseconds,
        3,
      ];
    });
  }
}

/** The GitHub network where its files are at hand, and otherwise a grown one of the same size. */
function auditFiles({ api, folder }) {
  const real = ["github-edges.csv", "github-nodes.csv"].map((name) => join(root, "..", "shared", "data", name));
  if (real.every(existsSync)) return ["the GitHub network (289,003 links)", real];
  const network = api.grow(modelOf(37_700, 7.67), freshSeed());
  const grown = ["edges", "nodes"].map((format) => {
    writeFileSync(join(folder, `${format}.csv`), api.writeNetwork(network, format));
    return join(folder, `${format}.csv`);
  });
  return ["a grown network of 289,000 links", grown];
}

export async function* audit(context) {
  const [what, files] = auditFiles(context);
  const { firstVerdictMilliseconds, finishedMilliseconds } = await timeAudit(context.browser, context.site.url, files);
  yield atMost(`Audit of ${what}: drop to first verdict`, firstVerdictMilliseconds, " ms", 1000);
  yield atMost("The same, to the finished report", finishedMilliseconds, " ms");
  // The browser gives memory back only every dozen loads or so, which makes any measure but the peak swing.
  const bytes = await memoryOverLoads(context.browser, context.site.url, files);
  yield atMost(
    "Peak memory over twenty audits: the last ten against the first ten",
    Math.max(...bytes.slice(10)) / Math.max(...bytes.slice(0, 10)),
    "×",
    1.1,
  );
}
