import type { Sheet } from "#core";
import { make, setHidden } from "../dom.js";
import type { Table } from "../table.js";
import { type ChartData, gridPlace, legendOf, placesOf, readOut, shareOn, tableOf, wordsOn } from "./chart-data.js";
import { arrowOf, isDismissal } from "./keys.js";
import { CanvasPanel, type PanelHost, type PanelOptions } from "./panel.js";

export interface ChartOptions extends PanelOptions {
  /** Makes the chart a map with a marker to drag. It is called with the place that the reader chose. */
  onPlace?(x: number, y: number): void;
}

type Shares = readonly [x: number, y: number];

const clamp = (share: number): number => Math.max(0, Math.min(1, share));

/** A chart whose exact values show under a pointer, a finger or the arrow keys. */
export class ChartPanel extends CanvasPanel {
  readonly #cursor = make("div", { class: "cursor", hidden: true });
  readonly #marker = make("div", { class: "marker", hidden: true });
  #chart: ChartData | undefined;
  #plot = [0, 0, 1, 1];
  #probe: Shares | undefined;
  #marked: Shares | undefined;

  constructor(host: PanelHost, options: ChartOptions) {
    const { onPlace } = options;
    super(host, options, "chart", onPlace ? "Map. Arrow keys move the marker." : "Chart. Arrow keys read its values.");
    this.box.append(this.#cursor, this.#marker);
    const place = ([x, y]: Shares): void => {
      if (this.#chart) onPlace?.(gridPlace(this.#chart.x, x, 2), gridPlace(this.#chart.y, y, 2));
    };
    const follow = (event: PointerEvent): void => {
      const drags = onPlace && event.buttons && (event.pointerType === "mouse" || event.target === this.#marker);
      if (drags && event.type === "pointerdown") (event.target as Element).setPointerCapture(event.pointerId);
      if (drags) place(this.#sharesOf(event));
      this.#read(drags ? undefined : this.#sharesOf(event));
    };
    this.box.addEventListener("pointerdown", follow);
    this.box.addEventListener("pointermove", follow);
    this.box.addEventListener("click", (event) => onPlace && place(this.#sharesOf(event)));
    // A finger leaves as it lifts, which is just when the values can be seen.
    this.box.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || this.#read());
    this.box.addEventListener("pointercancel", () => this.#read());
    this.box.addEventListener("blur", () => this.#read());
    this.box.addEventListener("focus", () => onPlace || this.#probe || this.#read([0, 0.5]));
    this.box.addEventListener("keydown", (event) => {
      if (isDismissal(event)) this.#read();
      const arrow = arrowOf(event);
      if (arrow && this.#marked && onPlace) {
        // Kept at once, since the next key may come before the figure's next frame.
        this.#marked = this.#stepped(this.#marked, arrow);
        place(this.#marked);
      } else if (arrow) this.#read(this.#stepped(this.#probe ?? [0, 0.5], arrow));
    });
  }

  show(chart: ChartData): void {
    this.#chart = chart;
    this.setLegend(legendOf(chart));
    this.invalidate();
  }

  /** Moves the marker, with no need to redraw. */
  mark(x: number, y: number): void {
    if (this.#chart) this.#marked = [shareOn(this.#chart.x, x), shareOn(this.#chart.y, y)];
    this.#placeOverlays();
  }

  table(): Table | undefined {
    return this.#chart && tableOf(this.#chart, this.title);
  }

  protected paint(sheet: Sheet): void {
    if (!this.#chart) return;
    this.#plot = [...sheet.drawChart(this.#chart)];
    this.#placeOverlays();
  }

  override paintOn(canvas: HTMLCanvasElement, pixelRatio: number, inks: Uint32Array): void {
    this.#withMarkerIf(!canvas.isConnected, () => super.paintOn(canvas, pixelRatio, inks));
  }

  override svg(inks: Uint32Array): string {
    return this.#withMarkerIf(true, () => super.svg(inks));
  }

  /** On the page the marker floats over the canvas; a saved picture needs it drawn in. */
  #withMarkerIf<T>(isSaved: boolean, draw: () => T): T {
    const chart = this.#chart;
    if (isSaved && chart && this.#marked) {
      const dot = {
        mark: "dots",
        x: [gridPlace(chart.x, this.#marked[0], 2)],
        y: [gridPlace(chart.y, this.#marked[1], 2)],
      } as const;
      const ring = (ink: "text" | "paper", size: number) => ({
        mark: dot.mark,
        x: [...dot.x],
        y: [...dot.y],
        ink,
        size,
      });
      this.#chart = { ...chart, layers: [...chart.layers, ring("text", 9), ring("paper", 6)] };
    }
    const drawn = draw();
    this.#chart = chart;
    return drawn;
  }

  #sharesOf(event: MouseEvent): Shares {
    const [x, y] = this.pointOf(event);
    const [left = 0, top = 0, right = 1, bottom = 1] = this.#plot;
    return [clamp((x - left) / (right - left)), clamp((bottom - y) / (bottom - top))];
  }

  #pixelsOf([x, y]: Shares): [x: number, y: number] {
    const [left = 0, top = 0, right = 1, bottom = 1] = this.#plot;
    return [left + x * (right - left), bottom + y * (top - bottom)];
  }

  /** The x of each value, and the index of the one nearest to `share`. */
  #nearest(chart: ChartData, share: number): [places: number[], index: number] {
    const places = placesOf(chart);
    const gaps = places.map((place) => Math.abs(shareOn(chart.x, place) - share));
    return [places, gaps.indexOf(Math.min(...gaps))];
  }

  #stepped([x, y]: Shares, [right, down]: Shares): Shares {
    const chart = this.#chart;
    if (!chart || chart.field) return [clamp(x + right / 40), clamp(y - down / 40)];
    const [places, index] = this.#nearest(chart, x);
    const next = places[index + right - down];
    return [next === undefined ? x : shareOn(chart.x, next), y];
  }

  #read(probe?: Shares): void {
    this.#probe = probe;
    this.#placeOverlays();
  }

  #placeOverlays(): void {
    setHidden(this.#marker, !this.#marked);
    if (this.#marked) this.#marker.style.translate = `${this.#pixelsOf(this.#marked).join("px ")}px`;
    const reading = this.#chart && this.#probe && this.#readingAt(this.#chart, this.#probe);
    setHidden(this.#cursor, !reading);
    const [x, y] = this.#pixelsOf(reading?.at ?? [0, 0]);
    const [, top = 0, , bottom = 0] = this.#plot;
    if (reading)
      this.#cursor.style.cssText = this.#chart?.field
        ? `translate:${x - 3}px ${y - 3}px;width:6px;height:6px`
        : `translate:${x}px ${top}px;height:${bottom - top}px`;
    this.showTip(reading?.lines ?? [], x, y);
  }

  #readingAt(chart: ChartData, [x, y]: Shares): { at: Shares; lines: string[] } | undefined {
    const { field, fieldWords } = chart;
    if (field && fieldWords) {
      const rows = field.values.length / field.columns;
      const [column, row] = [Math.round(x * (field.columns - 1)), Math.round(y * (rows - 1))];
      const lines = [
        `${fieldWords.name}: ${fieldWords.of(field.values[row * field.columns + column] ?? 0)}`,
        `${chart.x.label}: ${wordsOn(chart.x, gridPlace(chart.x, column, field.columns))}`,
        `${chart.y.label}: ${wordsOn(chart.y, gridPlace(chart.y, row, rows))}`,
      ];
      return { at: [column / (field.columns - 1), row / (rows - 1)], lines };
    }
    const [places, index] = this.#nearest(chart, x);
    const place = places[index];
    return place === undefined ? undefined : { at: [shareOn(chart.x, place), y], lines: readOut(chart, place) };
  }
}
