import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../dist/homophily.js";
import { settleAll, settled, summaryOf } from "./support/figures.js";
import { figureIn, scriptTag, setAttributes, useHosts } from "./support/hosts.js";

// Each module may have 128 MB, so that running out of memory is real and cheap.
const hosts = useHosts(["--js-flags=--wasm-max-mem-pages=2048"]);

const planFor = (nodes, runs) => ({
  settings: [0.2, 0.8].map((h) => ({
    model: { nodes, minorityFraction: 0.2, hAA: h, hBB: h, mA: 2, mB: 2 },
    tops: [0.01, 0.1],
  })),
  measures: ["topShare", "degrees"],
  runs,
  seed: 7,
});

/** Runs in the page: claims eight cores, and keeps count of modules and workers. */
function spy() {
  const seen = { compiled: 0, memories: [], workers: 0, alive: 0 };
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 });
  const { compile, instantiate } = WebAssembly;
  WebAssembly.compile = (bytes) => {
    seen.compiled++;
    return compile(bytes);
  };
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    seen.memories.push(instance.exports.memory);
    return instance;
  };
  globalThis.Worker = class extends Worker {
    constructor(address) {
      super(address);
      seen.workers++;
      seen.alive++;
    }
    // Without its task's data, a worker dies of an uncaught error.
    postMessage(message) {
      super.postMessage(seen.fate === "throws" && message.task ? null : message);
      if (seen.fate === "vanishes" && message.task) super.terminate();
    }
    terminate() {
      seen.alive--;
      super.terminate();
    }
  };
  globalThis.seen = seen;
}
const spied = { beforeLoad: (page) => page.addInitScript(spy) };

async function pageWithApi() {
  const page = await hosts.open(`${hosts.site.url}icon.svg`, spied);
  await page.evaluate(async (address) => {
    globalThis.api = await (await import(address)).load();
  }, `${hosts.site.url}homophily.js`);
  return page;
}
const simulate = (page, plan, options) => page.evaluate((args) => api.simulate(...args), [plan, options]);

test("1, 2 and 8 workers give the same numbers as none", async () => {
  const plan = planFor(2000, 150);
  const withNone = await (await load()).simulate(plan);
  assert.notDeepEqual(withNone[0].topShare, withNone[1].topShare);
  const page = await pageWithApi();
  for (const workers of [1, 2, 8]) {
    assert.deepEqual(await simulate(page, plan, { workers }), withNone);
    assert.equal(await page.evaluate("seen.workers"), workers);
  }
});

test("cancelling rejects, reports no more progress, and leaves the pool free", async () => {
  const page = await pageWithApi();
  const outcome = await page.evaluate(
    async ([endless, short]) => {
      const cancel = new AbortController();
      let reports = 0;
      const onProgress = () => {
        reports++;
        cancel.abort();
      };
      const { name } = await api.simulate(endless, { signal: cancel.signal, onProgress }).catch((error) => error);
      const [{ runs }] = await api.simulate(short);
      return { name, reports, runs };
    },
    [planFor(100_000, 10_000), planFor(500, 20)],
  );
  assert.deepEqual(outcome, { name: "AbortError", reports: 1, runs: 20 });
});

test("a worker that runs out of memory gives a message, and is replaced", async () => {
  const page = await pageWithApi();
  await assert.rejects(simulate(page, planFor(20_000_000, 1), { workers: 1 }), /lack of memory/);
  assert.equal(await page.evaluate("seen.alive"), 0);
  assert.deepEqual(await simulate(page, planFor(500, 20)), await (await load()).simulate(planFor(500, 20)));
});

for (const fate of ["throws", "vanishes"])
  test(`a worker that ${fate} gives a message in the figure, and the next change works`, async () => {
    const page = await hosts.post('<homophily-figure name="ranking"></homophily-figure>', spied);
    const figure = await figureIn(page);
    const summary = await summaryOf(figure);
    await page.evaluate(`seen.fate = "${fate}"`);
    await setAttributes(figure, { h: "0.3" });
    assert.match(await (await settled(figure)).getByRole("alert").textContent(), /The computation stopped/);
    await page.evaluate("delete seen.fate");
    await figure.getByRole("slider").fill("0.8");
    assert.equal(await summaryOf(figure), summary);
    assert.equal(await figure.getAttribute("data-state"), "ready");
  });

test("twenty figures, each with its script tag, share one module and one pool", async () => {
  const code = (_, seed) =>
    `${scriptTag(hosts.site.url)}<homophily-figure name="ranking" seed="${seed}"></homophily-figure>`;
  const page = await hosts.post(Array.from({ length: 20 }, code).join(""), spied);
  await settleAll(page);
  assert.equal(await page.locator("[data-state=ready]").count(), 20);
  assert.deepEqual(await page.evaluate("[seen.compiled, seen.memories.length, seen.workers]"), [1, 1, 8]);
});

test("removing figures frees their memory, even in the middle of their work", async () => {
  const page = await hosts.post("", spied);
  const addAndRemove = (rounds) =>
    page.evaluate(async (count) => {
      globalThis.removed ??= [];
      for (let round = 0; round < count; round++) {
        for (const name of ["ranking", "spread"]) {
          const figure = document.createElement("homophily-figure");
          figure.setAttribute("name", name);
          document.body.append(figure);
          while (figure.dataset.state !== "ready") await new Promise(requestAnimationFrame);
          figure.remove();
          removed.push(new WeakRef(figure));
        }
      }
      return seen.memories[0].buffer.byteLength;
    }, rounds);
  const warmedUp = await addAndRemove(10);
  assert.equal(await addAndRemove(40), warmedUp);
  // A cancelled batch holds on to its figure until its worker has answered.
  for (let tries = 0; tries < 20 && (await page.evaluate("removed.some((figure) => figure.deref())")); tries++) {
    await page.waitForTimeout(100);
    await page.requestGC();
  }
  assert.equal(await page.evaluate("removed.findIndex((figure) => figure.deref())"), -1);
});
