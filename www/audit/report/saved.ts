import { make } from "../../element/dom.js";
import type { CanvasPanel } from "../../element/panels/panel.js";
import { PicturePanel } from "../../element/panels/picture-panel.js";
import { Theme } from "../../element/theme.js";
import type { Exhibit } from "./exhibit.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const PIXEL_RATIO = 2;

function lightInks(): Uint32Array {
  const used = new AbortController();
  const theme = new Theme(() => {}, used.signal);
  theme.element.style.colorScheme = "light";
  document.body.append(theme.element);
  const inks = theme.inks();
  theme.element.remove();
  used.abort();
  return inks;
}

/** A chart stays sharp as an SVG. A network's would grow with its links, so that becomes a bitmap. */
function imageOf(panel: CanvasPanel, inks: Uint32Array): HTMLElement {
  const [width, height] = panel.size;
  const described = { width, height, alt: `${panel.title}. The numbers are in the table below.` };
  if (!(panel instanceof PicturePanel))
    return make("img", { ...described, src: `data:image/svg+xml,${encodeURIComponent(panel.svg(inks))}` });
  const canvas = make("canvas");
  panel.paintOn(canvas, PIXEL_RATIO, inks);
  return make("img", { ...described, src: canvas.toDataURL() });
}

/** The report as it stands, as one page with no scripts that needs no other file. */
export function savedReport(report: HTMLElement, exhibits: Exhibit[]): Blob {
  for (const exhibit of exhibits) {
    exhibit.stage.frame(Infinity);
    exhibit.refreshNumbers(true);
  }
  const inks = lightInks();
  const panels = exhibits.flatMap(({ stage }) => stage.canvases());
  const copy = report.cloneNode(true) as HTMLElement;
  const originals = [...report.querySelectorAll(".panel")];
  for (const [place, element] of [...copy.querySelectorAll(".panel")].entries()) {
    const panel = panels.find((one) => one.element === originals[place]);
    if (panel) element.querySelector(".box")?.replaceWith(imageOf(panel, inks));
  }
  for (const control of copy.querySelectorAll(".unsaved, .zoom, .inks")) control.remove();
  copy.dataset.state = "saved";

  const credit =
    "Made with the audit of “Who makes it to the top?”. Model: Karimi et al. 2018, Scientific Reports 8:11077.";
  const head = make(
    "head",
    {},
    make("meta", { charset: "utf-8" }),
    make("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
    make("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    make("title", {}, `Network audit: ${copy.querySelector("h2")?.textContent}`),
    ...[...document.querySelectorAll("style")].map((style) => style.cloneNode(true)),
  );
  const title = make("header", {}, make("h1", {}, "Network audit"));
  const main = make("main", {}, title, make("section", { class: "report" }, copy));
  const body = make("body", {}, main, make("footer", { class: "site" }, make("p", {}, credit)));
  const page = make("html", { lang: "en", "data-theme": "light" }, head, body);
  return new Blob([`<!doctype html>\n${page.outerHTML}\n`], { type: "text/html" });
}
