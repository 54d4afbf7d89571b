import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { loadFigures } from "../scripts/site/pages.js";
import { settled } from "./support/figures.js";
import { figureIn, setAttributes, useHosts } from "./support/hosts.js";
import { press } from "./support/menu.js";

const hosts = useHosts();
const figures = await loadFigures();
const openGallery = (options) => hosts.open(`${hosts.site.url}gallery.html`, options);

test("every figure is listed, with the defaults and ranges that it really has", async () => {
  const page = await openGallery();
  assert.deepEqual(
    await page.locator("main h2").allTextContents(),
    figures.map(({ name }) => name),
  );
  for (const { name, params } of figures) {
    const rows = await page
      .locator(`section#${name} .attributes tbody tr`)
      .evaluateAll((all) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
    assert.equal(rows.length, Object.keys(params).length + 1);
    const figure = page.locator(`homophily-figure[name=${name}][data-state=ready]`);
    const defaults = Object.fromEntries(await figure.evaluate(({ attributeList }) => attributeList));
    for (const [attribute, meaning, allowed, initial] of rows.reverse()) {
      assert.ok(meaning);
      if (attribute !== "controls") assert.equal(initial, defaults[attribute] || "empty");
      await setAttributes(page.locator(`homophily-figure[name=${name}]`), { [attribute]: "?" });
      const refusal = await page.locator(`section#${name} [role=alert]`).first().textContent();
      assert.equal(refusal, `${attribute} must be ${allowed}, but is “?”.`);
    }
  }
});

test("a preview does no work until it is scrolled to", async () => {
  const page = await openGallery();
  await figureIn(page);
  const preview = page.locator("homophily-figure[name=real]");
  assert.equal(await preview.locator(".summary").textContent(), "");
  await page.getByRole("navigation", { name: "Figures" }).locator('[href="#real"]').click();
  assert.match(await (await settled(preview)).locator(".summary").textContent(), /\d+%/);
});

test("it fits a phone and is accessible, with a menu open", async () => {
  const page = await openGallery({ viewport: { width: 360, height: 800 } });
  await press(await figureIn(page), "Iframe code");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
});
