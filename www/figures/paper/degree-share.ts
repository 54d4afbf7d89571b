import { defineFigure } from "../../element/figure.js";
import { percent } from "../../words/numbers.js";
import { AT_H } from "./columns.js";
import { Family, HOMOPHILY, SHARES } from "./family.js";
import { sizeParams, USUAL_SHARE } from "./params.js";

export default defineFigure({
  name: "paper-share",
  title: "The minority’s share of all degree",
  about: "The minority’s share of all degree against homophily.",
  height: [640, 570],
  params: sizeParams(10),
  controls: ["nodes", "runs", "seed"],

  mount(stage) {
    const chart = stage.chart();
    let made: Family | undefined;

    return (state) => {
      made ??= new Family(stage.engine, SHARES);
      const family = made;
      const { runs, seed } = state;
      stage.simulate({ settings: family.settings(state), measures: ["degreeShare"], runs, seed }, (results) => {
        const shares = results.map(({ degreeShare }) => degreeShare.mean[0] ?? null);
        chart.show({
          x: HOMOPHILY,
          y: { label: "Share of degree, by size of the minority", min: 0, max: 0.55, percent: true },
          layers: [
            ...family.lines(
              "degreeShare",
              "minority",
              SHARES.map(() => 0.8),
            ),
            ...family.dots(shares, "minority"),
          ],
        });
        const [simulated, theory] = family.atUsual(shares, "degreeShare");
        stage.say(
          `Dots are simulated, lines theory. ${AT_H}, with ${percent(USUAL_SHARE)} of nodes orange, they hold ${percent(simulated, 1)} of all degree and theory gives ${percent(theory, 1)}.`,
        );
      });
    };
  },
});
