// The whole site as one file. It holds each page as text and writes out the one that ?page= names.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { www } from "./bundle.js";

function openPage(pages, scripts) {
  const name = new URLSearchParams(location.search).get("page");
  const page = Object.hasOwn(pages, name) ? pages[name] : pages.index;
  const inline = (_, file) => `<script>${scripts[file]}</${"script"}>`;
  // Written while this file is still being read, the page takes the place of the rest of it.
  document.write(page.replace(/<script src="([^"]+)"[^>]*><\/script>/g, inline));
}

/** `pages` and `scripts` map names to text. */
export function offlineEdition(pages, scripts) {
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync(join(www, "icon.svg"), "utf8"))}`;
  const selfContained = (html) =>
    html
      .replace(/<!doctype html>/i, "")
      .replace(/<(\w+) [^>]*data-online[^>]*>.*?<\/\1>/gs, "")
      .replace(/href="(\w+)\.html(\??)/g, (link, page, query) =>
        page in pages ? `href="?page=${page}${query && "&amp;"}` : link,
      )
      .replace('href="icon.svg"', `href="${icon}"`)
      .replace("script-src 'self'", "script-src 'unsafe-inline'");
  const texts = Object.fromEntries(Object.entries(pages).map(([name, html]) => [name, selfContained(html)]));
  // Inside a script element, the start of a comment would hide the element's end.
  const inlinable = Object.fromEntries(
    Object.entries(scripts).map(([file, text]) => [file, text.replaceAll("<!--", "\\x3c!--")]),
  );
  const data = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");
  const notice = "<noscript>This one-file edition of “Who makes it to the top?” needs JavaScript.</noscript>";
  return `<!doctype html><meta charset="utf-8"><script>(${openPage})(${data(texts)},${data(inlinable)})</script>${notice}`;
}
