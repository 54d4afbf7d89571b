import { defineFigure } from "../../element/figure.js";
import type { Curve } from "../../element/panels/chart-data.js";
import { choice } from "../../element/params.js";
import { decimal, percent } from "../../words/numbers.js";
import { seedParam } from "../common-params.js";
import { AT_TENTH, bandOf, calloutsOn, rankChart, TOPS, theoryCurve } from "../rank-chart.js";
import { histogramOf, matchedModelOf, REAL_NETWORKS, sizeOf } from "../real-networks.js";

type Key = keyof typeof REAL_NETWORKS;

const NAMES = Object.fromEntries(Object.entries(REAL_NETWORKS).map(([key, { name }]) => [key, name])) as Record<
  Key,
  string
>;

export default defineFigure({
  name: "real",
  title: "Real networks beside the model",
  about:
    "The smaller group’s share of the top in eight real networks, each beside a model with the same group sizes, preferences and number of links. The model comes close in some and misses in others.",
  height: [580, 570],
  params: { network: choice("Network", NAMES, "github"), seed: seedParam() },
  controls: ["network"],

  mount(stage) {
    const chart = stage.chart();

    return ({ network: key, seed }) => {
      const { engine } = stage;
      const network = REAL_NETWORKS[key];
      const [model, histogram] = [matchedModelOf(engine, network), histogramOf(network)];
      const observed = histogram && engine.rankHistogram(histogram, TOPS).shareOfNodes;
      const highest = Math.max(...theoryCurve(engine, model), ...(observed ?? []).map(Number));
      const real: Curve[] = observed
        ? [{ mark: "line", ink: "minority", size: 3, x: TOPS, y: observed, name: "Real network" }]
        : [];
      chart.title = `Orange: ${network.minority}. Blue: ${network.majority}.`;
      chart.credit = `Data: ${network.credit}.`;

      stage.simulate({ settings: [{ model, tops: TOPS }], measures: ["topShare"], runs: 100, seed }, ([many]) => {
        if (!many) return;
        const mean: Curve = { mark: "line", ink: "text", size: 1.25, x: TOPS, y: many.topShare.mean, name: "Model" };
        const layers = [...real, mean, bandOf(many.topShare, "9 in 10 model runs"), ...calloutsOn(observed ?? [])];
        chart.show(rankChart(model.minorityFraction, highest, layers));

        const [share, predicted, low, high] = [observed, mean.y, many.topShare.low, many.topShare.high].map(
          (values) => values?.[AT_TENTH],
        );
        const size = `The orange group is ${percent(model.minorityFraction)} of these ${decimal(sizeOf(network))}`;
        if (share == null)
          return stage.say(
            `${size}. The model puts it at ${percent(predicted)} of the top tenth. The real ranking isn’t available, so this is a prediction alone.`,
          );
        const isSameSide = (share - model.minorityFraction) * (Number(predicted) - model.minorityFraction) > 0;
        const miss = isSameSide
          ? ": the right direction, but a miss, too far off to be luck"
          : ": a miss, in the wrong direction";
        const verdict =
          low == null || high == null ? "" : share < low || share > high ? miss : ": a match, within luck";
        stage.say(`${size}, and ${percent(share)} of the top tenth. The model gives ${percent(predicted)}${verdict}.`);
      });
    };
  },
});
