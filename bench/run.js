// Times the built site in Chromium beside its peers, and prints the table of docs/performance.md.
// Usage: npm run bench [-- section…]. VERBOSE=1 adds each figure's times.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../scripts/browser.js";
import { trunk } from "../scripts/setup.js";
import { serveSite } from "../tests/support/server.js";
import { printHeading, printRow } from "./report.js";

// Through npm it builds first, and so the rest is imported only now. By hand it times dist/ as it stands.
if (process.env.npm_lifecycle_event === "bench") trunk("build");
const modules = await Promise.all(
  ["model", "scaling", "files", "layout", "pages"].map((name) => import(`./${name}.js`)),
);
const sections = Object.assign({}, ...modules);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
for (const name of wanted)
  if (!sections[name]) throw new Error(`The sections are ${Object.keys(sections).join(", ")}.`);

const [browser, site, api] = [
  await launchChromium(),
  await serveSite(),
  await (await import("../dist/homophily.js")).load(),
];
const folder = mkdtempSync(join(tmpdir(), "homophily-"));
try {
  console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Chromium ${browser.version()}, no GPU.\n`);
  printHeading();
  for (const name of wanted) for await (const row of sections[name]({ browser, site, api, folder })) printRow(row);
} finally {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
}
