import { defineFigure } from "../../element/figure.js";
import type { Curve } from "../../element/panels/chart-data.js";
import { quantity } from "../../element/table.js";
import { percent } from "../../words/numbers.js";
import { modelOf } from "../common-params.js";
import { GROUPS } from "../groups.js";
import { tailOf } from "../tail.js";
import { AT_H, AT_USUAL_H, HOMOPHILIES, panelPerHomophily } from "./columns.js";
import { MINORITY, sizeParams } from "./params.js";

const DEGREES = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000];

export default defineFigure({
  name: "paper-degrees",
  title: "Degree distributions",
  about: "The share of each group that reaches each degree.",
  height: [800, 700],
  params: { minority: MINORITY, ...sizeParams(20) },
  controls: ["minority", "nodes", "seed"],

  mount(stage) {
    const [charts, table] = panelPerHomophily(stage, (options) => stage.chart(options), "Share of all degree");

    return ({ minority, nodes, m, runs, seed }) => {
      const settings = HOMOPHILIES.map((h) => ({ model: modelOf({ h, minority }, nodes, m) }));
      const laws = settings.map(({ model }) => DEGREES.map((degree) => stage.engine.theoryTail(model, degree)));
      stage.simulate({ settings, measures: ["degreeShare", "degrees"], runs, seed }, (results) => {
        for (const [place, { degrees }] of results.entries()) {
          const layers = GROUPS.flatMap(({ ink, name }, side): Curve[] => {
            const both = { ink, x: DEGREES, isUnlisted: true };
            const law = laws[place]?.map((pair) => pair[side] ?? null) ?? [];
            return [
              { ...both, mark: "line", size: 1, y: law, name: `${name}, theory` },
              {
                ...both,
                mark: "dots",
                size: 3 - side,
                y: tailOf(side ? degrees.degreesB : degrees.degreesA, DEGREES),
                name,
              },
            ];
          });
          charts[place]?.show({
            x: {
              label: "Degree k",
              min: 1,
              max: 1000,
              log: true,
              ticks: [1, 10, 100].map((k) => [k, String(k)]),
            },
            y: { label: "Share with ≥ k", min: 1e-4, max: 1, log: true, percent: true },
            layers,
          });
        }
        const shares = results.map(({ degreeShare }) => degreeShare.mean[0]);
        table.show(
          ["h", "Orange", "Blue"],
          shares.map((share, place) => [
            HOMOPHILIES[place] ?? null,
            quantity(share, percent),
            quantity(share == null ? null : 1 - share, percent),
          ]),
        );
        stage.say(
          `Dots are simulated, lines theory. ${AT_H}, orange nodes are ${percent(minority)} of the network and hold ${percent(shares[AT_USUAL_H], 1)} of all degree.`,
        );
      });
    };
  },
});
