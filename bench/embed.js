import { loadFigures } from "../scripts/site/pages.js";

/** Runs in the page: the time from the last byte of the script to the figure's first drawing. */
function watchForReady() {
  globalThis.whenReady = new Promise((resolve, reject) => {
    const observer = new MutationObserver(([{ target }]) => {
      if (target.dataset.state === "error") reject(new Error(target.shadowRoot.textContent));
      if (target.dataset.state !== "ready") return;
      const script = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/embed.js"));
      resolve(performance.now() - script.responseEnd);
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
}

/** The iframe is the heaviest route: it fetches the script embed's one file, and a page around it. */
async function loadOnce(browser, site, name) {
  const page = await browser.newPage();
  await page.addInitScript(watchForReady);
  // Lets the browser finish closing the last page, which is no part of this one's time.
  await page.waitForTimeout(300);
  const earlier = site.requests.length;
  await page.goto(`${site.url}embed.html?name=${name}`);
  const milliseconds = await page.evaluate(() => globalThis.whenReady);
  await page.close();
  return { milliseconds, bytes: site.requests.slice(earlier).reduce((sum, { bytes }) => sum + bytes, 0) };
}

/** `byFigure` has each figure's median over loads with nothing cached, and `readyMilliseconds` the worst of those. */
export async function timeEmbed(browser, site, { names, repeats = 3 } = {}) {
  const byFigure = {};
  let gzippedBytes = 0;
  for (const name of names ?? (await loadFigures()).map((figure) => figure.name)) {
    const loads = [];
    while (loads.length < repeats) loads.push(await loadOnce(browser, site, name));
    byFigure[name] = loads.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b)[repeats >> 1];
    gzippedBytes = Math.max(gzippedBytes, ...loads.map(({ bytes }) => bytes));
  }
  return { gzippedBytes, readyMilliseconds: Math.max(...Object.values(byFigure)), byFigure };
}
