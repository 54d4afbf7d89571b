import { defineFigure } from "../../element/figure.js";
import { percent, precise } from "../../words/numbers.js";
import { USUAL_H } from "./columns.js";
import { Family, HOMOPHILY, SHARES } from "./family.js";
import { GROUP, sizeParams, USUAL_SHARE } from "./params.js";

const label = "Exponent γ, by size of the minority";
const VIEWS = {
  minority: { side: 0, quantity: "gammaA", labelAt: 0.78, y: { label, min: 2, max: 5.5 } },
  majority: { side: 1, quantity: "gammaB", labelAt: 0, y: { label, min: 2, max: 25, log: true } },
} as const;

export default defineFigure({
  name: "paper-exponents",
  title: "Exponents, fitted and in theory",
  about: "Each group’s degree exponent against homophily, for six sizes of minority.",
  height: [680, 600],
  params: { group: GROUP, ...sizeParams(20) },
  controls: ["group", "nodes", "seed"],

  mount(stage) {
    const chart = stage.chart();
    let known: Family | undefined;

    return (state) => {
      known ??= new Family(stage.engine, [0.05, ...SHARES]);
      const [family, { group, runs, seed }] = [known, state];
      const { side, quantity, labelAt, y } = VIEWS[group];
      stage.simulate({ settings: family.settings(state), measures: ["gamma"], runs, seed }, (results) => {
        const fits = results.map(({ gamma }) => gamma.mean[side] ?? null);
        chart.show({
          x: HOMOPHILY,
          y,
          layers: [...family.lines(quantity, group, labelAt), ...family.dots(fits, group)],
        });
        const [fitted, theory] = family.at(USUAL_SHARE, USUAL_H, fits, quantity).map(precise);
        stage.say(
          `Dots are simulated and lines are theory. At h = ${USUAL_H}, with ${percent(USUAL_SHARE)} of nodes orange, the ${group}’s fitted γ is ${fitted} and theory gives ${theory}.`,
        );
      });
    };
  },
});
