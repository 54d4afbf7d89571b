import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { load } from "../dist/homophily.js";
import { launchChromium } from "../scripts/browser.js";
import { figureNamed, settled, summaryOf } from "./support/figures.js";
import { serveSite } from "./support/server.js";

const reference = (name) => JSON.parse(readFileSync(new URL(`reference/${name}.json`, import.meta.url)));
const { growth, spread } = reference("model");
const networks = reference("networks");
const FIGURE_ONE = growth.slice(0, 5);
const USUAL = FIGURE_ONE[3];

let site;
let browser;
let page;
const errors = [];

before(async () => {
  [site, browser] = await Promise.all([serveSite(), launchChromium()]);
  page = await browser.newPage({ viewport: { width: 1000, height: 900 }, reducedMotion: "reduce" });
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`${site.url}paper.html`);
});

after(async () => {
  await browser.close();
  site.close();
});

function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

const rises = (values) => values.every((value, place) => !place || value > values[place - 1]);
const numberIn = (text) => Number.parseFloat(text.replaceAll(",", "")) / (text.includes("%") ? 100 : 1);
const open = (name) => figureNamed(page, `paper-${name}`);

/** The rows of the table that a figure shows, as text. */
async function rowsOf(figure) {
  const rows = (await settled(figure)).locator(".panels tbody tr");
  return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** The rows of each of a figure's data tables, as numbers by column name. */
async function dataOf(figure) {
  await (await settled(figure)).locator(".head button").click();
  await figure.locator(".menu").getByRole("button", { name: /table/i }).click();
  const tables = await figure
    .locator(".menu table")
    .evaluateAll((all) =>
      all.map(({ rows }) => [...rows].map((row) => [...row.cells].map((cell) => cell.textContent))),
    );
  await page.keyboard.press("Escape");
  return tables.map(([columns, ...rows]) =>
    rows.map((row) => ({
      at: numberIn(row[0]),
      ...Object.fromEntries(row.map((text, place) => [columns[place], numberIn(text)])),
    })),
  );
}

const at = (table, place) => table.find((row) => row.at === place);

async function press(figure, control, ...keys) {
  await figure.locator(`input[name=${control}]:is([type=range], :checked), select[name=${control}]`).focus();
  for (const key of keys) await page.keyboard.press(key);
  await settled(figure);
}

/** Clicks a slider at its left (0) or right (1) end. */
async function clickEnd(figure, control, end) {
  const slider = figure.locator(`input[name=${control}]`);
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: end ? width - 3 : 3, y: height / 2 } });
  await settled(figure);
}

const choose = (figure, name) => figure.getByRole("radio", { name, exact: true }).click();

describe("the equations", () => {
  const resultsOf = async (figure) =>
    (await (await settled(figure)).locator("math > :last-child").allTextContents()).map(Number);

  test("hold as they are written, and give the reference values", async () => {
    const figure = await open("equations");
    const { linkShareAA, linkShareBB, betaA, betaB, degreeShare } = USUAL.theory;
    const expected = [linkShareAA, linkShareBB, betaA, betaB, 1 + 1 / betaA, 1 + 1 / betaB, degreeShare];
    for (const [place, result] of (await resultsOf(figure)).entries()) near(result, expected[place], 0.0006);

    await press(figure, "h-majority", "PageDown", "PageDown");
    const workings = await figure.locator("math").evaluateAll((all) => {
      const textOf = (node) =>
        node.localName === "mfrac"
          ? [...node.children].map((part) => `(${part.textContent})`).join("/")
          : node.textContent;
      return all.map((math) => [...math.children].slice(2, -2).map(textOf).join(""));
    });
    const results = await resultsOf(figure);
    assert.equal(workings.length, 7);
    for (const [place, working] of workings.entries())
      near(Function(`return ${working.replaceAll("·", "*").replaceAll("−", "-")}`)(), results[place], 0.006);
  });

  test("give plain preferential attachment at 0.5, and no exponent where nobody is picked", async () => {
    const figure = await open("equations");
    await press(figure, "h-majority", "PageDown");
    await press(figure, "h-minority", "PageDown", "PageDown", "PageDown");
    assert.deepEqual((await resultsOf(figure)).slice(2, 6), [0.5, 0.5, 3, 3]);
    await clickEnd(figure, "h-minority", 0);
    await clickEnd(figure, "h-majority", 1);
    assert.match(await figure.locator("math").nth(4).textContent(), /=undefined$/);
  });

  test("read with scripts off", async () => {
    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(`${site.url}paper.html`);
    const formulas = await plain.locator("math:visible").allTextContents();
    assert.ok(formulas.includes("γa=1+1βa") && formulas.includes("xa=1+maa−mbb2"), String(formulas));
    await plain.close();
  });
});

describe("Figure 1", () => {
  test("every link crosses at h = 0, and none at h = 1", async () => {
    const figure = await open("networks");
    const first = await rowsOf(figure);
    assert.deepEqual([first[0][1], first[4][2]], ["0", "0"]);
    assert.equal((await dataOf(figure))[0].length, 100);
    await clickEnd(figure, "nodes", 0);
    assert.equal((await dataOf(figure))[0].length, 50);
    await press(figure, "minority", "End");
    const [, inside, across] = (await rowsOf(figure))[3].map(Number);
    near(across / (inside + across), 0.2, 0.1);
  });

  test("degrees grow with the slopes of the theory", async () => {
    const figure = await open("growth");
    const tables = await dataOf(figure);
    for (const [place, { theory }] of FIGURE_ONE.entries()) {
      for (const [group, beta] of Object.entries({ Orange: theory.betaA, Blue: theory.betaB })) {
        near(tables[5][place][group], beta, 0.0006);
        near(Math.log10(at(tables[place], 1)[group] / at(tables[place], 0.1)[group]), beta, 0.04);
      }
    }
    await clickEnd(figure, "nodes", 0);
    await press(figure, "minority", "End");
    assert.match(await summaryOf(figure), /of 500 nodes/);
    assert.deepEqual((await rowsOf(figure))[0], ["0", "0.5", "0.5"]);
  });

  test("degree distributions follow the exact law, with the reference shares", async () => {
    const figure = await open("degrees");
    const tables = await dataOf(figure);
    for (const [place, { simulated }] of FIGURE_ONE.entries()) {
      near(tables[5][place].Orange, simulated.degreeShare.mean, 0.012);
      near(tables[5][place].Blue, 1 - simulated.degreeShare.mean, 0.012);
      const five = at(tables[place], 5);
      for (const group of ["Orange", "Blue"]) near(five[group], five[`${group}, theory`], 0.02);
    }
    await clickEnd(figure, "minority", 1);
    await press(figure, "nodes", "ArrowLeft");
    for (const [, orange] of await rowsOf(figure)) near(numberIn(orange), 0.5, 0.02);
  });
});

test("Figure 2: fits meet the theory, and smaller minorities swing more", async () => {
  const figure = await open("exponents");
  const [minority] = await dataOf(figure);
  for (const { model, theory } of FIGURE_ONE.slice(2, 4)) {
    near(at(minority, model.hAA)["20%, theory"], 1 + 1 / theory.betaA, 0.006);
    near(at(minority, model.hAA)["20%, simulated"], 1 + 1 / theory.betaA, 0.05);
  }
  const curves = (table, h) => [5, 10, 20, 30, 40, 50].map((size) => at(table, h)[`${size}%, theory`]);
  assert.ok(rises(curves(minority, 0.2)) && rises(curves(minority, 0.8).reverse()));
  assert.deepEqual(new Set(curves(minority, 1)), new Set([3]));

  await press(figure, "nodes", "Home");
  await choose(figure, "Majority");
  const [majority] = await dataOf(figure);
  for (const gamma of curves(majority, 0.8)) near(gamma, 3, 0.1);
  assert.ok(rises(curves(majority, 0).reverse()));
});

describe("Figure 3", () => {
  test("the share of degree is proportional only at h = 0.5 and 1", async () => {
    const figure = await open("share");
    const [table] = await dataOf(figure);
    for (const { model, theory, simulated } of FIGURE_ONE) {
      near(at(table, model.hAA)["20%, theory"], theory.degreeShare, 0.0006);
      near(at(table, model.hAA)["20%, simulated"], simulated.degreeShare.mean, 0.01);
    }
    for (const row of table.filter((row) => row.at > 0.5 && row.at < 1)) assert.ok(row["20%, theory"] < 0.2);
    await clickEnd(figure, "runs", 0);
    await press(figure, "nodes", "Home");
    assert.notDeepEqual((await dataOf(figure))[0], table);
  });

  test("the two meanings of top cover very different numbers of nodes", async () => {
    const figure = await open("top");
    const [table] = await dataOf(figure);
    for (const { model, simulated } of FIGURE_ONE) {
      for (const [top, { mean, sd }] of Object.entries(simulated.topShare))
        near(at(table, Number(top))[`h = ${model.hAA}`], mean, 0.001 + 0.4 * sd);
    }
    assert.ok(rises([0.01, 0.1, 0.5].map((top) => at(table, top)["h = 0.8"])));
    assert.match(await summaryOf(figure), /covers 50,000 of the 500,000 nodes/);
    await press(figure, "meaning", "ArrowRight");
    const covered = numberIn((await summaryOf(figure)).match(/covers ([\d,]+)/)[1]);
    assert.ok(covered > 10 && covered < 100, String(covered));
    await choose(figure, "Nodes");
    assert.match(await summaryOf(figure), /covers 50,000/);
  });
});

test("Figure 4: the four paths meet the reference, and nothing crosses at h = 1", async () => {
  const paths = { aa: "Orange to orange", ab: "Orange to blue", ba: "Blue to orange", bb: "Blue to blue" };
  const figure = await open("spread");
  const [reach, time] = await dataOf(figure);
  for (const expected of spread.slice(0, 6)) {
    for (const [path, name] of Object.entries(paths)) {
      for (const [measure, table] of Object.entries({ reach, time })) {
        const [row, wanted] = [at(table, expected.model.hAA), expected[path][measure]];
        if (wanted) near(row[name], wanted.mean, 2 * (row[`${name}, high`] - row[`${name}, low`]));
        else assert.ok(Number.isNaN(row[name]), "a time is shown where nobody hears");
      }
    }
  }
  assert.ok(at(reach, 0)[paths.bb] > at(reach, 0.5)[paths.bb] && at(time, 0)[paths.bb] < at(time, 0.5)[paths.bb]);

  await press(figure, "runs", "Home");
  await choose(figure, "0.9 to 1");
  const [close] = await dataOf(figure);
  assert.ok(close.length > 10 && close.every((row) => row.at >= 0.9));
  const bandOf = (table) => at(table, 0.9)[`${paths.bb}, high`] - at(table, 0.9)[`${paths.bb}, low`];
  assert.ok(bandOf(close) > bandOf(reach));
});

test("the worked example gives 32, 25 and 34, in theory and in simulation", async () => {
  const figure = await open("thresholds");
  const summary = await summaryOf(figure);
  assert.match(summary, /threshold, 32, makes the top 10\.6% orange.*25 for orange and 34 for blue/);

  const { grow, theoryTopShare } = await load();
  const { model } = growth.find(({ model }) => model.mA === 10);
  near(theoryTopShare({ ...model, mA: Number(summary.match(/([\d.]+) links each/)[1]) }, 0.1), 0.2, 0.003);
  const network = grow({ ...model, nodes: 50_000 }, 1);
  const simulated = network.fairThresholds(0.1);
  network.free();
  for (const [key, value] of Object.entries({ overall: 32, minority: 25, majority: 34 }))
    near(simulated[key], value, 1);

  await press(figure, "h", "End");
  assert.match(await summaryOf(figure), /threshold, (\d+), makes the top 20% orange.*\1 for orange and \1 for blue/);
  await clickEnd(figure, "h", 0);
  const [, orange, blue] = (await summaryOf(figure)).match(/(\d+) for orange and (\d+) for blue/).map(Number);
  assert.ok(orange > blue);
});

describe("Figure 5", () => {
  test("both readings of homophily meet the reference", async () => {
    const figure = await open("estimates");
    const equal = await rowsOf(figure);
    await press(figure, "reading", "ArrowRight");
    const shared = await rowsOf(figure);
    for (const [place, { name, expected, published }] of networks.entries()) {
      const { hAA, hBB } = expected ?? published;
      const { h, activityRatio } = expected?.shared ?? {};
      assert.equal(equal[place][0], name);
      assert.deepEqual(
        equal[place].slice(2),
        [hAA, hBB].map((value) => value?.toFixed(2) ?? "does not fit"),
      );
      assert.deepEqual(
        shared[place].slice(2),
        [h, activityRatio].map((value) => value?.toFixed(2) ?? "–"),
      );
    }
    await choose(figure, "Equal activity");
    assert.match(await summaryOf(figure), /no h for APS citations or GitHub/);
  });

  test("the rank curve opens on APS, and says where it is a prediction alone", async () => {
    const figure = await figureNamed(page, "real");
    near(at((await dataOf(figure))[0], 0.1)["Real network"], networks[1].expected.topShare["0.1"], 0.0006);
    await press(figure, "network", "End");
    assert.match(await summaryOf(figure), /prediction alone/);
  });

  test("exponents are fitted from the reference degrees, where there are any", async () => {
    const { fitHistogram } = await load();
    const figure = await open("tails");
    const check = async (side) => {
      for (const [place, row] of (await rowsOf(figure)).entries()) {
        const { degreesA, degreesB } = networks[place];
        const fit = degreesA && fitHistogram({ degreesA, degreesB });
        assert.deepEqual(
          row.slice(1, 3),
          fit ? [String(fit[`cutoff${side}`]), fit[`gamma${side}`].toFixed(2)] : ["–", "–"],
        );
        near(Number(row[3]), 3, 0.8);
      }
    };
    await choose(figure, "Majority");
    await check("B");
    await press(figure, "group", "ArrowLeft");
    await check("A");
    // At h = 0, β is the other group's share of the nodes.
    const { nodesA, nodesB } = networks[0].counts;
    near(Number((await rowsOf(figure))[0][3]), 1 + (nodesA + nodesB) / nodesB, 0.006);
    assert.match(await summaryOf(figure), /DBLP and PussOKram.*prediction only/);
  });
});

test("Figure 6: β meets the reference, and rises with the minority’s activity", async () => {
  const figure = await open("beta");
  for (const [group, key] of Object.entries({ Majority: "betaB", Minority: "betaA" })) {
    await choose(figure, group);
    const [table] = await dataOf(figure);
    for (const { model, theory } of FIGURE_ONE) near(at(table, model.hAA)["20%, theory"], theory[key], 0.0006);
  }
  await press(figure, "m-minority", "ArrowRight", "ArrowRight");
  const { theory } = growth.find(({ model }) => model.mA === 4);
  near(at((await dataOf(figure))[0], 0.8)["20%, theory"], theory.betaA, 0.0006);
});

test("Figure 7: the maps meet the reference, and the majority’s homophily counts for more", async () => {
  const figure = await open("contours");
  const valueAt = (table, hAA, hBB) => at(table, hAA)[`Majority’s homophily: ${hBB}`];
  const [orange] = await dataOf(figure);
  const change = (from, to) => Math.abs(valueAt(orange, ...from) - valueAt(orange, ...to));
  assert.ok(change([0.5, 0], [0.5, 1]) > 2 * change([0, 0.5], [1, 0.5]));

  await clickEnd(figure, "minority", 1);
  await press(figure, "minority", ...Array(20).fill("ArrowLeft"));
  const { model, theory } = growth.find(({ model }) => model.hAA !== model.hBB);
  for (const [side, table] of (await dataOf(figure)).entries())
    near(valueAt(table, model.hAA, model.hBB), side ? theory.betaB : theory.betaA, 0.0006);
});

test("the differences from the paper", async () => {
  const figure = await open("differences");
  const rows = (await rowsOf(figure)).map((row) => row.slice(1).join(" "));
  const worst = [0.835, 0.79, 0.745, 0.71].map((h) => `≈0.8 ${h}`);
  assert.deepEqual(rows, ["20 32", "8% 5.5%", "14 25", "22 34", ...worst, "4 185", "0% 26.2%"]);
  assert.match(await summaryOf(figure), /20 selects 26% of all nodes/);
});

test("a link can’t ask for too much, and no extreme breaks a figure", async () => {
  const figure = await open("degrees");
  const set = (target, attributes) =>
    target.evaluate((element, all) => {
      for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
    }, attributes);
  await set(figure, { nodes: 1e7 });
  assert.match(await figure.getByRole("alert").textContent(), /nodes must be a whole number from 500 to 20000/);
  for (const name of ["degrees", "growth", "top", "thresholds", "contours"]) {
    const extreme = page.locator(`homophily-figure[name=paper-${name}]`);
    await set(extreme, { nodes: 500, runs: 1, minority: 0.02, m: 1, h: 0, top: 0.01, meaning: "levels" });
    assert.doesNotMatch(await summaryOf(extreme), /NaN|null|undefined|Infinity/);
    assert.equal(await extreme.getAttribute("data-state"), "ready");
  }
  assert.deepEqual(errors, []);
});
