import { attributesOf, iframeCode, pageAddress, scriptCode } from "./addresses.js";
import { button, type Child, download, make } from "./dom.js";
import type { Figure } from "./figure.js";
import type { State } from "./params.js";
import { composePoster, SITE_TITLE } from "./poster.js";
import { posterAsPng, posterAsSvg } from "./poster-formats.js";
import type { Stage } from "./stage.js";
import { type Table, tableElement, toCsv } from "./table.js";

export interface MenuContext {
  figure: Figure;
  host: HTMLElement;
  stage: Stage<State>;
  /** What the open menu lies over. */
  covers: HTMLElement;
  state(): State;
  inks(): Uint32Array;
  /** Brings all motion to its end. */
  settle(): void;
}

/** A sandboxed frame drops downloads without a word, and no frame can tell whether it is one. */
const mayBlockDownloads = parent !== window;

/** The figure's one menu: links, embed codes, downloads and the data table. */
export class Menu {
  readonly button = button("Share", () => this.#toggle(true), {
    class: "quiet",
    "aria-label": "Share, save or see the data",
    "aria-haspopup": "dialog",
  });
  readonly element = make("div", {
    class: "menu",
    role: "dialog",
    "aria-label": "Share, save or see the data",
    // A click on its words would otherwise drop the focus, and Escape with it.
    tabindex: -1,
    hidden: true,
  });
  readonly #context: MenuContext;
  readonly #status = make("p", { role: "status" });
  readonly #result = make("div", { class: "result" });

  constructor(context: MenuContext) {
    this.#context = context;
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#toggle(false));
  }

  #toggle(isOpen: boolean): void {
    this.element.hidden = !isOpen;
    this.#context.covers.inert = isOpen;
    this.#show("");
    this.element.replaceChildren(...(isOpen ? this.#contents() : []));
    (isOpen ? this.element.querySelector("button") : this.button)?.focus({ preventScroll: true });
  }

  #contents(): HTMLElement[] {
    const { figure, host, state } = this.#context;
    const attributes = (): [string, string][] => attributesOf(figure, state(), host);
    const row = (heading: string, ...buttons: Child[]): HTMLElement =>
      make("div", { class: "buttons", role: "group", "aria-label": heading }, make("span", {}, heading), ...buttons);
    const copy = (label: string, text: () => string | undefined): Child =>
      text() && button(label, () => this.#copy(label, text() ?? ""));
    const credit = make("a", { href: pageAddress("index"), target: "_blank" }, SITE_TITLE);
    return [
      make(
        "div",
        { class: "head" },
        make("p", { class: "title" }, "Share this figure as it is now"),
        button("Close", () => this.#toggle(false), { class: "quiet" }),
      ),
      row(
        "Copy",
        copy("Link", () => pageAddress("embed", attributes())),
        copy("Iframe code", () => iframeCode(figure, attributes(), host)),
        copy("Script code", () => scriptCode(attributes())),
      ),
      row("Save", ...(["PNG", "SVG", "CSV"] as const).map((kind) => button(kind, () => this.#save(kind)))),
      row(
        "Read",
        button("Data table", () => this.#showTables()),
      ),
      this.#status,
      this.#result,
      make("p", { class: "credit" }, "From “", credit, "” Model by Karimi et al. 2018."),
    ];
  }

  #show(status: string, ...result: HTMLElement[]): void {
    this.#status.textContent = status;
    this.#result.replaceChildren(...result);
  }

  #showText(status: string, label: string, text: string): void {
    const area = make("textarea", { readonly: true, "aria-label": label }, text);
    this.#show(status, area);
    area.select();
  }

  async #copy(label: string, text: string): Promise<void> {
    this.#showText("Select the text below and copy it.", label, text);
    try {
      await navigator.clipboard.writeText(text);
      this.#status.textContent = `${label} copied.`;
    } catch {
      // The text is on show, already selected.
    }
  }

  #tables(): Table[] {
    return this.#context.stage.panels.flatMap((panel) => (panel.isHidden ? undefined : panel.table()) ?? []);
  }

  #showTables(): void {
    const tables = this.#tables().flatMap((table) => [
      make("p", { class: "panel-title" }, table.title),
      tableElement(table),
    ]);
    this.#show("", make("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Data" }, ...tables));
  }

  #save(kind: "PNG" | "SVG" | "CSV"): void {
    const { figure, stage, state, inks, settle } = this.#context;
    const name = `homophily-${figure.name}.${kind.toLowerCase()}`;
    const fallback = `If ${name} wasn't saved, this page blocks downloads.`;
    settle();
    const poster = (): ReturnType<typeof composePoster> => composePoster(figure, state(), stage, inks());
    this.#show(`Saved as ${name}.`);
    if (kind === "PNG") {
      const canvas = posterAsPng(poster());
      canvas.toBlob((png) => png && download(name, png));
      if (mayBlockDownloads) this.#show(`${fallback} Save the picture below from its own menu.`, canvas);
    } else {
      const text = kind === "SVG" ? posterAsSvg(poster()) : toCsv(this.#tables());
      download(name, new Blob([text], { type: kind === "SVG" ? "image/svg+xml" : "text/csv" }));
      if (mayBlockDownloads) this.#showText(`${fallback} Copy its text below.`, name, text);
    }
  }
}
