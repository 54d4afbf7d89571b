// Bundled into a page: our layout, from the core build that figures use, beside ngraph's.
import createLayout from "ngraph.forcelayout";
import createGraph from "ngraph.graph";
import { loadCore } from "../www/engine/core.ts";

const STEPS = 200;

/** Both are better when lower, and they pull against each other: a heap has short links, and a scatter no crowds. */
function faults(positions, links) {
  const nodes = positions.length / 2;
  const distance = (a, b) =>
    Math.hypot(positions[2 * a] - positions[2 * b], positions[2 * a + 1] - positions[2 * b + 1]);
  const meanOf = (count, value) =>
    Array.from({ length: count }, (_, place) => value(place)).reduce((a, b) => a + b) / count;
  const anyPair = meanOf(nodes, (node) => distance(node, (node * 7919 + 13) % nodes));
  const cell = anyPair / Math.sqrt(nodes) / 2;
  const cells = new Set(
    Array.from(
      { length: nodes },
      (_, node) => `${Math.floor(positions[2 * node] / cell)} ${Math.floor(positions[2 * node + 1] / cell)}`,
    ),
  );
  return {
    linkLength: meanOf(links.length / 2, (link) => distance(links[2 * link], links[2 * link + 1])) / anyPair,
    hidden: 1 - cells.size / nodes,
  };
}

globalThis.compareLayouts = async ({ model, seed }) => {
  const { engine } = await loadCore();
  const network = engine.grow(model, seed);
  const [groups, links] = [network.groups(), network.links()];
  const timed = (steps, layOut) => {
    const start = performance.now();
    const positions = layOut();
    return { step: (performance.now() - start) / steps, ...faults(positions, links) };
  };
  const graph = createGraph();
  for (let end = 0; end < links.length; end += 2) graph.addLink(links[end], links[end + 1]);
  const layout = createLayout(graph);
  const steps = new engine.Picture(network).stepsNeeded();
  return {
    ours: timed(steps, () => engine.layOut(groups, links, new Float32Array(), 1, 0, steps)),
    theirs: timed(STEPS, () => {
      for (let step = 0; step < STEPS; step++) layout.step();
      return [...groups.keys()].flatMap((node) => [layout.getNodePosition(node).x, layout.getNodePosition(node).y]);
    }),
  };
};
