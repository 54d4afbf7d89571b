import type { Engine, ModelOptions, Series } from "#core";
import type { ChartData, Curve } from "../element/panels/chart-data.js";

/** The sizes of top along a rank curve. */
export const TOPS = [1, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100].map((size) => size / 100);
/** The top that sentences speak of. */
export const TENTH = 0.1;
export const AT_TENTH = TOPS.indexOf(TENTH);

export function theoryCurve(engine: Engine, model: ModelOptions): number[] {
  return TOPS.map((top) => engine.theoryTopShare(model, top));
}

/** The range that holds nine runs in ten. */
export function bandOf({ low, high }: Series, name: string): Curve {
  return { mark: "band", ink: "minority", x: TOPS, low, high, name };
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
  const ticks: [number, string][] = [
    [0.01, "top 1%"],
    [0.03, "3%"],
    [0.1, "10%"],
    [0.3, "30%"],
    [1, "everyone"],
  ];
  return {
    x: { label: "Among the best-connected", min: 0.01, max: 1, log: true, percent: true, ticks },
    y: { label, min: 0, max: Math.min(1, Math.max(1.5 * share, highest + 0.5 * share)), percent: true },
    layers: [proportionalLine(share, TOPS), ...layers],
  };
}
