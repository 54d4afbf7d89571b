import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { summaryOf } from "./support/figures.js";
import { figureIn, useHosts } from "./support/hosts.js";
import { copied, saved } from "./support/menu.js";
import { dist } from "./support/server.js";

const hosts = useHosts();
const stick = mkdtempSync(join(tmpdir(), "homophily "));
const file = join(stick, "a copy.html");
after(() => rmSync(stick, { recursive: true }));

let downloaded;
async function download() {
  const page = await hosts.open(hosts.site.url);
  const [saving] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "as one file" }).click(),
  ]);
  await saving.saveAs(file);
}

/** Opens the file that the site offers, alone in a folder. `troubles` gathers other requests and console errors. */
async function openOffline(query = "") {
  downloaded ??= download();
  await downloaded;
  const [address, troubles] = [pathToFileURL(file).href, []];
  const beforeLoad = (page) => {
    page.on(
      "request",
      (request) =>
        request.url().startsWith(address) || /^(blob|data):/.test(request.url()) || troubles.push(request.url()),
    );
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  };
  return { page: await hosts.open(address + query, { offline: true, beforeLoad }), troubles };
}

const pages = readdirSync(dist).flatMap((name) => name.match(/^(?!offline|embed)(\w+)\.html$/)?.[1] ?? []);
for (const name of pages) {
  test(`the file holds the ${name} page, and needs nothing else`, async () => {
    const online = await hosts.open(`${hosts.site.url}${name}.html`);
    const { page, troubles } = await openOffline("?page=unknown");
    await page.locator(`nav.site [href="?page=${name}"]`).click();
    await page.waitForURL(new RegExp(`page=${name}`));
    assert.equal(await page.title(), await online.title());
    assert.equal(await page.evaluate(() => `${document.compatMode} ${document.documentElement.lang}`), "CSS1Compat en");
    const headings = (one) => one.locator("h1, h2").allTextContents();
    assert.deepEqual(await headings(page), await headings(online));
    if (await online.locator("homophily-figure").count())
      assert.equal(await summaryOf(await figureIn(page)), await summaryOf(await figureIn(online)));
    const links = await page.locator("a[href]").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    assert.deepEqual(
      links.filter((link) => !/^(\?page=|#|https:|file:|blob:|data:)/.test(link)),
      [],
    );
    assert.deepEqual(troubles, []);
  });
}

test("its links keep the reader's state, and its figures save", async () => {
  const { page, troubles } = await openOffline("?page=embed&name=ranking&h=0.5");
  const figure = await figureIn(page);
  await figure.getByRole("slider").press("ArrowRight");
  await page.waitForURL(/page=embed&name=ranking&h=0\.51/);
  assert.equal(await copied(figure, "Link"), page.url());
  assert.equal(String((await saved(figure, "PNG")).subarray(1, 4)), "PNG");
  assert.ok(!String(await saved(figure, "SVG")).includes("a%20copy"), "A picture must not give away the file's path");
  assert.deepEqual(troubles, []);
});

test("its audit reports on the sample as the site's does", async () => {
  const reportIn = async (page) => {
    await page.getByRole("button", { name: "Try a sample" }).click();
    await page.locator("article[data-state=finished]").waitFor();
    return page.locator("#report table").first().textContent();
  };
  const { page, troubles } = await openOffline("?page=audit");
  const report = await reportIn(page);
  assert.match(report, /\d/);
  assert.equal(report, await reportIn(await hosts.open(`${hosts.site.url}audit.html`)));
  assert.deepEqual(troubles, []);
});
