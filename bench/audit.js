// Times the audit page from files to verdict, and follows its memory over many loads.
// Alone: node bench/audit.js links.csv nodes.csv
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../scripts/browser.js";
import { serveSite } from "../tests/support/server.js";

const PATIENCE = { timeout: 600_000 };
/** A reader takes longer than this to find their files, and the page compiles its modules meanwhile. */
const ARRIVAL_MILLISECONDS = 1000;

async function openAudit(browser, siteUrl) {
  const page = await browser.newPage();
  await page.goto(`${siteUrl}audit.html`);
  await page.locator("#choose:enabled").waitFor();
  await page.waitForTimeout(ARRIVAL_MILLISECONDS);
  return page;
}

/** Times on the page's own clock, from the files' arrival to the frame that shows each state. */
async function audit(page, files) {
  await page.evaluate(() => {
    const earlier = document.querySelector("article");
    const shown = async (selector) => {
      while ([null, earlier].includes(document.querySelector(selector))) await new Promise(requestAnimationFrame);
      return performance.now();
    };
    const given = new Promise((resolve) =>
      addEventListener("change", () => resolve(performance.now()), { capture: true, once: true }),
    );
    const since = async (selector) => (await shown(selector)) - (await given);
    window.timings = undefined;
    Promise.all([since("article"), since("article[data-state=finished]")]).then((timings) => {
      window.timings = timings;
    });
  });
  await page.locator("#picker").setInputFiles(files);
  const outcome = await page.waitForFunction(
    () => window.timings ?? document.querySelector(".desk [role=alert], .trouble [role=alert]")?.textContent,
    undefined,
    { ...PATIENCE, polling: 100 },
  );
  const timings = await outcome.jsonValue();
  if (typeof timings === "string") throw new Error(`The audit gave no report: ${timings}`);
  return { firstVerdictMilliseconds: timings[0], finishedMilliseconds: timings[1] };
}

/** `files` are paths, and must give two groups with no further choice. */
export async function timeAudit(browser, siteUrl, files) {
  const page = await openAudit(browser, siteUrl);
  return audit(page, files).finally(() => page.close());
}

/** The resident memory of the browser's renderers, which takes in workers and WebAssembly. It needs `ps`. */
async function rendererBytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" }).match(/\d+/g);
  return 1024 * kilobytes.reduce((sum, size) => sum + Number(size), 0);
}

/** Audits `files` again and again in one page. Returns the bytes in use after each load. */
export async function memoryOverLoads(browser, siteUrl, files, loads = 20) {
  const page = await openAudit(browser, siteUrl);
  const bytes = [];
  for (let load = 0; load < loads; load++) {
    await audit(page, files);
    await page.requestGC();
    bytes.push(await rendererBytes(browser));
  }
  await page.close();
  return bytes;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const files = process.argv.slice(2);
  const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
  console.log(await timeAudit(browser, site.url, files));
  const bytes = await memoryOverLoads(browser, site.url, files);
  console.log(`MB after each load: ${bytes.map((size) => Math.round(size / 1e6)).join(" ")}`);
  await browser.close();
  site.close();
}
