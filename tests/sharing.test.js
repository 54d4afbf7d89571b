import assert from "node:assert/strict";
import { test } from "node:test";
import { loadFigures } from "../scripts/site/pages.js";
import { settled, summaryOf } from "./support/figures.js";
import { figureIn, useHosts } from "./support/hosts.js";
import { copied, press, saved } from "./support/menu.js";

const hosts = useHosts();
const alone = async (query, options) => figureIn(await hosts.open(`${hosts.site.url}embed.html?${query}`, options));
const stateOf = (figure) => figure.evaluate(({ state }) => state);
const withoutSpaces = (text) => text.replace(/\s/g, "");

async function paste(code, options) {
  const page = await hosts.open(hosts.blog.publish(`<style>body{margin:0}</style>${code}`), options);
  return figureIn(code.startsWith("<iframe") ? page.frameLocator("iframe") : page);
}

async function assertFitsFrame(figure) {
  for (const width of [300, 440, 640, 1000]) {
    await figure.page().setViewportSize({ width, height: 1400 });
    // A frame learns of its new size a moment after its page.
    await figure.evaluate(async (_, wanted) => {
      while (innerWidth !== wanted) await new Promise(requestAnimationFrame);
    }, width);
    const overflow = await (await settled(figure)).evaluate(({ shadowRoot }) => {
      const edges = [...shadowRoot.querySelectorAll(".frame :not(.scroller *)")].map(
        (part) => part.getBoundingClientRect().right,
      );
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { across: Math.max(scrollWidth, ...edges) - innerWidth, down: scrollHeight - innerHeight };
    });
    assert.deepEqual(overflow, { across: 0, down: 0 }, `${JSON.stringify(overflow)} at ${width} px`);
  }
}

/** Runs in the page: an SVG's words, those that stick out of it, and how far its pixels are from a PNG's. */
async function inspectPictures([svg, png]) {
  const pixelsOf = async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const context = new OffscreenCanvas(100, 100).getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(await createImageBitmap(image), 0, 0, 100, 100);
    return context.getImageData(0, 0, 100, 100).data;
  };
  const [vector, raster] = await Promise.all(
    [`data:image/svg+xml,${encodeURIComponent(svg)}`, `data:image/png;base64,${png}`].map(pixelsOf),
  );
  const distance = (other) => raster.reduce((sum, value, place) => sum + Math.abs(value - other(place)), 0);
  const picture = document.body.appendChild(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  const texts = [...picture.querySelectorAll("text")];
  const outside = texts.filter((text) => text.getBoundingClientRect().right > picture.getBoundingClientRect().right);
  picture.remove();
  return {
    words: texts.map(({ textContent }) => textContent).join(""),
    outside: outside.map(({ textContent }) => textContent),
    // As a share of the distance from blank paper.
    difference: distance((place) => vector[place]) / distance((place) => raster[place % 4]),
  };
}

async function assertPicturesStandAlone(figure, title) {
  const [svg, png] = [String(await saved(figure, "SVG")), (await saved(figure, "PNG")).toString("base64")];
  const { words, outside, difference } = await figure.page().evaluate(inspectPictures, [svg, png]);
  const onScreen = await figure
    .locator(".summary, .panel:not([hidden]) :is(.panel-title, .legend span, .credit, td)")
    .allTextContents();
  const { seed } = await stateOf(figure);
  for (const expected of [title, ...onScreen, "Karimi et al. 2018", seed === undefined ? "" : `Seed: ${seed}`])
    assert.ok(withoutSpaces(words).includes(withoutSpaces(expected)), `The picture lacks “${expected}”`);
  assert.deepEqual(outside, []);
  assert.ok(difference < 0.25, `The PNG and the SVG differ by ${difference}`);
}

for (const { name, title, params } of await loadFigures()) {
  test(`${name}: its pictures stand alone, and its iframe code restores it and fits its box`, async () => {
    const figure = await alone(`name=${name}${params.seed ? "&seed=4000000011" : ""}`);
    for (const slider of (await figure.getByRole("slider").all()).slice(0, 1)) await slider.press("ArrowLeft");
    await assertPicturesStandAlone(await settled(figure), title);
    const [csv, link, code] = [
      await saved(figure, "CSV"),
      await copied(figure, "Link"),
      await copied(figure, "Iframe code"),
    ];
    assert.match(String(csv), /^\ufeffpanel,by,at,quantity,value\r\n./);

    const pasted = await paste(code);
    assert.equal(await pasted.evaluate(() => location.href), link);
    assert.deepEqual(await stateOf(pasted), await stateOf(figure));
    await assertFitsFrame(pasted);
    assert.equal(String(await saved(pasted, "CSV")), String(csv));
  });
}

test("one copy and one paste carry a fresh draw from the story to a blog", async () => {
  const page = await hosts.open(hosts.site.url, { permissions: ["clipboard-read", "clipboard-write"] });
  const figure = await settled(page.locator("[name=ranking]"));
  await figure.getByRole("button", { name: "Another draw" }).click();
  const summary = await summaryOf(figure);
  await press(figure, "Script code");
  await figure.getByText("Script code copied.").waitFor();
  const pasted = await paste(await page.evaluate(() => navigator.clipboard.readText()));
  assert.deepEqual(await stateOf(pasted), await stateOf(figure));
  assert.equal(await summaryOf(pasted), summary);
});

test("iframe code keeps the theme, and makes room for extra controls", async () => {
  const pasted = await paste(await copied(await alone("name=spread&controls=all&theme=dark"), "Iframe code"));
  assert.deepEqual([await pasted.getAttribute("theme"), await pasted.getAttribute("controls")], ["dark", "all"]);
  await assertFitsFrame(pasted);
});

test("pictures from a phone in the dark stand alone too", async () => {
  const figure = await alone("name=spread", { viewport: { width: 360, height: 800 }, colorScheme: "dark" });
  await assertPicturesStandAlone(figure, await figure.locator("#title").textContent());
});

test("a saved picture of the equations has them all", async () => {
  const figure = await alone("name=paper-equations");
  const svg = String(await saved(figure, "SVG"));
  const values = await figure.locator("math > :last-child").allTextContents();
  assert.equal(values.length, 7);
  for (const value of values) assert.ok(svg.includes(`= ${value}<`), `The picture lacks ${value}`);
});

test("a dense network goes into an SVG as one image", async () => {
  const figure = await alone("name=lab&nodes=2000&m-orange=20&m-blue=20&runs=1");
  await assertPicturesStandAlone(figure, "The lab");
  assert.ok(String(await saved(figure, "SVG")).split("<").length < 500);
});

test("a sandbox that blocks copying and saving gets text to select", async () => {
  const code = `<iframe src="${hosts.site.url}embed.html?name=ranking" width="700" height="600" sandbox="allow-scripts"></iframe>`;
  const figure = await paste(code);
  assert.match(await copied(figure, "Link"), /embed\.html\?name=ranking&h=0\.8/);
  await figure.getByText("Select the text below and copy it.").waitFor();
  assert.ok(
    await figure.getByRole("textbox").evaluate((area) => area.selectionEnd - area.selectionStart === area.value.length),
  );
  assert.match(await copied(figure, "CSV"), /panel,by,at,quantity,value/);
  assert.match(await copied(figure, "SVG"), /^<svg /);
  await press(figure, "PNG");
  assert.ok(await figure.getByRole("dialog").locator("canvas").isVisible());
});

test("the menu works from the keyboard, and gives the focus back", async () => {
  const figure = await alone("name=map");
  const share = figure.getByRole("button", { name: "Share, save" });
  await share.press("Enter");
  for (const key of ["Tab", "Enter"]) await figure.page().keyboard.press(key);
  assert.match(await figure.getByRole("textbox").inputValue(), /name=map/);
  await figure.page().keyboard.press("Escape");
  assert.ok(await share.evaluate((button) => button.matches(":focus")));
  assert.ok(await figure.getByRole("dialog").isHidden());

  await share.click();
  await figure.getByText("Share this figure").click();
  await figure.page().keyboard.press("Escape");
  assert.ok(await figure.getByRole("dialog").isHidden());
});
