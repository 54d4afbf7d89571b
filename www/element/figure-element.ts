import { type Core, loadCore } from "../engine/core.js";
import { FIGURES } from "../figures/registry.js";
import styles from "../styles/figure.css";
import { attributesOf } from "./addresses.js";
import { make } from "./dom.js";
import { heightStyle } from "./figure.js";
import { LiveFigure } from "./live-figure.js";
import { attributeOf, refusal, type State } from "./params.js";

export const TAG = "homophily-figure";

/** A constructed sheet needs no permission from a host's content security policy. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** `<homophily-figure name="ranking" h="0.8">`: loads the engine, and keeps one live figure while connected. */
export class FigureElement extends HTMLElement {
  static readonly observedAttributes = [
    "name",
    "theme",
    "controls",
    ...new Set(FIGURES.flatMap(({ params }) => Object.keys(params).map(attributeOf))),
  ];

  readonly #shadow = this.attachShadow({ mode: "open" });
  #core: Core | undefined;
  #live: LiveFigure | undefined;

  /** The figure's name and parameters, as the `change` event reports them. */
  get state(): State | undefined {
    return this.#live && { name: this.#live.figure.name, ...this.#live.state };
  }

  /** The attributes that would make another element show just what this one does. */
  get attributeList(): [string, string][] | undefined {
    return this.#live && attributesOf(this.#live.figure, this.#live.state, this);
  }

  connectedCallback(): void {
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#refresh();
    loadCore().then(
      // A task for each figure keeps a page with many of them responsive.
      (core) =>
        setTimeout(() => {
          this.#core = core;
          this.#refresh();
        }),
      () => this.#standIn("error", "This figure needs WebAssembly, which is switched off or not allowed here."),
    );
  }

  disconnectedCallback(): void {
    this.#live?.free();
    this.#live = undefined;
    this.#shadow.replaceChildren();
  }

  attributeChangedCallback(): void {
    if (this.#core || this.dataset.state === "loading") this.#refresh();
  }

  #figure(): (typeof FIGURES)[number] | undefined {
    return FIGURES.find(({ name }) => name === this.getAttribute("name")?.trim().toLowerCase());
  }

  #refresh(): void {
    const figure = this.#figure();
    if (!this.isConnected) return;
    if (figure && figure === this.#live?.figure) {
      this.#live.readAttributes();
      return;
    }
    this.disconnectedCallback();
    if (!figure) {
      const name = this.getAttribute("name");
      const names = `one of ${FIGURES.map(({ name }) => name).join(", ")}`;
      this.#standIn(
        "error",
        name ? refusal("name", name, names).message : `No figure was named. Give a name, ${names}.`,
      );
    } else if (this.#core) {
      this.#live = new LiveFigure(this, figure, this.#core);
      this.#shadow.append(this.#live.frame);
    } else {
      this.#standIn("loading");
    }
  }

  /** Holds the figure's place, and says what it would show. */
  #standIn(status: "loading" | "error", reason?: string): void {
    const figure = this.#figure();
    const words = make(
      "div",
      { class: "stand-in" },
      figure && make("p", {}, figure.about),
      reason && make("p", { role: "alert" }, reason),
    );
    const frame = make(
      "div",
      { class: "frame", "data-theme": this.getAttribute("theme") ?? "auto" },
      make("div", { class: "main" }, words),
    );
    if (figure) frame.style.cssText = heightStyle(figure);
    this.#shadow.replaceChildren(frame);
    this.dataset.state = status;
  }
}
