import { test } from "node:test";
import { onlyWithAll, useHosts } from "./support/hosts.js";
import { launchFirefox, launchWebKit } from "./support/other-browsers.js";
import { assertUsualNumbers, ROUTES, readFigure, readInChromium } from "./support/routes.js";

const hosts = useHosts();

for (const route of ROUTES) {
  test(`Chromium gives the usual numbers through ${route.name}`, async () => {
    await assertUsualNumbers(hosts, await readInChromium(hosts, route), route);
  });
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${name} gives Chromium's numbers`, onlyWithAll, async (context) => {
    const browser = await launch();
    try {
      for (const route of ROUTES) {
        await context.test(`through ${route.name}`, async () => {
          await assertUsualNumbers(
            hosts,
            await browser.evaluate(route.address(hosts), route.isFramed, readFigure),
            route,
          );
        });
      }
    } finally {
      await browser.close();
    }
  });
}
