import { defineFigure } from "../../element/figure.js";
import type { Curve } from "../../element/panels/chart-data.js";
import { choice } from "../../element/params.js";
import { decimal, percent } from "../../words/numbers.js";
import { modelOf } from "../common-params.js";
import { AT_TENTH, rankChart, TENTH, TOPS } from "../rank-chart.js";
import { AT_H, AT_USUAL_H, HOMOPHILIES } from "./columns.js";
import { strengthOf } from "./family.js";
import { MINORITY, sizeParams } from "./params.js";

/** The curves for h = 0.5 and 1 lie on the proportional line, so their labels take turns along it. */
const LABEL_PLACES = [0.5, 0.3, 0.35, 0.1, 0.7];

export default defineFigure({
  name: "paper-top",
  title: "The minority’s share of the top",
  about: "The minority’s share of the top, for five values of homophily.",
  height: [690, 600],
  params: {
    meaning: choice("“Top 10%” is a tenth of the", { nodes: "Nodes", levels: "Distinct degrees" }, "nodes"),
    minority: MINORITY,
    ...sizeParams(100),
  },
  controls: ["meaning", "minority", "seed"],

  mount(stage) {
    const chart = stage.chart();

    return ({ meaning, minority, nodes, m, runs, seed }) => {
      const settings = HOMOPHILIES.map((h) => ({ model: modelOf({ h, minority }, nodes, m), tops: TOPS }));
      stage.simulate({ settings, measures: ["topShare", "degrees"], runs, seed }, (results) => {
        const levels = results.map(({ runs: done, degrees }) =>
          done && meaning === "levels" ? stage.engine.rankHistogram(degrees, TOPS).shareOfLevels : undefined,
        );
        const curves = results.map(
          ({ topShare }, place): Curve => ({
            mark: "line",
            ink: "minority",
            strength: strengthOf(HOMOPHILIES.length - 1 - place, HOMOPHILIES.length),
            x: TOPS,
            y: levels[place]?.map((top) => top?.share ?? null) ?? topShare.mean,
            name: `h = ${HOMOPHILIES[place]}`,
            label: `h = ${HOMOPHILIES[place]}`,
            labelAt: LABEL_PLACES[place],
          }),
        );
        chart.show(rankChart(minority, 1, curves));
        const everyone = nodes * (results[AT_USUAL_H]?.runs ?? 0);
        const covered = levels[AT_USUAL_H]?.[AT_TENTH]?.nodes ?? TENTH * everyone;
        stage.say(
          `${AT_H}, this “top 10%” covers ${decimal(covered)} of the ${decimal(everyone)} nodes in all runs, and ${percent(curves[AT_USUAL_H]?.y?.[AT_TENTH], 1)} of them are orange.`,
        );
      });
    };
  },
});
