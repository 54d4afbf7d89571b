// The pages and embeds as a reader meets them.
import { settleAll, settled } from "../tests/support/figures.js";
import { freshSeed } from "./draws.js";
import { timeEmbed } from "./embed.js";
import { timePaper } from "./paper.js";
import { peer } from "./peers.js";
import { atMost, faster, ms } from "./report.js";

/**
 * Runs in the page: works a slider, or in a figure with none, its choices or its button for another draw. Each time is
 * the handling of one input plus the whole frame that shows it, painting included.
 */
async function workControl({ shadowRoot }, moves) {
  const [slider, radios] = [
    shadowRoot.querySelector(".foot .control:not([hidden]) input[type=range]"),
    [...shadowRoot.querySelectorAll(".foot input[type=radio]")],
  ];
  const button = shadowRoot.querySelector("button[name=seed]") ?? shadowRoot.querySelector(".actions button");
  let share = Math.random();
  const slide = () => {
    const [min, max] = [Number(slider.min), Number(slider.max)];
    share = (share + Math.max(0.02, slider.step / (max - min))) % 2;
    slider.value = min + (max - min) * Math.abs(1 - share);
    slider.dispatchEvent(new Event("input"));
  };
  const list = shadowRoot.querySelector(".foot select");
  const pick = (move) => {
    list.selectedIndex = move % list.length;
    list.dispatchEvent(new Event("change"));
  };
  const press = (move) => (radios[move % radios.length] ?? button)?.click();
  const act = slider ? slide : list ? pick : press;
  const times = [];
  const { port1, port2 } = new MessageChannel();
  while (times.length < moves) {
    const frameStart = new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    const start = performance.now();
    act(times.length);
    const handling = performance.now() - start;
    const begun = await frameStart;
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    times.push(handling + performance.now() - begun);
  }
  return times.sort((a, b) => a - b)[Math.floor(0.95 * moves)];
}

async function openPage({ browser, site }, address, slowdown = 1) {
  const page = await browser.newPage({ viewport: { width: 360, height: 800 }, deviceScaleFactor: 2 });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(site.url + address);
  await page.waitForFunction(() => !document.querySelector("homophily-figure:not([data-state=ready])"));
  return page;
}

/** Scrolls through a page and works each figure, on a fresh seed. */
async function workPage(context, address, slowdown) {
  const page = await openPage(context, address, slowdown);
  // Found first, since the first search loads the driver's own script into the page, in a long task.
  const figures = await page.locator("homophily-figure").all();
  await figures[0].evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => {
    globalThis.longest = { duration: 0 };
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        if (duration > globalThis.longest.duration) globalThis.longest = { duration, name: globalThis.inHand };
    }).observe({ type: "longtask" });
  });
  let slowest = { time: 0 };
  for (const figure of figures) {
    const name = address.split("?")[1] ?? (await figure.getAttribute("name"));
    await page.evaluate((inHand) => Object.assign(globalThis, { inHand }), name);
    await figure.evaluate((element, seed) => element.setAttribute("seed", seed), freshSeed());
    const time = await (await settled(figure)).evaluate(workControl, 100);
    if (process.env.VERBOSE) console.error(name, ms(time), await page.evaluate(() => globalThis.longest));
    if (time > slowest.time) slowest = { time, name };
    await settled(figure);
  }
  const longest = await page.evaluate(() => globalThis.longest);
  await page.close();
  return { slowest, longest };
}

export async function* frames(context) {
  const views = ["network", "ranks", "degrees", "news", "time", "sweep"];
  for (const [where, addresses, slowdown = 1] of [
    ["The story", ["index.html"]],
    ["The story, CPU slowed 4×", ["index.html"], 4],
    ["The paper", ["paper.html"]],
    ["The lab", views.map((view) => `lab.html?view=${view}`)],
    ["The lab, large", ["lab.html?nodes=20000", "lab.html?view=ranks&nodes=1000000"]],
  ]) {
    const worked = [];
    for (const address of addresses) worked.push(await workPage(context, address, slowdown));
    const [slowest] = worked.map((page) => page.slowest).sort((a, b) => b.time - a.time);
    const [longest] = worked.map((page) => page.longest).sort((a, b) => b.duration - a.duration);
    const hasGoal = slowdown === 1 || undefined;
    yield atMost(`${where}: input to picture, 95th percentile, worst figure`, slowest.time, " ms", hasGoal && 16, {
      ours: slowest.name,
    });
    // Browsers report only the tasks that pass 50 ms.
    const row = atMost(`${where}: longest task after start-up`, longest.duration, " ms", hasGoal && 50, {
      ours: longest.name,
    });
    yield longest.duration ? row : row.with(3, "under 50 ms");
  }
}

/** Runs in the page: zooms in step by step, and gives the median time from a turn of the wheel to its picture. */
async function zoomIn(box) {
  const times = [];
  while (times.length < 30) {
    await new Promise(requestAnimationFrame);
    const [start, { x, y, width, height }] = [performance.now(), box.getBoundingClientRect()];
    box.dispatchEvent(
      new WheelEvent("wheel", { ctrlKey: true, deltaY: -10, clientX: x + width / 2, clientY: y + height / 2 }),
    );
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

export async function* picture(context) {
  const page = await openPage(context, "lab.html?nodes=100000&runs=1");
  const start = performance.now();
  const figure = await settled(page.locator("homophily-figure"));
  yield atMost("The lab's picture of 100,000 nodes: to its finished layout", performance.now() - start, " ms");
  yield atMost(
    "The same: one step of zooming, median",
    await figure.getByRole("application").first().evaluate(zoomIn),
    " ms",
    100,
  );
  await page.close();
}

export async function* memory(context) {
  const page = await openPage(context, "embed.html?name=ranking");
  const session = await page.context().newCDPSession(page);
  const figure = await settled(page.locator("homophily-figure"));
  const bytesAfter = async (moves) => {
    await figure.evaluate(workControl, moves);
    await settled(figure);
    await page.requestGC();
    const { result: prototype } = await session.send("Runtime.evaluate", {
      expression: "WebAssembly.Memory.prototype",
    });
    const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: prototype.objectId });
    const functionDeclaration =
      "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }";
    const { result } = await session.send("Runtime.callFunctionOn", {
      objectId: objects.objectId,
      functionDeclaration,
    });
    return result.value + (await session.send("Runtime.getHeapUsage")).usedSize;
  };
  const [before, after] = [await bytesAfter(300), await bytesAfter(1000)];
  const [ours, theirs] = [after, before].map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`);
  yield atMost("The page's heap and WebAssembly memory after 1,000 more slider moves", after / before, "×", 1.1, {
    ours,
    theirs,
  });
  await page.close();
}

export async function* weight(context) {
  const earlier = context.site.requests.length;
  const page = await openPage(context, "index.html");
  await settleAll(page);
  await page.close();
  yield atMost(
    "The story to its end, gzipped",
    context.site.requests.slice(earlier).reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    " kB",
    190,
  );
  const { gzippedBytes, readyMilliseconds, byFigure } = await timeEmbed(context.browser, context.site);
  const slowest = Object.keys(byFigure).find((name) => byFigure[name] === readyMilliseconds);
  yield atMost("An embed, gzipped", gzippedBytes / 1000, " kB", 170);
  if (process.env.VERBOSE) console.error(byFigure);
  yield atMost("An embed, from its script's arrival to ready, worst figure", readyMilliseconds, " ms", 300, {
    ours: slowest,
  });
}

export async function* paper({ browser, site }) {
  const runs = [
    await timePaper(browser, site.url),
    await timePaper(browser, site.url),
    await timePaper(browser, site.url),
  ];
  const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[1];
  yield atMost("paper.html: all its computing, on two workers", median("totalMilliseconds"), " ms", 1500);
  yield faster(
    "The same, beside growing one network of 5,000 nodes",
    median("totalMilliseconds"),
    "netin",
    peer("netin", { nodes: 5000 }),
    1,
  );
  yield atMost(
    "paper.html: coming into view to first numbers, worst figure",
    median("slowestFirstPictureMilliseconds"),
    " ms",
    200,
  );
}
