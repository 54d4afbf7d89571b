// What holds for every page that is made of figures.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { settleAll } from "./support/figures.js";
import { useHosts } from "./support/hosts.js";

const hosts = useHosts();
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const heightsOf = (page) =>
  page
    .locator("homophily-figure")
    .evaluateAll((figures) => figures.map((figure) => `${figure.getAttribute("name")} ${figure.offsetHeight}`));

/** The figures whose panels and last slider don't fit a small phone's screen together. */
const slidersFarFromPanels = (page) =>
  page.locator("homophily-figure").evaluateAll((figures) =>
    figures
      .filter(({ shadowRoot }) => {
        const last = [...shadowRoot.querySelectorAll(".foot .slider")].at(-1)?.getBoundingClientRect();
        return last?.height && last.bottom - shadowRoot.querySelector(".panels").getBoundingClientRect().top > 640;
      })
      .map((figure) => figure.getAttribute("name")),
  );

/** Opens a page whose scripts are held back until `release` is called. */
async function openHeldBack(name, width) {
  const page = await hosts.browser.newPage({ reducedMotion: "reduce", viewport: { width, height: 800 } });
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await page.goto(`${hosts.site.url}${name}.html`, { waitUntil: "commit" });
  await page.locator("footer").waitFor();
  return { page, release };
}

for (const name of ["index", "paper", "lab"]) {
  for (const width of [320, 360, 1280]) {
    test(`${name} at ${width} px: text first, no shift, no sideways scroll, large targets, and accessible`, async () => {
      const { page, release } = await openHeldBack(name, width);
      await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
      const reserved = await heightsOf(page);
      release();
      await settleAll(page);
      if (width > 320) assert.deepEqual(await heightsOf(page), reserved);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.equal(await page.locator("homophily-figure:not([data-state=ready])").count(), 0);
      const small = await page
        .locator("button:visible, input:visible, select:visible, summary:visible")
        .evaluateAll((targets) =>
          targets
            .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
            .map((target) => target.outerHTML),
        );
      assert.deepEqual(small, []);

      if (width === 320) return;
      if (width === 360) assert.deepEqual(await slidersFarFromPanels(page), []);
      await page.addScriptTag({ path: AXE });
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate(() => globalThis.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
          [],
        );
      }
    });
  }

  test(`${name} reads without scripts or WebAssembly, and says what each figure would show`, async () => {
    const address = `${hosts.site.url}${name}.html`;
    const scriptless = await hosts.open(address, { javaScriptEnabled: false });
    const withoutWasm = await hosts.open(address, {
      beforeLoad: (page) => page.addInitScript(() => delete globalThis.WebAssembly),
    });
    await withoutWasm.locator("homophily-figure[data-state=error]").last().waitFor();
    for (const page of [scriptless, withoutWasm]) {
      const standIns = await page.locator(".stand-in:visible").allTextContents();
      assert.equal(standIns.length, await page.locator("homophily-figure").count());
      assert.ok(standIns.every((words) => words.length > 40));
      assert.ok((await page.locator("main").innerText()).length > 2000);
    }
  });
}

test("printing draws the figures that were never scrolled to", async () => {
  const page = await hosts.open(hosts.site.url);
  await page.locator("homophily-figure[name=mixing][data-state=ready]").waitFor();
  await page.pdf();
  assert.ok((await page.locator(".summary").allTextContents()).every((summary) => summary.length > 40));
});

test("the story has a title, a description, an icon and a preview picture", async () => {
  const page = await hosts.open(hosts.site.url);
  assert.equal(await page.title(), "Who makes it to the top?");
  assert.ok((await page.locator("meta[name=description]").getAttribute("content")).length > 50);
  const files = [
    await page.locator("link[rel=icon]").getAttribute("href"),
    await page.locator("meta[property='og:image']").getAttribute("content"),
  ];
  for (const file of files)
    assert.match((await fetch(hosts.site.url + file.split("/").at(-1))).headers.get("content-type"), /^image\//);
});
