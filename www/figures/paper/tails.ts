import type { Exponents } from "#core";
import { defineFigure } from "../../element/figure.js";
import { decimal } from "../../words/numbers.js";
import { histogramOf, matchedModelOf, type RealNetwork } from "../real-networks.js";
import { GROUP } from "./params.js";
import { hundredths, realTable } from "./real-table.js";

export default defineFigure({
  name: "paper-tails",
  title: "Exponents in real networks",
  about: "Each group’s degree exponent, observed and predicted.",
  height: [820, 600],
  params: { group: GROUP },
  controls: ["group"],

  mount(stage) {
    const show = realTable(stage);
    // Searching for a cut-off can take a whole frame, so the networks take turns and their fits are kept.
    const fits = new Map<RealNetwork, Exponents>();

    return ({ group }) =>
      stage.animate((seconds) => {
        let turns = seconds < Infinity ? 1 : Infinity;
        const side = group === "minority" ? "A" : "B";
        const gaps: number[] = [];
        show(["Cut-off", "Observed γ", "Predicted γ"], (network) => {
          const histogram = histogramOf(network);
          const fit =
            fits.get(network) ?? (histogram && turns-- > 0 ? stage.engine.fitHistogram(histogram) : undefined);
          const observed = fit?.[`gamma${side}`];
          const predicted = stage.engine.theory(matchedModelOf(stage.engine, network))[`gamma${side}`];
          if (fit) fits.set(network, fit);
          if (observed && predicted) gaps.push(Math.abs(observed - predicted));
          return [fit?.[`cutoff${side}`] ?? null, hundredths(observed), hundredths(predicted)];
        });
        stage.say(
          `The ${group}’s prediction is out by ${decimal(Math.min(...gaps), 1)} to ${decimal(Math.max(...gaps), 1)}. DBLP and PussOKram have no degrees: prediction only.`,
        );
        return turns < 0;
      });
  },
});
