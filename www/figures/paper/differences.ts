import { defineFigure } from "../../element/figure.js";
import { type Cell, quantity } from "../../element/table.js";
import { decimal, percent } from "../../words/numbers.js";
import { CURVE_NODES, modelOf } from "../common-params.js";
import { evenly } from "../evenly.js";
import { TENTH } from "../rank-chart.js";
import { histogramOf, REAL_NETWORKS, sizeOf } from "../real-networks.js";
import { USUAL_H } from "./columns.js";
import { EXAMPLE_LINKS, USUAL_SHARE } from "./params.js";
import { creditedTable } from "./real-table.js";

/** As printed in the paper's worked example. */
const PRINTED = { overall: 20, minority: 14, majority: 22, minorityPassing: 0.08 };
const HOMOPHILIC = evenly(0.5, 1, 101);

const share = (value: number | null | undefined): Cell => quantity(value, (known) => percent(known, 1));

export default defineFigure({
  name: "paper-differences",
  title: "Where we differ",
  about: "The paper’s numbers and ours.",
  height: [550, 520],
  params: {},
  controls: [],

  mount(stage) {
    const table = creditedTable(stage, "Paper: Karimi et al. 2018, and its scripts.");

    return () => {
      const { engine } = stage;
      const model = modelOf({ h: USUAL_H, minority: USUAL_SHARE }, CURVE_NODES, EXAMPLE_LINKS);
      const { overall, minority, majority } = engine.fairThresholds(model, TENTH);
      const worst = [0.05, 0.1, 0.2, 0.4].map((size) => {
        const betas = HOMOPHILIC.map((h) => Number(engine.theory(modelOf({ h, minority: size })).betaA));
        return [
          `Worst h for a ${percent(size)} minority`,
          "≈0.8",
          HOMOPHILIC[betas.indexOf(Math.min(...betas))] ?? null,
        ];
      });
      const histogram = histogramOf(REAL_NETWORKS.aps);
      const aps = histogram && engine.rankHistogram(histogram, [TENTH]);
      const [levels] = aps?.shareOfLevels ?? [];
      table.show(
        ["Quantity", "Paper", "Here"],
        [
          ["Threshold for the top 10%", PRINTED.overall, overall],
          [
            "Share of the minority that reaches it",
            share(PRINTED.minorityPassing),
            share(engine.theoryTail(model, Number(overall))[0]),
          ],
          ["Minority’s own threshold", PRINTED.minority, minority],
          ["Majority’s own threshold", PRINTED.majority, majority],
          ...worst,
          ["Nodes in APS’s top 10%", levels?.nodes ?? null, quantity(TENTH * sizeOf(REAL_NETWORKS.aps), decimal)],
          ["Minority’s share of them", share(levels?.share), share(aps?.shareOfNodes[0])],
        ],
      );
      const [orange, blue] = engine.theoryTail(model, PRINTED.overall);
      stage.say(
        `Here the paper’s threshold of ${PRINTED.overall} selects ${percent(USUAL_SHARE * orange + (1 - USUAL_SHARE) * blue)} of all nodes.`,
      );
    };
  },
});
