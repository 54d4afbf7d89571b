// Photographs each figure of a built page at 360 and 1280 px, light and dark, into .build/shots.
// Usage: node scripts/screenshot.js "index.html" [figure names…]; the name "page" takes the whole page.
import { join } from "node:path";
import { settled } from "../tests/support/figures.js";
import { serveSite } from "../tests/support/server.js";
import { launchChromium } from "./browser.js";
import { root } from "./shell.js";

const [address = "index.html", ...names] = process.argv.slice(2);
const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
for (const width of [360, 1280]) {
  const page = await browser.newPage({
    viewport: { width, height: 800 },
    deviceScaleFactor: width < 400 ? 2 : 1,
    reducedMotion: "reduce",
  });
  page.on("pageerror", console.error);
  page.on("console", (message) => console.log(message.text()));
  await page.goto(site.url + address);
  const shoot = async (name, target, options) => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      if (target === page) for (const figure of await page.locator("homophily-figure").all()) await settled(figure);
      else await settled(target);
      await target.screenshot({
        path: join(root, ".build", "shots", `${name}-${width}-${colorScheme}.png`),
        ...options,
      });
    }
  };
  for (const figure of await page.locator("homophily-figure").all()) {
    const name = await figure.getAttribute("name");
    if (!names.length || names.includes(name)) await shoot(name, figure);
  }
  if (names.includes("page")) await shoot("page", page, { fullPage: true });
}
await browser.close();
site.close();
