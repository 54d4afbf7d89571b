import type { Field } from "#core";
import { defineFigure } from "../../element/figure.js";
import { precise } from "../../words/numbers.js";
import { modelOf } from "../common-params.js";
import { evenly } from "../evenly.js";
import { GROUPS } from "../groups.js";
import { MINORITY } from "./params.js";

const GRID = evenly(0, 1, 21);
const H_AA = Float64Array.from(GRID.flatMap(() => GRID));
const H_BB = Float64Array.from(GRID.flatMap((h) => GRID.map(() => h)));
/** The β at which each shade starts. */
const LEVELS = [0, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];

export default defineFigure({
  name: "paper-contours",
  title: "Unequal homophily",
  about: "Each group’s growth exponent against each group’s homophily.",
  height: [770, 640],
  params: { minority: MINORITY },
  controls: ["minority"],

  mount(stage) {
    const charts = GROUPS.map(({ name }) => stage.chart({ title: `${name} β, shaded from` }));

    return ({ minority }) => {
      const theories = stage.engine.theoryAlong(modelOf({ h: 0, minority }), H_AA, H_BB);
      const ranges = GROUPS.map(({ ink, name }, side) => {
        const values = theories.map(({ betaA, betaB }) => Number(side ? betaB : betaA));
        const levels: Field["levels"] = LEVELS.map((level, step) => [level, ink, 0.08 + 0.15 * step]);
        charts[side]?.show({
          x: { label: "Minority’s homophily", min: 0, max: 1 },
          y: { label: "Majority’s homophily", min: 0, max: 1 },
          field: { columns: GRID.length, values, base: [ink, 0.08], levels: levels.slice(1) },
          fieldWords: { name: `${name} β`, of: precise },
          layers: [{ mark: "dashed", ink: "text", x: [0, 1], y: [0, 1] }],
          legend: levels.map(([level, , strength]) => ({ shape: "band", ink, strength, words: String(level) })),
        });
        return `from ${precise(Math.min(...values))} to ${precise(Math.max(...values))}`;
      });
      stage.say(`The orange β runs ${ranges[0]}, and the blue β ${ranges[1]}.`);
    };
  },
});
