// Times paper.html: all of its computing at once, and how soon each figure shows its first numbers.

async function withPage(browser, address, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  try {
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
    await page.goto(address);
    // Every figure starts below the first screen, so by now the engine has loaded and none has done any work.
    await page.waitForFunction(() => !document.querySelector("homophily-figure:not([data-state=ready])"));
    return await page.evaluate(measure);
  } finally {
    await page.close();
  }
}

/**
 * Runs in the page. Every figure's top edge is brought into view, so all compute and draw at once, without timing
 * the compositing of a window many screens tall.
 */
async function timeAllAtOnce() {
  const start = performance.now();
  for (const figure of document.querySelectorAll("homophily-figure"))
    figure.style.cssText = "position:fixed;top:calc(100vh - 2px);left:0;margin:0";
  while (document.querySelector("homophily-figure[data-busy]")) await new Promise((resume) => setTimeout(resume, 5));
  if (document.querySelector("[data-state=error]")) throw new Error("A figure failed.");
  return performance.now() - start;
}

/** Runs in the page. Bare axes don't count: a summary has a dash in it until there are runs to draw. */
async function timeFirstPictures() {
  const times = [];
  for (const figure of document.querySelectorAll("homophily-figure")) {
    const start = performance.now();
    figure.scrollIntoView({ block: "end" });
    const hasNumbers = () => /^[^–]+$/.test(figure.shadowRoot.querySelector(".summary").textContent);
    while (!hasNumbers() && figure.dataset.state !== "error") await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
    while (figure.matches("[data-busy], [data-moving]")) await new Promise(requestAnimationFrame);
  }
  return times;
}

export async function timePaper(browser, siteUrl) {
  const address = `${siteUrl}paper.html`;
  return {
    totalMilliseconds: await withPage(browser, address, timeAllAtOnce),
    slowestFirstPictureMilliseconds: Math.max(...(await withPage(browser, address, timeFirstPictures))),
  };
}
