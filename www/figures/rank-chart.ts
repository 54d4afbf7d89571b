import type { Engine, ModelOptions, Series } from "#core";
import type { ChartData, Curve } from "../element/panels/chart-data.js";
import { percent } from "../words/numbers.js";

/** The sizes of top along a rank curve. */
export const TOPS = [1, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100].map((size) => size / 100);
/** The top that sentences speak of. */
export const TENTH = 0.1;
export const AT_TENTH = TOPS.indexOf(TENTH);

/** The tops that the axis names. In words, so that every percentage on the chart is the minority's share. */
const NAMED_TOPS: [top: number, words: string][] = [
  [0.01, "top hundredth"],
  [TENTH, "top tenth"],
  [1, "everyone"],
];

export function theoryCurve(engine: Engine, model: ModelOptions): number[] {
  return TOPS.map((top) => engine.theoryTopShare(model, top));
}

/** The range that holds nine runs in ten. */
export function bandOf({ low, high }: Series, name: string): Curve {
  return { mark: "band", ink: "minority", x: TOPS, low, high, name };
}

/** Writes a curve's value at each named top, so that it can be read without tracing to the axis. */
export function calloutsOn(curve: (number | null)[], suffix = ""): Curve[] {
  return NAMED_TOPS.map(([top]) => {
    const share = curve[TOPS.indexOf(top)] ?? null;
    return { mark: "dots", ink: "minority", size: 4.5, x: [top], y: [share], label: percent(share) + suffix };
  });
}

export function proportionalLine(share: number | number[], x: number[], labelAt = 0): Curve {
  return {
    mark: "dashed",
    ink: "muted",
    x,
    y: Array.isArray(share) ? share : x.map(() => share),
    name: "Proportional",
    label: "proportional",
    labelAt,
  };
}

/** The minority's share of ever larger tops. The scale holds `highest`, and leaves room above `share`. */
export function rankChart(share: number, highest: number, layers: Curve[], label = "Share who are orange"): ChartData {
  return {
    x: { label: "Among the best-connected", min: 0.01, max: 1, log: true, percent: true, ticks: NAMED_TOPS },
    y: { label, min: 0, max: Math.min(1, Math.max(1.5 * share, highest + 0.5 * share)), percent: true },
    layers: [proportionalLine(share, TOPS), ...layers],
  };
}
