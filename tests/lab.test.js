import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load } from "../dist/homophily.js";
import { settled, summaryOf } from "./support/figures.js";
import { figureIn, setAttributes, useHosts } from "./support/hosts.js";
import { saved } from "./support/menu.js";
import { numbersIn, pixelsOf, pressKeys, rowsOf, stateOf } from "./support/reading.js";

const hosts = useHosts();
const api = await load();
const lab = async (query = "") => figureIn(await hosts.open(`${hosts.site.url}lab.html?${query}`));
const MODEL = { nodes: 500, minorityFraction: 0.2, hAA: 0.8, hBB: 0.8, mA: 2, mB: 2 };
const shown = (share) => `${Number((100 * share).toFixed(1))}%`;
const hasTheory = async (figure) =>
  /Theory/.test(await (await settled(figure)).locator(".panel:visible").last().textContent());

test("one run's table is the API's measures of that very network, under each ranking", async () => {
  const figure = await lab("runs=1&seed=5");
  const network = api.grow(MODEL, 5);
  await figure.getByText("Ranking and measuring").click();
  for (const ranking of ["degree", "pagerank", "eigenvector", "betweenness", "closeness"]) {
    await figure.getByLabel("Rank by").selectOption(ranking);
    const now = (await rowsOf(figure)).map((row) => row[1].replace("−", "-"));
    assert.deepEqual(
      [now[0], now[1], now[3]],
      [
        shown(network.topShare(0.1, ranking)),
        shown(network.meanGap(ranking)),
        String(Number(network.gini(ranking).toFixed(2))),
      ],
    );
    assert.deepEqual(now.slice(5, 7), Object.values(network.perceivedShare()).map(shown));
  }
});

test("every view works under every rule, and theory is drawn only where it applies", async () => {
  const figure = await lab("nodes=200&runs=3&vary=minority");
  for (const variant of ["plain", "friends", "followers", "change"]) {
    await setAttributes(figure, { variant });
    for (const view of ["Network", "Ranks", "Degrees", "News", "Time", "Sweep"]) {
      await figure.getByRole("radio", { name: view }).click();
      const summary = await summaryOf(figure);
      if (variant === "followers" && view === "Time") {
        assert.match(await figure.getByRole("alert").textContent(), /no arrivals/);
        continue;
      }
      assert.match(summary, /^[^–]*Average of 3 networks\.$/, `${variant}, ${view}`);
      assert.equal(
        await hasTheory(figure),
        variant === "plain" && !["News", "Time"].includes(view),
        `${variant}, ${view}`,
      );
    }
  }
});

test("any parameter sweeps against any result", async () => {
  const figure = await lab("view=sweep&nodes=100&runs=2");
  const optionsOf = (label) =>
    figure
      .getByLabel(label, { exact: true })
      .locator("option")
      .evaluateAll((options) => options.map(({ value }) => value));
  const [varied, results] = [await optionsOf("Vary"), await optionsOf("Measure")];
  assert.ok(varied.length >= 15 && results.length >= 10);
  for (const [place, vary] of varied.entries()) {
    await setAttributes(figure, { vary, result: results[place % results.length] });
    assert.match(await summaryOf(figure), /^The result runs from [^–]+ to [^–]+\. Bands/, vary);
  }
});

test("a sweep's CSV holds the API's means and the theory", async () => {
  const figure = await lab("view=sweep&result=degreeShare&runs=5&seed=3");
  const lines = String(await saved(figure, "CSV"))
    .split("\r\n")
    .map((line) => line.split(","));
  const numberFor = (name) => Number(lines.find((line) => line.at(-3) === "0.8" && line.at(-2) === `"${name}"`).at(-1));
  const [{ degreeShare }] = await api.simulate({
    settings: [{ model: MODEL }],
    measures: ["degreeShare"],
    runs: 5,
    seed: 3,
  });
  assert.deepEqual([numberFor("Simulated"), numberFor("Theory")], [degreeShare.mean[0], api.theory(MODEL).degreeShare]);
});

test("a pinned setting stays for comparison, in the link too", async () => {
  const figure = await lab("runs=5");
  const before = (await rowsOf(figure)).map((row) => row[1]);
  await pressKeys(figure.getByRole("button", { name: "Pin this" }), "Enter");
  await pressKeys(figure.getByRole("slider").first(), "Home");
  const compared = await rowsOf(figure);
  assert.deepEqual(
    compared.map((row) => row.at(-1)),
    before,
  );
  assert.equal(compared[2][1], "50%");
  await figure.page().waitForURL(/h=0&.*pinned=h/);
  await figure.page().reload();
  assert.deepEqual(await rowsOf(figure), compared);
  await setAttributes(figure, { pinned: "h:7" });
  assert.match(await (await settled(figure)).getByRole("alert").textContent(), /pinned h must be a number from 0 to 1/);
});

test("every preset gives a working figure, and a real network's is its matched model", async () => {
  const figure = await lab("view=ranks&runs=2");
  const presets = figure.getByLabel("Presets");
  for (const label of (await presets.locator("option").allTextContents()).slice(1)) {
    await presets.selectOption({ label });
    assert.match(await summaryOf(figure), /^Orange people hold \d+%/, label);
    if (!label.includes("Copenhagen")) continue;
    const { h, hBlue, nodes } = await stateOf(figure);
    assert.deepEqual([h, hBlue, nodes], [0.678, 0.469, 787]);
  }
});

test("after a change of policy the top lags behind", async () => {
  const [ending, always, halfway] = numbersIn(
    await summaryOf(await lab("view=time&variant=change&nodes=5000&seed=16250")),
  );
  assert.ok(12 < ending && ending < always && always === 20 && halfway > 40, `${[ending, always, halfway]}`);
});

test("a large picture zooms and pans; above the limit there are numbers alone", async () => {
  const figure = await lab("nodes=5000&runs=1");
  const whole = await pixelsOf(figure);
  await figure.getByRole("button", { name: "Zoom in" }).click();
  const zoomed = await pixelsOf(figure);
  await pressKeys(figure.getByRole("application").first(), "Control+ArrowLeft");
  assert.equal(new Set([whole, zoomed, await pixelsOf(figure)]).size, 3);
  await pressKeys(figure.getByRole("application").first(), "-", "-");
  assert.equal(await pixelsOf(figure), whole);
  await setAttributes(figure, { nodes: 200_000 });
  assert.match(await summaryOf(figure), /hold 12%.*no picture above 100,000/);
  assert.equal(await figure.locator(".picture").isVisible(), false);
});

test("a huge size in a link waits for the reader", async () => {
  const figure = await lab("nodes=2000000&runs=1");
  assert.match(await summaryOf(figure), /about 4,000,000 links/);
  assert.equal(figure.page().workers().length, 0);
  await figure.getByRole("button", { name: "Compute it" }).click();
  assert.match(await summaryOf(figure), /hold 12%/);
});

test("nor can a sweep or a change of policy hide its size", async () => {
  const change = "variant=change&change-at=0&minority=0.001&later-minority=0.5&m-orange=50&m-blue=1&nodes=1900000";
  for (const query of [change, "view=sweep&vary=mBlue&nodes=3000000&m-orange=1&m-blue=1"]) {
    assert.match(await summaryOf(await lab(`${query}&name=ranking`)), /about \d\d,\d{3},\d{3} links/);
  }
});

test("the saved files are the network of the seed, and the writers load only then", async () => {
  const earlier = hosts.site.requests.length;
  const page = (await lab("nodes=300&runs=1&seed=9")).page();
  assert.ok(!hosts.site.requests.slice(earlier).some(({ url }) => url.includes("writer")));
  const file = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  };
  for (const files of [
    [await file("Links as CSV"), await file("People as CSV")],
    [await file("GraphML")],
    [await file("GEXF")],
  ]) {
    const network = (await api.readFiles(files)).network({ attribute: "group" });
    assert.deepEqual(network.counts(), api.grow({ ...MODEL, nodes: 300 }, 9).counts());
  }
});

test("a picture that is left in mid-layout stops, and is finished on coming back", async () => {
  const figure = await lab("nodes=100&runs=1");
  const layouts = await figure.evaluate(async (element) => {
    const { postMessage } = Worker.prototype;
    let calls = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.task === "layOut" && !calls++) element.setAttribute("view", "ranks");
      postMessage.call(this, message);
    };
    element.setAttribute("nodes", "10000");
    while (!calls || element.hasAttribute("data-busy")) await new Promise(requestAnimationFrame);
    const whileHidden = calls;
    element.setAttribute("view", "network");
    while (element.hasAttribute("data-busy")) await new Promise(requestAnimationFrame);
    return { whileHidden, after: calls - whileHidden };
  });
  assert.ok(layouts.whileHidden < layouts.after / 2, JSON.stringify(layouts));
  assert.ok(await figure.getByRole("application").first().isVisible());
});
