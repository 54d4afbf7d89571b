import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../dist/homophily.js";
import { figureNamed, settleAll, settled, summaryOf } from "./support/figures.js";
import { useHosts } from "./support/hosts.js";
import { saved } from "./support/menu.js";
import { clickAlong, largestDot, numbersIn, pixelsOf, pressKeys, rowsOf, stateOf } from "./support/reading.js";

const hosts = useHosts();
const api = await load();
const reference = (name) => JSON.parse(readFileSync(new URL(`reference/${name}.json`, import.meta.url)));
const referenceAt = (h) =>
  reference("model").growth.find(({ model }) => model.hAA === h && model.hBB === h && model.mA === 2);
const modelOf = (h, nodes) => ({ nodes, minorityFraction: 0.2, hAA: h, hBB: h, mA: 2, mB: 2 });

async function story(name, options) {
  const page = await hosts.open(hosts.site.url, options);
  const figure = await figureNamed(page, name);
  return { page, figure, click: (label) => figure.getByRole("button", { name: label }).click() };
}

const assertNear = (value, expected, allowed) =>
  assert.ok(Math.abs(value - expected) <= allowed, `${value} is not within ${allowed} of ${expected}`);

test("guess: the answer is counted from the picture's people, beside many runs", async () => {
  const { figure, click } = await story("guess");
  assert.match(await summaryOf(figure), /^40 orange and 160 blue/);
  await clickAlong(figure.getByRole("slider"), 0.25);
  await pressKeys(figure.getByRole("slider"), "ArrowRight");
  await pressKeys(figure.getByRole("button", { name: "Show the answer" }), "Enter");
  const [guess, orange, top, fair, fewer, runs] = numbersIn(await summaryOf(figure));
  assert.deepEqual([guess, top, fair, runs], [6, 20, 4, 1000]);

  const counts = Array.from({ length: 2000 }, (_, seed) =>
    Math.round(20 * api.grow(modelOf(0.8, 200), seed).topShare(0.1)),
  ).sort((a, b) => a - b);
  const share = counts.filter((count) => count < 4).length / counts.length;
  assertNear(fewer / 100, share, 4.5 * Math.sqrt(share * (1 - share) * (1 / 1000 + 1 / 2000)) + 0.005);
  assert.equal(orange, counts[1000], "the opening draw is the median one");

  await pressKeys(figure.getByRole("application").first(), "ArrowRight");
  const people = [];
  while (people.length < 20) {
    people.push(await (await settled(figure)).locator(".picture .tip").textContent());
    await figure.page().keyboard.press("ArrowRight");
  }
  assert.equal(people.filter((person) => person.startsWith("Orange")).length, orange);
  await click("Another draw");
  assert.equal(numbersIn(await summaryOf(figure))[0], 6);
});

test("newcomer: picks by pointer and by keys are kept, and the well-connected gain more", async () => {
  const { page, figure, click } = await story("newcomer");
  const dot = await largestDot(figure, "blue");
  await page.mouse.click(dot.x, dot.y);
  assert.match(await summaryOf(figure), /^One more link/);
  await page.mouse.click(...Object.values(await largestDot(figure, "blue")));
  await page.mouse.move(0, 0);
  const picture = figure.getByRole("application");
  await pressKeys(picture, "Escape", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  const { picks } = await stateOf(await settled(figure));
  assert.ok(picks.length >= 2 && picks[0] !== picks[1], `picks: ${picks}`);
  await click("Let the rule run");
  const [people, leaders, trailers] = numbersIn(await summaryOf(figure));
  assert.ok(people === 120 && leaders > trailers);
  await click("Start again");
  assert.deepEqual((await stateOf(figure)).picks, []);
});

test("network: links flow out of the small group, into it, or not at all", async () => {
  const { figure } = await story("network");
  const flows = async () => (await rowsOf(figure)).map(([, links]) => Number(links));
  const [out, back] = await flows();
  assert.ok(out > back);
  assert.match(await summaryOf(figure), new RegExp(`blue group comes out ${out - back} picks ahead`));
  await pressKeys(figure.getByRole("slider"), "End");
  assert.deepEqual(await flows(), [0, 0]);
  await clickAlong(figure.getByRole("slider"), 0);
  const [fromOrange, fromBlue] = await flows();
  assert.ok(fromOrange <= 2 * 40 && fromBlue > 2 * 140);
  assert.match(await summaryOf(figure), /have 50% of all connections/);
});

test("network: a dot tells its links on hover, and follows a drag or the keys", async () => {
  const { page, figure } = await story("network", { reducedMotion: "no-preference" });
  const hub = await largestDot(figure, "blue");
  await page.mouse.move(hub.x, hub.y);
  const hovered = await (await settled(figure)).locator(".tip").textContent();
  assert.match(hovered, /^Blue, \d\d links$/);
  await page.mouse.down();
  await page.mouse.move(hub.x - 150, hub.y + 60, { steps: 5 });
  const dragged = await largestDot(figure, "blue");
  assertNear(dragged.x, hub.x - 150, 8);
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await pressKeys(figure.getByRole("application"), "ArrowRight");
  assert.equal(await (await settled(figure)).locator(".tip").textContent(), hovered);
  const before = await pixelsOf(figure);
  await pressKeys(figure.getByRole("application"), "Shift+ArrowLeft");
  assert.notEqual(await pixelsOf(figure), before);
});

test("network: growth is played, or skipped for a reader who wants no motion", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const { figure, click } = await story("network", { reducedMotion });
    const grown = await summaryOf(figure);
    await figure.evaluate((element) => {
      globalThis.moves = 0;
      new MutationObserver(() => globalThis.moves++).observe(element, { attributeFilter: ["data-moving"] });
    });
    await click("Watch it grow");
    assert.equal(await summaryOf(figure), grown);
    assert.equal((await figure.evaluate(() => globalThis.moves)) > 0, reducedMotion !== "reduce");
  }
});

test("ranking: the numbers follow the reference, and a typical run opens", async () => {
  const { figure } = await story("ranking");
  const slider = figure.getByRole("slider");
  const moves = [
    [0.8, () => {}],
    [1, () => pressKeys(slider, "End")],
    [0.5, () => clickAlong(slider, 0.5)],
    [0, () => pressKeys(slider, "Home")],
  ];
  for (const [h, move] of moves) {
    await move();
    const [orange, , fair, , share] = numbersIn(await summaryOf(figure));
    const { mean, sd } = referenceAt(h).simulated.topShare["0.1"];
    assertNear(share, 100 * mean, 0.5 + 450 * sd * Math.sqrt(1 / 100 + 1 / 300));
    assertNear(orange, 20 * mean, 1);
    assert.equal(fair, 4);
  }
  const { mean, sd } = referenceAt(0.8).simulated.topShare["0.1"];
  assertNear(api.grow(modelOf(0.8, 5000), (await stateOf(figure)).seed).topShare(0.1), mean, sd);
});

test("ranking: exact values show on focus and hover, on a canvas as sharp as the screen", async () => {
  const { figure } = await story("ranking", { deviceScaleFactor: 2.5 });
  const chart = figure.getByRole("application").last();
  await pressKeys(chart, ...Array(7).fill("ArrowRight"));
  const tip = await chart.locator(".tip").textContent();
  assert.match(tip, /: 10%/);
  assert.equal(numbersIn(tip).at(-1), Number((100 * referenceAt(0.8).theory.topShare["0.1"]).toPrecision(3)));
  const { width, height } = await chart.boundingBox();
  await chart.hover({ position: { x: width - 8, y: height / 2 } });
  assert.match(await chart.locator(".tip").textContent(), /: 100%.*Theory: 20%/);
  assertNear(
    await chart.locator("canvas").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width),
    2.5,
    0.002,
  );
});

test("ranking: the tops are named in words, and the chart writes out the sentence's shares", async () => {
  const { figure } = await story("ranking");
  const [, , , everyone, tenth] = numbersIn(await summaryOf(figure));
  const svg = String(await saved(figure, "SVG"));
  for (const words of ["top hundredth", "top tenth", "everyone", `${tenth}% orange`, `${everyone}% orange`])
    assert.match(svg, new RegExp(`>\\s*${words}\\s*<`));
});

test("ranking: a burst of slider moves ends on the last value's result", async () => {
  const { figure } = await story("ranking");
  await figure.getByRole("slider").evaluate(async (slider) => {
    for (let move = 0; move <= 80; move++) {
      slider.value = move === 80 ? 0.2 : ((37 * move) % 100) / 100;
      slider.dispatchEvent(new Event("input"));
      if (move % 3 === 0) await new Promise(requestAnimationFrame);
    }
  });
  const direct = await settled(
    (await hosts.open(`${hosts.site.url}embed.html?name=ranking&h=0.2`)).locator("homophily-figure"),
  );
  assert.equal(await summaryOf(figure), await summaryOf(direct));
});

test("map: the marker moves by drag and by keys, and reads the theory", async () => {
  const { page, figure } = await story("map");
  assert.deepEqual(numbersIn(await summaryOf(figure)), [
    20,
    Math.round(100 * referenceAt(0.8).theory.topShare["0.1"]),
    2.8,
  ]);
  const marker = await figure.locator(".marker").first().boundingBox();
  await page.mouse.move(marker.x + 22, marker.y + 22);
  await page.mouse.down();
  await page.mouse.move(0, marker.y + 22, { steps: 4 });
  await page.mouse.up();
  assert.equal(numbersIn(await summaryOf(figure))[1], Math.round(100 * referenceAt(0).theory.topShare["0.1"]));
  await pressKeys(figure.getByRole("application").first(), "ArrowRight", "ArrowUp");
  const { h, minority } = await stateOf(await settled(figure));
  assert.ok(h > 0 && minority > 0.2);
  await pressKeys(figure.getByRole("slider").last(), "End");
  assert.match(await summaryOf(figure), /50% of everyone and 50% of the top.*no difference/);
});

test("spread: news stays in its group when they are apart, and crosses when they aren't", async () => {
  const { page, figure, click } = await story("spread");
  assert.match(await summaryOf(figure), /ringed blue.* 1\d\d of 160 blue people and 0 of 40 orange/);
  assert.deepEqual(
    (await rowsOf(figure)).slice(1, 3).map((row) => row.slice(1)),
    [
      ["0%", "never"],
      ["0%", "never"],
    ],
  );
  await click("Start in orange");
  assert.match(await summaryOf(figure), /ringed orange.* 0 of 160 blue/);
  await pressKeys(figure.getByRole("application"), "ArrowRight", "Enter", "Escape");
  assert.match(await summaryOf(figure), /ringed blue/);
  await pressKeys(figure.getByRole("slider"), ...Array(20).fill("ArrowLeft"));
  await page.mouse.click(...Object.values(await largestDot(figure, "orange")));
  assert.match(await summaryOf(figure), /ringed orange.* 1\d\d of 160 blue/);

  const runs = Array.from(
    { length: 40 },
    (_, seed) => api.grow(modelOf(0.8, 2000), seed).spread({ probability: 0.7, runs: 100, seed }).bb.reach,
  );
  // A rumour dies at once about one time in twenty, which is nearly all of the variance.
  const error = Math.sqrt(0.05 * 0.95 * (1 / 1600 + 1 / 3200));
  assertNear(numbersIn((await rowsOf(figure))[3][1])[0] / 100, runs.reduce((a, b) => a + b) / 40, 4.5 * error + 0.005);
});

test("real: each network shows its published share, and the text's three examples hold", async () => {
  const { figure } = await story("real");
  const select = figure.getByRole("combobox");
  await pressKeys(select, "Home");
  const found = {};
  for (const { name, expected } of reference("networks")) {
    const summary = await summaryOf(figure);
    const [size, , observed, predicted] = numbersIn(summary);
    if (expected?.topShare) assert.equal(observed, Math.round(100 * expected.topShare["0.1"]), name);
    else assert.match(summary, /prediction alone/);
    found[name.split(" ")[0]] = { size, observed, predicted, summary };
    await pressKeys(select, "ArrowDown");
  }
  const { GitHub, Sexual, Copenhagen } = found;
  assert.ok(GitHub.predicted < GitHub.observed && GitHub.observed < GitHub.size && /a miss/.test(GitHub.summary));
  assert.ok(Sexual.observed > Sexual.size);
  const { hAA, hBB } = api.estimateHomophily(
    reference("networks").find(({ name }) => name.startsWith("Copenhagen")).counts,
  );
  assert.ok(hAA > 0.6 && hBB <= 0.5, "the women seek each other out, and the men don't");
  assert.ok(Copenhagen.observed > Copenhagen.size && /a match/.test(Copenhagen.summary));
  await select.selectOption("aps");
  assert.match(await summaryOf(figure), /1,853/);
});

test("fix: each remedy restores the share, and names its cost", async () => {
  const { figure } = await story("fix");
  const activity = api.activityForParity(modelOf(0.8, 5000), 0.1);
  assertNear(api.theoryTopShare({ ...modelOf(0.8, 5000), mA: activity }, 0.1), 0.2, 1e-9);
  assert.deepEqual(numbersIn(await summaryOf(figure)), [2, 20, 12]);
  await figure.getByLabel("Mix more").click();
  assert.deepEqual(numbersIn(await summaryOf(figure)), [4, 20, 15, 32]);
  await pressKeys(figure.getByLabel("Mix more"), "ArrowRight");
  assert.deepEqual(numbersIn(await summaryOf(figure)), [4, 20, Number(activity.toFixed(1)), 2]);
  await pressKeys(figure.getByLabel("Link more"), "ArrowRight");
  const [places, , orangeCut, blueCut] = numbersIn(await summaryOf(figure));
  assert.ok(places === 4 && orangeCut < blueCut);
});

test("mixing: Baesens' example opens, and follows recolouring and rewiring", async () => {
  const { page, figure } = await story("mixing");
  const connectance = 13 / 66;
  const ratio = (links, pairs, density = connectance) => `${Number((links / (pairs * density)).toFixed(2))}×`;
  assert.deepEqual(
    (await rowsOf(figure)).map((row) => row.at(-1)),
    [ratio(4, 6), ratio(7, 28), ratio(2, 32)],
  );
  await figure.getByLabel("Link or unlink").click();
  await pressKeys(
    figure.getByRole("application"),
    "ArrowRight",
    "Enter",
    "ArrowRight",
    "ArrowRight",
    "Enter",
    "Escape",
  );
  assert.equal((await rowsOf(figure))[0].at(-1), ratio(5, 6, 14 / 66));
  await figure.getByRole("radio", { name: "Recolour" }).click();
  for (let left = 4; left > 0; left--) {
    await page.mouse.click(...Object.values(await largestDot(figure, "orange")));
    assert.equal((await stateOf(figure)).orange.length, left - 1);
  }
  assert.match(await summaryOf(figure), /nothing to compare/);
});

test("figures off screen do no work", async () => {
  const { page } = await story("guess");
  await page.locator("homophily-figure[name=mixing][data-state=ready]").waitFor();
  assert.equal(await page.locator("homophily-figure[name=spread] .summary").textContent(), "");
  assert.equal(page.workers().length, 0);
});

test("a swipe over a picture scrolls the page, and a tap picks", async () => {
  const { page, figure } = await story("spread", {
    viewport: { width: 360, height: 800 },
    hasTouch: true,
    isMobile: true,
  });
  const dot = await largestDot(figure, "blue");
  const { starter } = await stateOf(figure);
  await page.touchscreen.tap(dot.x, dot.y);
  assert.notEqual((await stateOf(await settled(figure))).starter, starter);
  const before = await page.evaluate(() => scrollY);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...ys) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: ys.map((y) => ({ x: dot.x, y })) });
  await touch("touchStart", dot.y);
  for (let up = 15; up <= 120; up += 15) await touch("touchMove", dot.y - up);
  await touch("touchEnd");
  await page.waitForFunction((start) => scrollY > start + 50, before);
});

test("the whole story is at most 190 kB, all from its own host", async () => {
  const [earlier, addresses] = [hosts.site.requests.length, []];
  await settleAll(
    await hosts.open(hosts.site.url, {
      beforeLoad: (page) => page.on("request", (request) => addresses.push(request.url())),
    }),
  );
  const bytes = hosts.site.requests.slice(earlier).reduce((sum, request) => sum + request.bytes, 0);
  assert.ok(bytes <= 190_000, `${bytes} bytes`);
  assert.deepEqual(
    addresses.filter((address) => !address.replace(/^blob:/, "").startsWith(hosts.site.origin)),
    [],
  );
});
