import type { Exponents } from "#core";
import { defineFigure } from "../../element/figure.js";
import { histogramOf, matchedModelOf, type RealNetwork } from "../real-networks.js";
import { GROUP } from "./params.js";
import { hundredths, realTable } from "./real-table.js";

const CLOSE = 0.5;

export default defineFigure({
  name: "paper-tails",
  title: "Exponents in real networks",
  about: "The degree exponents of real networks beside those that the model predicts.",
  height: [830, 600],
  params: { group: GROUP },
  controls: ["group"],

  mount(stage) {
    const show = realTable(stage);
    // Searching for a cut-off takes most of a frame, so each network's is kept.
    const fits = new Map<RealNetwork, Exponents>();

    return ({ group }) => {
      const side = group === "minority" ? "A" : "B";
      let close = 0;
      show(["Cut-off", "Observed γ", "Predicted γ"], (network) => {
        const histogram = histogramOf(network);
        const fit = histogram && (fits.get(network) ?? stage.engine.fitHistogram(histogram));
        const observed = fit?.[`gamma${side}`];
        const predicted = stage.engine.theory(matchedModelOf(stage.engine, network))[`gamma${side}`];
        if (fit) fits.set(network, fit);
        if (observed && predicted && Math.abs(observed - predicted) <= CLOSE) close++;
        return [fit?.[`cutoff${side}`] ?? null, hundredths(observed), hundredths(predicted)];
      });
      stage.say(
        `The ${group}’s prediction is within ${CLOSE} in ${close} of ${fits.size} networks. DBLP and PussOKram have no degrees available, so theirs is a prediction alone.`,
      );
    };
  },
});
