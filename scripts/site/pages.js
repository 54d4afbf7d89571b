// Expands the pages. Each is plain HTML, plus <!-- part: name --> for a file of www/parts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundleScript, bundleStyles, www } from "./bundle.js";

async function replaceAsync(text, pattern, replacementFor) {
  const replacements = await Promise.all([...text.matchAll(pattern)].map((match) => replacementFor(...match)));
  return text.replace(pattern, () => replacements.shift());
}

const escapeText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

async function importSource(...path) {
  const module = await bundleScript(join(www, ...path), { format: "esm" });
  return import(`data:text/javascript,${encodeURIComponent(module)}`);
}

/** The figures' own definitions, so that what stands in for one before it loads is written once. */
export const loadFigures = async () => (await importSource("figures", "registry.ts")).FIGURES;

const gallery = async () => (await importSource("pages", "gallery.ts")).galleryMarkup(escapeText);

const { heightStyle } = await importSource("element", "figure.ts");

function withStandIn(figures, attributes) {
  const figure = figures.find(({ name }) => attributes.includes(`name="${name}"`));
  if (!figure) throw new Error(`No such figure:${attributes}`);
  const words = `<strong>${escapeText(figure.title)}</strong> ${escapeText(figure.about)}`;
  return `<homophily-figure${attributes}><p class="stand-in" style="${heightStyle(figure)}">${words}</p></homophily-figure>`;
}

/** `site` is the public address, if known: previews on other sites need it in full. */
export async function expandPage(name, source, figures, site) {
  const part = (_, file) => readFileSync(join(www, "parts", `${file}.html`), "utf8").trim();
  const html = (await replaceAsync(source, /<!-- every figure -->/g, gallery))
    .replace(/<!-- part: ([\w-]+) -->/g, part)
    .replace(/<link data-trunk[^>]*>/g, "")
    .replace(`<a href="${name}.html" class="page">`, `<a href="${name}.html" class="page" aria-current="page">`)
    .replace('content="preview.png"', `content="${site}preview.png"`)
    .replace(/<homophily-figure( [^>]*)><\/homophily-figure>/g, (_, attributes) => withStandIn(figures, attributes));
  // Styles go inside the page, so that its text paints after one request.
  const stylesheet = /<link rel="stylesheet" href="([^"]+)"\s*\/?>/g;
  return replaceAsync(
    html,
    stylesheet,
    async (_, path) => `<style>${(await bundleStyles(join(www, path))).trim()}</style>`,
  );
}
