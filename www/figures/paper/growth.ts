import { defineFigure } from "../../element/figure.js";
import { decimal, precise } from "../../words/numbers.js";
import { modelOf } from "../common-params.js";
import { GROUPS } from "../groups.js";
import { AT_H, AT_USUAL_H, HOMOPHILIES, panelPerHomophily } from "./columns.js";
import { MINORITY, sizeParams } from "./params.js";

const TIMES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1];

export default defineFigure({
  name: "paper-growth",
  title: "Degree growth",
  about: "The mean degree of each group’s first nodes, over time.",
  height: [800, 700],
  params: { minority: MINORITY, ...sizeParams(20) },
  controls: ["minority", "nodes", "seed"],

  mount(stage) {
    const [charts, table] = panelPerHomophily(stage, (options) => stage.chart(options), "Slope β, in theory");

    return ({ minority, nodes, m, runs, seed }) => {
      const settings = HOMOPHILIES.map((h) => ({ model: modelOf({ h, minority }, nodes, m), times: TIMES }));
      table.show(
        ["h", "Orange", "Blue"],
        settings.map(({ model }) => {
          const { betaA, betaB } = stage.engine.theory(model);
          return [model.hAA, betaA, betaB];
        }),
      );
      stage.simulate({ settings, measures: ["degreeGrowth"], runs, seed }, (results) => {
        const means = results.map(({ degreeGrowth }) => degreeGrowth.mean);
        const highest = Math.max(100, ...means.flat().map(Number));
        for (const [place, mean] of means.entries()) {
          charts[place]?.show({
            x: { label: "Nodes arrived", min: 0.01, max: 1, log: true, percent: true },
            y: { label: "Mean degree", min: 1, max: 1.2 * highest, log: true },
            layers: GROUPS.map((group, side) => ({
              ...group,
              mark: "line",
              x: TIMES,
              y: mean.slice(side * TIMES.length, (side + 1) * TIMES.length),
              isUnlisted: true,
            })),
          });
        }
        const [orange, blue] = [TIMES.length - 1, -1].map((last) => precise(means[AT_USUAL_H]?.at(last)));
        stage.say(
          `${AT_H}, the first 1% of ${decimal(nodes)} nodes end with ${orange} links on average if orange, and ${blue} if blue.`,
        );
      });
    };
  },
});
