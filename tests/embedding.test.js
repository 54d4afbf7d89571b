import assert from "node:assert/strict";
import { test } from "node:test";
import { timeEmbed } from "../bench/embed.js";
import { load } from "../dist/homophily.js";
import { loadFigures } from "../scripts/site/pages.js";
import { settled, summaryOf } from "./support/figures.js";
import { documented, figureIn, scriptTag, setAttributes, useHosts } from "./support/hosts.js";
import { copied, press } from "./support/menu.js";

const hosts = useHosts();
const MARKUP = `"'><img src=x onerror="document.title='ran'">`;
const element = (attributes) => `<homophily-figure ${attributes}></homophily-figure>`;
const alone = (query, options) => hosts.open(`${hosts.site.url}embed.html?${query}`, options);
const stateOf = (figure) => figure.evaluate(({ state }) => state);
const alertOf = async (figure) => (await settled(figure)).getByRole("alert").textContent();

test("the documented code works, and its attributes are live", async () => {
  const figure = await figureIn(await hosts.open(hosts.blog.publish(documented("<homophily-figure", hosts.site.url))));
  const before = await summaryOf(figure);
  await setAttributes(figure, { h: "0.2" });
  assert.notEqual(await summaryOf(figure), before);
  assert.equal(await figure.getByRole("slider").inputValue(), "0.2");
  await setAttributes(figure, { name: "map" });
  assert.deepEqual(await stateOf(await settled(figure)), { name: "map", h: 0.2, minority: 0.2 });
});

test("`controls` chooses the controls", async () => {
  const figure = await figureIn(await hosts.post(element('name="ranking"')));
  const shown = () => figure.locator(".foot [name]").evaluateAll((controls) => controls.map(({ name }) => name));
  const cases = { none: [], minority: ["minority"], "h, minority": ["h", "minority"], all: ["h", "minority", "seed"] };
  for (const [controls, expected] of Object.entries(cases)) {
    await setAttributes(figure, { controls });
    assert.deepEqual(await shown(), expected);
  }
});

test("`theme` overrules the reader's device, on the canvas too", async () => {
  const page = await hosts.post(element('name="map"'), { colorScheme: "dark" });
  const figure = await figureIn(page);
  const look = async () => (await settled(figure)).locator(".panels").screenshot();
  const dark = await look();
  await page.emulateMedia({ colorScheme: "light" });
  const light = await look();
  assert.ok(!light.equals(dark));
  await setAttributes(figure, { theme: "dark" });
  assert.ok((await look()).equals(dark));
});

test("one `change` event reports the reader's change, and none the host's own", async () => {
  const listener = '<script>heard = []; addEventListener("change", ({ detail }) => heard.push(detail))</script>';
  const page = await hosts.post(listener + element('name="ranking" h="0.5"'));
  const figure = await figureIn(page);
  await setAttributes(figure, { seed: "3" });
  await figure.getByRole("slider").press("ArrowRight");
  assert.deepEqual(await page.evaluate("heard"), [{ name: "ranking", h: 0.51, minority: 0.2, seed: 3 }]);
});

test("the host's styles don't reach in, and ours don't leak out", async () => {
  const body = `<div style="width:700px">${element('name="map"')}</div><p class="title">Text <button>Button</button></p>`;
  const hostile = `<style>html{font-size:40px} div{color:red;font:italic 30px/3 serif;letter-spacing:4px;direction:rtl;
    text-align:right;text-transform:uppercase;--paper:red;--minority:lime} span,p,canvas,button{padding:30px!important}</style>`;
  const look = async (page) => (await figureIn(page)).screenshot();
  const plain = await hosts.post(body);
  assert.ok((await look(plain)).equals(await look(await hosts.post(hostile + body))));

  const stylesOf = (page) =>
    page
      .locator("html, body > p, body > p > button")
      .evaluateAll((elements) =>
        elements.map((one) =>
          ["font", "color", "background", "border", "color-scheme", "--paper"].map((name) =>
            getComputedStyle(one).getPropertyValue(name),
          ),
        ),
      );
  assert.deepEqual(await stylesOf(plain), await stylesOf(await hosts.open(hosts.blog.publish(body))));
});

test("a policy that forbids WebAssembly gets words in place of the figure", async () => {
  const headers = { "content-security-policy": `script-src ${hosts.site.url}` };
  const figure = await figureIn(await hosts.post(element('name="ranking"'), { headers }));
  assert.match(await alertOf(figure), /needs WebAssembly/);
});

test("unknown and repeated query keys are ignored", async () => {
  const query = "utm_source=feed&name=ranking&amp;h=0.3&fbclid=x&style=display:none&onclick=x&seed=5&seed=tracker";
  const figure = await figureIn(await alone(query));
  assert.deepEqual(await stateOf(figure), { name: "ranking", h: 0.3, minority: 0.2, seed: 5 });
  assert.deepEqual((await figure.evaluate((one) => one.getAttributeNames())).sort(), [
    "data-state",
    "h",
    "name",
    "seed",
  ]);
});

test("the address follows the reader, so a reload keeps the state", async () => {
  const page = await alone("name=ranking&h=0.5");
  await (await figureIn(page)).getByRole("slider").press("ArrowLeft");
  await page.waitForURL(/h=0\.49/);
  await page.reload();
  assert.equal((await stateOf(await figureIn(page))).h, 0.49);
});

test("a bad value is named in the figure, which then recovers", async () => {
  const figure = await figureIn(await alone("name=ranking&h=1.5"));
  assert.equal(await alertOf(figure), "h must be a number from 0 to 1, but is “1.5”.");
  await figure.getByRole("button", { name: "Start afresh" }).click();
  assert.match(await summaryOf(figure), /of the top 20/);
  for (const [name, value] of [
    ["seed", "1.5"],
    ["h", ""],
    ["minority", "NaN"],
    ["theme", "pink"],
    ["controls", "volume"],
    ["name", "rank"],
  ]) {
    await setAttributes(figure, { [name]: value });
    assert.match(await alertOf(figure), new RegExp(`^${name} must be .+, but is “${value}”`));
    await figure.evaluate((one, attribute) => one.removeAttribute(attribute), name);
  }
});

test("markup in a query value or in any attribute comes out as text", async () => {
  const page = await alone(new URLSearchParams({ name: "ranking", h: MARKUP }));
  const figure = await figureIn(page);
  assert.ok((await alertOf(figure)).includes(MARKUP));
  for (const { name, params } of await loadFigures()) {
    for (const key of ["name", "theme", "controls", ...Object.keys(params)]) {
      const said = await figure.evaluate(
        (one, [figureName, attribute, value]) => {
          for (const given of one.constructor.observedAttributes) one.removeAttribute(given);
          one.setAttribute("name", figureName);
          one.setAttribute(attribute.replace(/[A-Z]/g, "-$&"), value);
          return {
            text: one.shadowRoot.querySelector("[role=alert]").textContent,
            images: one.shadowRoot.querySelectorAll("img").length,
          };
        },
        [name, key, MARKUP],
      );
      assert.ok(said.text.includes(`"'><img`) && said.images === 0, `${name} ${key}: ${said.text}`);
    }
  }
  assert.notEqual(await page.title(), "ran");
});

test("no size in a link freezes the tab: too large is refused, and the largest leaves the menu working", async () => {
  const limits = (await load()).limits();
  for (const { name, params } of await loadFigures()) {
    const sizes = Object.entries(params)
      .filter(([, { kind }]) => kind === "slider")
      .map(([key, { max, field }]) => [
        key.replace(/[A-Z]/g, "-$&").toLowerCase(),
        max ?? limits.find((limit) => limit.field === field)?.max,
      ])
      .filter(([, max]) => max > 1);
    if (!sizes.length) continue;
    const page = await alone(new URLSearchParams([["name", name], ...sizes]));
    const figure = page.locator("homophily-figure:not([data-state=loading])");
    if ((await figure.getAttribute("data-state")) === "ready") {
      assert.match(await copied(figure, "Link"), new RegExp(sizes[0].join("=")));
      await press(figure, "Close");
    } else assert.match(await alertOf(figure), /must be|smaller|at most/);
    await setAttributes(figure, { [sizes[0][0]]: "1e12" });
    assert.match(await alertOf(figure), new RegExp(`^${sizes[0][0]} must be`));
    await page.close();
  }
});

test("a host with the documented listener gets the height that the figure takes in a page", async () => {
  const frame = `<iframe src="${hosts.site.url}embed.html?name=ranking" width="100%" height="150" frameborder="0" sandbox="allow-scripts"></iframe>`;
  const page = await hosts.open(hosts.blog.publish(documented("homophily:height") + frame));
  const inPage = await hosts.open(hosts.blog.publish(scriptTag(hosts.site.url) + element('name="ranking"')));
  for (const width of [360, 1000, 360]) {
    for (const one of [page, inPage]) await one.setViewportSize({ width, height: 900 });
    const { height } = await (await figureIn(inPage)).boundingBox();
    await page.locator(`iframe[height="${Math.ceil(height)}"]`).waitFor();
    assert.equal(await page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight), 0);
  }
});

test("an embed transfers at most 170 kB", async () => {
  const { gzippedBytes } = await timeEmbed(hosts.browser, hosts.site, { names: ["map"], repeats: 1 });
  assert.ok(gzippedBytes <= 170_000, `${gzippedBytes} bytes`);
});

test("the documented iframe shows its figure, and the documented listener hears the reader", async () => {
  const framed = await hosts.open(hosts.blog.publish(documented("<iframe", hosts.site.url)));
  const page = await hosts.open(hosts.blog.publish(documented("<homophily-figure", hosts.site.url)));
  const figure = await figureIn(page);
  assert.equal(await summaryOf(await figureIn(framed.frameLocator("iframe"))), await summaryOf(figure));

  await page.evaluate(documented('"change"'));
  const [logged] = await Promise.all([page.waitForEvent("console"), figure.getByRole("slider").fill("0.6")]);
  const shown = documented('"change"').match(/\/\/ (\{.*\})/)[1];
  assert.deepEqual(await logged.args()[0].jsonValue(), await page.evaluate(`(${shown})`));
});
