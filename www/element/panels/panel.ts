import type { Engine, Ink, Sheet } from "#core";
import { make, setHidden, setProse, setText } from "../dom.js";
import type { Table } from "../table.js";

/** In the order of the crate's `Ink`. Each is a design token of the same name. */
export const INKS = ["paper", "text", "muted", "grid", "minority", "majority", "across"] as const satisfies Ink[];

export interface LegendEntry {
  shape: "line" | "dashed" | "dot" | "diamond" | "band";
  ink: Ink;
  strength?: number;
  words: string;
}

export interface PanelOptions {
  title?: string;
  /** The panel's share of the spare room, against 1 for the others. */
  weight?: number;
}

/** What a panel needs of the figure around it. */
export interface PanelHost {
  engine: Engine;
  inks(): Uint32Array;
  requestFrame(): void;
}

export abstract class Panel {
  readonly element: HTMLElement;
  legend: readonly LegendEntry[] = [];
  readonly #title = make("p", { class: "panel-title" });
  readonly #credit = make("p", { class: "credit" });
  readonly #legend = make("div", { class: "legend" });

  constructor({ title = "", weight = 1 }: PanelOptions, kind: string) {
    this.element = make(
      "div",
      { class: `panel ${kind}` },
      make("div", { class: "panel-head" }, this.#title, this.#legend),
    );
    this.element.style.setProperty("--weight", String(weight));
    this.title = title;
  }

  get title(): string {
    return this.#title.textContent ?? "";
  }

  set title(title: string) {
    setProse(this.#title, title);
  }

  /** A line of small print under the panel, such as the source of its data. */
  get credit(): string {
    return this.#credit.textContent ?? "";
  }

  set credit(credit: string) {
    setText(this.#credit, credit);
    if (!this.#credit.parentNode) this.element.append(this.#credit);
  }

  get isHidden(): boolean {
    return Boolean(this.element.hidden);
  }

  set isHidden(isHidden: boolean) {
    setHidden(this.element, isHidden);
  }

  setLegend(legend: readonly LegendEntry[]): void {
    if (JSON.stringify(legend) === JSON.stringify(this.legend)) return;
    this.legend = legend;
    const entry = ({ shape, ink, strength = 1, words }: LegendEntry): HTMLElement => {
      const swatch = make("i", { class: shape });
      swatch.style.color = `color-mix(in srgb, var(--${ink}) ${100 * strength}%, var(--paper))`;
      return make("span", {}, swatch, words);
    };
    this.#legend.replaceChildren(...legend.map(entry));
  }

  /** The numbers on show, for the data table and the CSV. */
  abstract table(): Table | undefined;

  /** Lines of text that stand for the panel in a saved picture, where it has no drawing or table to copy. */
  lines(): string[] {
    return [];
  }

  free(): void {}
}

/** A panel that the crate draws, on a canvas that follows its size and the screen's pixel ratio. */
export abstract class CanvasPanel extends Panel {
  protected readonly host: PanelHost;
  protected readonly box: HTMLElement;
  protected isStale = false;
  readonly #canvas = make("canvas", { "aria-hidden": "true" });
  readonly #tip = make("div", { class: "tip", role: "status" });
  readonly #observer: ResizeObserver;
  #size: readonly [width: number, height: number] | undefined;

  constructor(host: PanelHost, options: PanelOptions, kind: string, instructions: string) {
    super(options, kind);
    this.host = host;
    this.box = make(
      "div",
      {
        class: "box",
        tabindex: 0,
        role: "application",
        "aria-label": [options.title, instructions].filter(Boolean).join(". "),
      },
      this.#canvas,
      this.#tip,
    );
    this.element.append(this.box);
    this.#observer = new ResizeObserver(() => {
      const drawnSize = String(this.#size);
      this.#size = undefined;
      if (String(this.size) !== drawnSize) this.invalidate();
    });
    this.#observer.observe(this.box);
  }

  get size(): readonly [width: number, height: number] {
    this.#size ??= [this.box.clientWidth, this.box.clientHeight];
    return this.#size;
  }

  override set isHidden(isHidden: boolean) {
    super.isHidden = isHidden;
    if (isHidden) this.#size = undefined;
  }

  override get isHidden(): boolean {
    return super.isHidden;
  }

  invalidate(): void {
    this.isStale = true;
    this.host.requestFrame();
  }

  /** Redraws if need be, `seconds` after the last frame. Returns whether it is still in motion. */
  frame(seconds: number): boolean {
    if (!this.isStale || this.isHidden) return false;
    const [width, height] = this.size;
    if (!width || !height) return false;
    this.isStale = this.advance(seconds);
    this.paintOn(this.#canvas, devicePixelRatio, this.host.inks());
    return this.isStale;
  }

  paintOn(canvas: HTMLCanvasElement, pixelRatio: number, inks: Uint32Array): void {
    const [width = 0, height = 0] = this.size.map((length) => Math.round(length * pixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#onSheet(canvas, inks);
  }

  get isTooDenseForVectors(): boolean {
    return false;
  }

  svg(inks: Uint32Array): string {
    return this.#onSheet(undefined, inks);
  }

  #onSheet(canvas: HTMLCanvasElement | undefined, inks: Uint32Array): string {
    const sheet = new this.host.engine.Sheet(canvas, ...this.size, inks);
    try {
      this.paint(sheet);
      return sheet.svg();
    } finally {
      sheet.free();
    }
  }

  protected advance(_seconds: number): boolean {
    return false;
  }

  protected abstract paint(sheet: Sheet): void;

  protected pointOf({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, top } = this.box.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** Shows lines of text near a point, on the side that has more room. No lines hide it. */
  protected showTip(lines: string[], x = 0, y = 0): void {
    if (lines.join("") !== this.#tip.textContent)
      this.#tip.replaceChildren(...lines.map((line) => make("div", {}, line)));
    if (!lines.length) return;
    const [width, height] = this.size;
    const { offsetWidth, offsetHeight } = this.#tip;
    const left = Math.max(0, Math.min(width - offsetWidth, x > width / 2 ? x - offsetWidth - 16 : x + 16));
    const top = Math.max(0, Math.min(height - offsetHeight, y > offsetHeight + 16 ? y - offsetHeight - 16 : y + 16));
    this.#tip.style.translate = `${left}px ${top}px`;
  }

  override free(): void {
    this.#observer.disconnect();
    this.#canvas.width = 0;
  }
}
