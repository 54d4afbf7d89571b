import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../dist/homophily.js";

const api = await load();
const reference = (name) => JSON.parse(readFileSync(new URL(`reference/${name}.json`, import.meta.url)));
const MODEL = { nodes: 500, minorityFraction: 0.2, hAA: 0.8, hBB: 0.8, mA: 2, mB: 2 };

test("theory holds to nine decimals", () => {
  for (const { model, theory } of reference("model").growth) {
    const { topShare, ...rest } = theory;
    for (const [name, value] of Object.entries(rest)) assert.ok(Math.abs(api.theory(model)[name] - value) < 1e-9, name);
    for (const [top, share] of Object.entries(topShare))
      assert.ok(Math.abs(api.theoryTopShare(model, Number(top)) - share) < 1e-9);
  }
  assert.deepEqual(api.fairThresholds({ ...MODEL, mA: 10, mB: 10 }, 0.1), { overall: 32, minority: 25, majority: 34 });
});

test("the published networks give their expected values", () => {
  const assertClose = (ours, expected, where) => {
    if (expected === null || typeof expected === "boolean") assert.equal(ours, expected, where);
    else if (typeof expected === "number") assert.ok(Math.abs(ours - expected) < 6e-6, `${where}: ${ours}`);
    else for (const key of Object.keys(expected)) assertClose(ours[key], expected[key], `${where}, ${key}`);
  };
  for (const { name, counts, degreesA, degreesB, expected } of reference("networks").filter(
    (network) => network.counts,
  )) {
    const ranks = degreesA && api.rankHistogram({ degreesA, degreesB }, [0.01, 0.1, 0.5]);
    const topShare =
      ranks && Object.fromEntries([0.01, 0.1, 0.5].map((top, place) => [top, ranks.shareOfNodes[place]]));
    const { perceivedShare, ...fromSummaries } = expected;
    assertClose(
      {
        ...api.estimateHomophily(counts),
        ...api.mixingOf(counts),
        topShare,
        top10PercentOfLevels: ranks?.shareOfLevels[1],
      },
      fromSummaries,
      name,
    );
  }
});

test("bad parameters are named with their range, and the next call works", () => {
  const network = api.grow(MODEL, 1);
  const { hAA, ...withoutH } = MODEL;
  const plan = { settings: [{ model: MODEL }], measures: ["gini"], runs: 1, seed: 1 };
  const cases = [
    [() => api.grow({ ...MODEL, hAA: 1.2 }, 1), /^hAA must be a number from 0 to 1, but is 1.2$/],
    [() => api.grow({ ...MODEL, hBB: Number.NaN }, 1), /^hBB must be a number from 0 to 1, but is NaN$/],
    [
      () => api.grow({ ...MODEL, nodes: "500" }, 1),
      /^nodes must be a whole number from 2 to 20000000, but is the text "500"$/,
    ],
    [() => api.grow({ ...MODEL, nodes: 10.5 }, 1), /^nodes must be a whole number.*10.5$/],
    [() => api.grow({ ...MODEL, nodes: 1e9 }, 1), /^nodes must be.*20000000/],
    [() => api.grow({ ...MODEL, nodes: 1e7, mB: 20 }, 1), /at most 50000000 links/],
    [() => api.grow({ ...MODEL, mA: null }, 1), /^mA must be a number from 1 to 10000, but is null$/],
    [() => api.grow(withoutH, 1), /^hAA is missing: it must be a number from 0 to 1$/],
    [() => api.grow({ ...withoutH, haa: hAA }, 1), /^haa is not an option.*hAA \(a number from 0 to 1\)/],
    [() => api.grow(undefined, 1), /^model must be an object with nodes/],
    [() => api.grow(MODEL), /^seed is missing/],
    [() => api.grow(MODEL, -1), /^seed must be a whole number from 0 to 4294967295, but is -1$/],
    [() => api.theory({ ...MODEL, closure: 0.5 }), /closure 0/],
    [() => api.theoryTopShare(MODEL, 10), /^top must be a number from .* to 1, but is 10$/],
    [() => api.estimateHomophily({ ...network.counts(), linksAB: -1 }), /^linksAB must be/],
    [() => api.growFollowers({ ...MODEL, links: 10 }, 1), /^mA is not an option/],
    [() => api.networkOf([0, 1], [0, 2]), /a link's end must be a node below 2, but is 2/],
    [() => api.networkOf([0, 2], [0, 1]), /^groups must be/],
    [() => network.topShare("0.1"), /^top must be.*the text "0.1"$/],
    [() => network.scores("pagerenk"), /^ranking.*pagerenk.*degree.*pagerank/],
    [() => network.scores(3), /^ranking/],
    [
      () => network.spread({ probability: 2, runs: 1, seed: 1 }),
      /^probability must be a number from 0 to 1, but is 2$/,
    ],
    [() => network.spread({ probability: 0.2, run: 1, seed: 1 }), /^run is not an option.*runs/],
  ];
  for (const [call, message] of cases) {
    assert.throws(
      call,
      (error) => (error instanceof Error && message.test(error.message)) || assert.fail(`${call}: ${error.message}`),
    );
    assert.deepEqual(api.grow(MODEL, 1).links(), network.links());
    assert.equal(typeof network.topShare(0.1), "number");
  }
  return Promise.all([
    assert.rejects(api.simulate({ ...plan, runs: 0 }), /runs must be a whole number from 1/),
    assert.rejects(api.simulate({ ...plan, measures: ["jini"] }), /jini.*gini/),
    assert.rejects(api.simulate({ ...plan, settings: [{ model: withoutH }] }), /hAA is missing/),
    assert.rejects(api.simulate({ ...plan, settings: [{ model: MODEL, top: [0.1] }] }), /top is not an option/),
  ]);
});

test("one group, no links or a group of one give plain data with null, never NaN", () => {
  const networks = [
    api.grow({ ...MODEL, minorityFraction: 0 }, 1),
    api.grow({ ...MODEL, minorityFraction: 1, hAA: 0 }, 1),
    api.grow({ ...MODEL, minorityFraction: 0.002, hAA: 1, hBB: 1 }, 1),
    api.networkOf([1, 0, 0], []),
    api.networkOf([1, 0], [0, 1], true),
    api.networkOf([], []),
  ];
  for (const network of networks) {
    const byRanking = ["degree", "pagerank", "betweenness", "closeness", "eigenvector"].map((by) => [
      [...network.scores(by)],
      [...network.fairRanking(by)],
      network.topShare(0.1, by),
      network.gini(by),
      network.meanGap(by),
      network.fairThresholds(0.1, by),
    ]);
    const results = [
      byRanking,
      network.counts(),
      network.mixing(),
      network.shuffleTest(1),
      network.fitExponents(),
      network.perceivedShare(),
      network.spread({ probability: 0.5, runs: 20, seed: 1 }),
      api.estimateHomophily(network.counts()),
    ];
    assert.deepEqual(JSON.parse(JSON.stringify(results)), results);
  }
  assert.equal(networks[0].mixing().heterophilicity, null);
  assert.equal(api.theory({ ...MODEL, hAA: 1, hBB: 0 }).gammaB, null);
});

test("simulate, on the pages' build, grows the very networks that grow does", async () => {
  const kinds = [MODEL, { ...MODEL, minorityFraction: 0.02, hAA: 0.002, hBB: 0.002 }];
  const models = kinds.flatMap((kind) => Array.from({ length: 11 }, (_, m) => ({ ...kind, mA: m + 1, mB: m + 1 })));
  const results = await api.simulate({
    settings: models.map((model) => ({ model })),
    measures: ["gini"],
    runs: 1,
    seed: 9,
  });
  assert.deepEqual(
    results.map(({ gini }) => gini.mean[0]),
    models.map((model) => api.grow(model, 9).gini()),
  );
});

test("ten million nodes grow and rank", () => {
  const model = { ...MODEL, nodes: 10_000_000 };
  const network = api.grow(model, 1);
  // At 5,000 nodes the reference's standard deviation is 0.011, and it falls as one over the root of the size.
  assert.ok(
    Math.abs(network.topShare(0.1) - api.theoryTopShare(model, 0.1)) < 4.5 * 0.01124 * Math.sqrt(5000 / model.nodes),
  );
  network.free();
});
