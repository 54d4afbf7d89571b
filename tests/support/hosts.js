import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { launchChromium } from "../../scripts/browser.js";
import { root } from "../../scripts/shell.js";
import { settled } from "./figures.js";
import { serveBlog, serveSite } from "./server.js";

/** The slow cases, and those that need other browsers, run only on request. */
export const onlyWithAll = { skip: !process.env.HOMOPHILY_TEST_ALL && "set HOMOPHILY_TEST_ALL=1 to run it" };

/** The site, a blog on another origin and a Chromium, for one test file. An uncaught error in a page fails its test. */
export function useHosts(browserArguments) {
  const errors = [];
  const hosts = {
    async open(address, { beforeLoad, ...options } = {}) {
      const page = await hosts.browser.newPage({ reducedMotion: "reduce", ...options });
      page.on("pageerror", (error) => errors.push(error));
      await beforeLoad?.(page);
      await page.goto(address);
      return page;
    },
    /** Opens a post on the blog that has the script and then `body`. */
    post: (body, { headers, ...options } = {}) =>
      hosts.open(hosts.blog.publish(scriptTag(hosts.site.url) + body, headers), options),
  };
  before(async () => {
    [hosts.site, hosts.blog, hosts.browser] = await Promise.all([
      serveSite(),
      serveBlog(),
      launchChromium(browserArguments),
    ]);
  });
  afterEach(async () => {
    for (const context of hosts.browser.contexts()) await context.close();
    if (errors.length) throw errors.splice(0)[0];
  });
  after(async () => {
    for (const host of [hosts.site, hosts.blog, hosts.browser]) await host.close();
  });
  return hosts;
}

export const scriptTag = (site) => `<script src="${site}embed.js" async></script>`;

export const figureIn = (pageOrFrame) => settled(pageOrFrame.locator("homophily-figure").first());

export const setAttributes = (figure, attributes) =>
  figure.evaluate((element, entries) => {
    for (const [name, value] of entries) element.setAttribute(name, value);
  }, Object.entries(attributes));

/** The block of code in docs/embedding.md that has these words, so that what is tested is what is documented. */
export function documented(words, site = "https://HOST/") {
  const blocks = readFileSync(join(root, "docs", "embedding.md"), "utf8").matchAll(/^```\w+\r?\n(.*?)^```/gms);
  return [...blocks]
    .map(([, code]) => code.trim())
    .find((code) => code.includes(words))
    .replaceAll("https://HOST/", site);
}
