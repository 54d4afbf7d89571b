// Trunk's hook: fills its staging folder with the scripts, pages and types of the site.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../shell.js";
import { bundleModule, bundleScript, www } from "./bundle.js";
import { buildFull, packCore } from "./engines.js";
import { offlineEdition } from "./offline.js";
import { expandPage, loadFigures } from "./pages.js";
import { writeTypes } from "./types.js";

// Run by hand, it redoes only the front end, in dist/ and with the last WebAssembly: a second, not a minute.
const staging = process.env.TRUNK_STAGING_DIR;
const folder = staging ?? join(root, "dist");
mkdirSync(folder, { recursive: true });
if (staging) {
  packCore(staging);
  buildFull();
}

const figures = await loadFigures();
const site = process.env.HOMOPHILY_SITE?.replace(/\/?$/, "/") ?? "";
const pages = {};
const scripts = {};
for (const file of readdirSync(www).filter((name) => name.endsWith(".html"))) {
  // Trunk's copy of the first page may have its reloading script in it.
  const source = readFileSync(join(staging && file === "index.html" ? staging : www, file), "utf8");
  const html = await expandPage(basename(file, ".html"), source, figures, site);
  for (const [, script] of html.matchAll(/<script src="([^"]+)"/g)) {
    const entry = script === "embed.js" ? "embed.ts" : join("pages", script.replace(/-page\.js$/, ".ts"));
    scripts[script] ??= await bundleScript(join(www, entry), { charset: "ascii" });
  }
  pages[basename(file, ".html")] = html;
  writeFileSync(join(folder, file), html);
}
for (const [file, text] of Object.entries(scripts)) writeFileSync(join(folder, file), text);
writeFileSync(join(folder, "offline.html"), offlineEdition(pages, scripts));
for (const file of ["icon.svg", "preview.png"]) copyFileSync(join(www, file), join(folder, file));

writeFileSync(join(folder, "homophily.js"), await bundleModule(join(www, "api", "homophily.ts")));
if (staging) writeTypes(folder);
