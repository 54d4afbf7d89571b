import type { Axis } from "#core";
import { defineFigure } from "../../element/figure.js";
import { percent, precise } from "../../words/numbers.js";
import { AT_H } from "./columns.js";
import { Family, HOMOPHILY, SHARES, WIDENED } from "./family.js";
import { GROUP, sizeParams, USUAL_SHARE } from "./params.js";

const VIEWS = {
  minority: { side: 0, quantity: "gammaA", labelPlaces: [0.7, 0.7, 0.75, 0.75, 0.1, 0.75], ticks: [2, 3, 4, 5, 7] },
  majority: { side: 1, quantity: "gammaB", labelPlaces: [], ticks: [2.5, 3, 5, 10, 25] },
} as const;

export default defineFigure({
  name: "paper-exponents",
  title: "Degree exponents",
  about: "Each group’s degree exponent against homophily.",
  height: [720, 620],
  params: { group: GROUP, ...sizeParams(20) },
  controls: ["group", "nodes", "seed"],

  mount(stage) {
    const chart = stage.chart();
    let made: Family | undefined;

    return (state) => {
      made ??= new Family(stage.engine, [0.05, ...SHARES]);
      const family = made;
      const { group, runs, seed } = state;
      const { side, quantity, labelPlaces, ticks } = VIEWS[group];
      const y: Axis = {
        label: "Exponent γ, by size of the minority",
        min: 0.8 * ticks[0],
        max: ticks[4],
        log: true,
        ticks: ticks.map((tick) => [tick, String(tick)]),
      };
      stage.simulate({ settings: family.settings(state), measures: ["gamma"], runs, seed }, (results) => {
        const fits = results.map(({ gamma }) => gamma.mean[side] ?? null);
        chart.show({
          x: side ? WIDENED : HOMOPHILY,
          y,
          layers: [...family.lines(quantity, group, labelPlaces), ...family.dots(fits, group)],
        });
        const [fitted, theory] = family.atUsual(fits, quantity).map(precise);
        stage.say(
          `Dots are simulated, lines theory. ${AT_H}, with ${percent(USUAL_SHARE)} of nodes orange, the ${group}’s fitted γ is ${fitted} and theory gives ${theory}.`,
        );
      });
    };
  },
});
