import type { Figure } from "./figure.js";
import { attributeOf, format, type State } from "./params.js";

/** Each of a figure's two layouts is at its tallest where it begins. */
const NARROWEST_WIDTHS = ["300px", "640px"];

/** Read while this script runs, since only then does the page say which script that is. */
const scriptAddress = (document.currentScript as HTMLScriptElement | null)?.src;

/** Where one of the site's pages is. With no script address, this is the one-file edition, which holds them all. */
export function pageAddress(page: string, query: [string, string][] = []): string {
  const address = new URL(scriptAddress ? `${page}.html` : location.href, scriptAddress || undefined);
  address.search = String(new URLSearchParams(scriptAddress ? query : [["page", page], ...query]));
  address.hash = "";
  return address.href;
}

/** Every param is written out, so that a link keeps its meaning if a default ever changes. */
export function attributesOf(figure: Figure, state: State, host?: Element): [string, string][] {
  const looks = ["theme", "controls"].flatMap((name): [string, string][] =>
    host?.hasAttribute(name) ? [[name, host.getAttribute(name) ?? ""]] : [],
  );
  const params = Object.keys(figure.params).map((key): [string, string] => [
    attributeOf(key),
    format(state[key] ?? ""),
  ]);
  return [["name", figure.name], ...params, ...looks];
}

function markup(tag: string, attributes: [string, string][]): string {
  const escaped = (text: string): string =>
    text.replace(/[&"<>]/g, (sign) => (sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`));
  return `<${tag} ${attributes.map(([name, value]) => `${name}="${escaped(value)}"`).join(" ")}></${tag}>`;
}

/** The height that a figure takes when it needn't fill a frame, at its own width or another. */
export function naturalHeight(host: HTMLElement, width = host.style.width): number {
  const [ownWidth, fills] = [host.style.width, host.hasAttribute("data-fill")];
  host.style.width = width;
  host.toggleAttribute("data-fill", false);
  const height = Math.ceil(host.shadowRoot?.firstElementChild?.getBoundingClientRect().height ?? 0);
  host.style.width = ownWidth;
  host.toggleAttribute("data-fill", fills);
  return height;
}

export function iframeCode(figure: Figure, attributes: [string, string][], host: HTMLElement): string {
  // Measured, since the controls on show may need more than the figure's usual room.
  const height = Math.max(...figure.height, ...NARROWEST_WIDTHS.map((width) => naturalHeight(host, width)));
  return markup("iframe", [
    ["src", pageAddress("embed", attributes)],
    ["title", figure.title],
    ["width", "100%"],
    ["height", String(height)],
    ["loading", "lazy"],
    ["frameborder", "0"],
    ["allow", "clipboard-write"],
  ]);
}

/** Undefined in the one-file edition, which has no script to point to. */
export function scriptCode(attributes: [string, string][]): string | undefined {
  return scriptAddress
    ? `<script src="${scriptAddress}" async></script>\n${markup("homophily-figure", attributes)}`
    : undefined;
}
