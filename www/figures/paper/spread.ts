import type { Series } from "#core";
import { defineFigure } from "../../element/figure.js";
import type { ChartData, Curve } from "../../element/panels/chart-data.js";
import { choice, slider } from "../../element/params.js";
import { decimal, percent } from "../../words/numbers.js";
import { modelOf } from "../common-params.js";
import { evenly } from "../evenly.js";
import { PATHS } from "../paths.js";
import { HOMOPHILY } from "./family.js";
import { countParam, MINORITY, sizeParams, THOUSANDS } from "./params.js";

const NEARLY_APART = 0.99;
const SAMPLED_H = {
  all: [...evenly(0, 0.9, 10), 0.95, 0.98, NEARLY_APART, 0.997, 1],
  high: [...evenly(0.9, NEARLY_APART, 10), 0.995, 0.998, 1],
};
const SPREADS_PER_NETWORK = 50;

/** The four paths, each with a band of one standard error either way. */
function pathChart(x: number[], series: Series[], label: string, isShare: boolean): ChartData {
  const layers = PATHS.map((path, place): Curve & { high: (number | null)[] } => {
    const shifted = (errors: number): (number | null)[] =>
      series.map(({ mean, error }) => (mean[place] == null ? null : mean[place] + errors * (error[place] ?? 0)));
    return { ...path, x, y: shifted(0), low: shifted(-1), high: shifted(1) };
  });
  const highest = Math.max(...layers.flatMap(({ high }) => high.map(Number))) || 1;
  return {
    x: { ...HOMOPHILY, min: x[0] ?? 0 },
    y: { label, min: 0, max: isShare ? Math.min(1, 1.1 * highest) : 1.1 * highest, percent: isShare },
    layers,
  };
}

export default defineFigure({
  name: "paper-spread",
  title: "The spread of news",
  about: "The reach and arrival time of news against homophily.",
  height: [830, 600],
  params: {
    range: choice("Homophily", { all: "0 to 1", high: "0.9 to 1" }, "all"),
    probability: slider({ label: "Chance per try", initial: 0.2, min: 0.05, step: 0.05, words: percent }),
    minority: MINORITY,
    ...sizeParams(0, 2000),
    runs: countParam("Runs", 2000, THOUSANDS),
  },
  controls: ["range", "probability", "runs", "seed"],

  mount(stage) {
    const [reachChart, timeChart] = [stage.chart(), stage.chart()];

    return ({ range, probability, minority, nodes, m, runs, seed }) => {
      const x = SAMPLED_H[range];
      const settings = x.map((h) => ({
        model: modelOf({ h, minority }, nodes, m),
        probability,
        spreads: SPREADS_PER_NETWORK,
      }));
      const networks = Math.ceil(runs / SPREADS_PER_NETWORK);
      stage.simulate({ settings, measures: ["reach", "time"], runs: networks, seed }, (results) => {
        const [reaches, times] = [results.map(({ reach }) => reach), results.map(({ time }) => time)];
        reachChart.show(pathChart(x, reaches, "Share who hear", true));
        timeChart.show(pathChart(x, times, "Steps until they hear", false));
        const { reach, time } = results[x.indexOf(NEARLY_APART)] ?? {};
        const [across, within] = [2, 3].map(
          (path) =>
            `${percent(reach?.mean[path], 1)} of ${path % 2 ? "blue" : "orange"} nodes in ${decimal(time?.mean[path], 1)} steps`,
        );
        stage.say(
          `At h\u00a0=\u00a0${NEARLY_APART}, news from a blue node reaches ${within} on average, and ${across}.`,
        );
      });
    };
  },
});
