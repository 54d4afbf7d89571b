// Draws www/preview.png, for links on other sites and for the README, from the built ranking figure.
import { join } from "node:path";
import { settled } from "../tests/support/figures.js";
import { serveSite } from "../tests/support/server.js";
import { launchChromium } from "./browser.js";
import { root } from "./shell.js";

const PAGE = `body { margin: 0 !important; max-width: none !important; padding: 22px 16px 0 }
  main h1 { position: static; clip-path: none; margin: 0 20px; color: var(--text); font-size: 44px; letter-spacing: -0.03em }
  footer { display: none }`;
const FIGURE = ".frame { --height: 330px !important } .head, .foot { display: none !important }";

const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
const page = await browser.newPage({
  viewport: { width: 800, height: 420 },
  deviceScaleFactor: 1.5,
  reducedMotion: "reduce",
});
await page.goto(`${site.url}embed.html?name=ranking`);
await page.addStyleTag({ content: PAGE });
const figure = await settled(page.locator("homophily-figure"));
await figure.evaluate((element, css) => {
  document.querySelector("h1").textContent = "Who makes it to the top?";
  element.shadowRoot.append(Object.assign(document.createElement("style"), { textContent: css }));
}, FIGURE);
await settled(figure);
await page.screenshot({ path: join(root, "www", "preview.png") });
await browser.close();
site.close();
