// What people may have stored: seeds, links, embed codes and files. The crate's tests check the same seeds natively.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../dist/homophily.js";
import { figureIn, useHosts } from "./support/hosts.js";
import { saved } from "./support/menu.js";
import { fingerprint, peopleIn, pinned } from "./support/pinned.js";
import { stateOf } from "./support/reading.js";

const hosts = useHosts();

async function outputsOf(api, { networks, experiment }, fingerprintOf) {
  const outputs = networks.map(({ model, followers, seed }) => {
    const network = model ? api.grow(model, seed) : api.growFollowers(followers, seed);
    return {
      fingerprint: fingerprintOf([...network.groups(), ...network.links()]),
      spread: network.spread({ probability: 0.3, runs: 600, seed }),
      shuffledMean: network.shuffleTest(seed).heterophilicity.nullMean,
    };
  });
  const results = await api.simulate(experiment.plan);
  return { outputs, means: results.map((result) => experiment.plan.measures.map((measure) => result[measure].mean)) };
}

test("seeds give the pinned networks and results, in Node and in the browser", async () => {
  const expected = { outputs: pinned.networks.map(({ output }) => output), means: pinned.experiment.means };
  assert.deepEqual(await outputsOf(await load(), pinned, fingerprint), expected);
  const page = await hosts.open(`${hosts.site.url}icon.svg`);
  const inPage = `import("./homophily.js").then(async ({ load }) => (${outputsOf})(await load(), ${JSON.stringify(pinned)}, ${fingerprint}))`;
  assert.deepEqual(await page.evaluate(inPage), expected);
});

async function assertRestores(figure, { state, people }) {
  const restored = await stateOf(figure);
  assert.equal(await figure.getAttribute("data-state"), "ready");
  assert.deepEqual(Object.fromEntries(Object.keys(state).map((key) => [key, restored[key]])), state);
  if (people) assert.equal(peopleIn(await saved(figure, "CSV")), people);
}

test("pinned links open with their state and their people", async () => {
  const page = await hosts.open("about:blank");
  for (const stored of pinned.links) {
    await page.goto(hosts.site.url + stored.link);
    await assertRestores(await figureIn(page), stored);
  }
});

test("pinned embed codes do too", async () => {
  for (const stored of pinned.codes) {
    const page = await hosts.open(hosts.blog.publish(stored.code.replaceAll("https://HOST/", hosts.site.url)));
    await assertRestores(
      await figureIn(stored.code.startsWith("<iframe") ? page.frameLocator("iframe") : page),
      stored,
    );
  }
});

test("pinned exports read back as the network that was saved", async () => {
  const api = await load();
  for (const files of pinned.exports.files) {
    const data = await api.readFiles(files.map(({ name, text }) => ({ name, bytes: new TextEncoder().encode(text) })));
    assert.deepEqual(data.network({ attribute: "group" }).counts(), pinned.exports.counts);
  }
});
