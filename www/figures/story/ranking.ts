import { defineFigure } from "../../element/figure.js";
import { decimal, percent } from "../../words/numbers.js";
import { CURVE_NODES, modelOf } from "../common-params.js";
import { AT_TENTH, bandOf, calloutsOn, rankChart, TOPS, theoryCurve } from "../rank-chart.js";
import { growTown, orangeAtTop, PEOPLE, showLineUp, TOWN_PARAMS, topInWords } from "./town.js";

const RUNS = 100;
/** At first the network shows for this long, so that the reader sees its people line up. */
const PAUSE_SECONDS = 0.9;

export default defineFigure({
  name: "ranking",
  title: "Everyone, ranked by links",
  about:
    "The people of the network lined up by their number of links, beside a curve of the orange share of the top. It falls below proportional when people prefer their own group, and rises above it when they prefer the other.",
  height: [730, 600],
  params: TOWN_PARAMS,
  controls: ["h", "seed"],

  mount(stage) {
    const picture = stage.picture({ title: `One network of ${PEOPLE} people` });
    const chart = stage.chart({
      title: `The average of ${RUNS} networks of ${decimal(CURVE_NODES)} people`,
      weight: 1.15,
    });

    return (state, previous) => {
      const town = growTown(stage, state);
      picture.show(town, state.seed !== previous?.seed);
      const order = town.lineUp();
      const orange = orangeAtTop(town, order);
      let outOfViewUntil = 0;
      stage.animate((seconds) => {
        if (!previous && seconds < Infinity && !picture.isInFullView) outOfViewUntil = seconds;
        const isWaiting = !previous && seconds < outOfViewUntil + PAUSE_SECONDS;
        if (!isWaiting) showLineUp(picture, order);
        return isWaiting;
      });

      const model = modelOf(state);
      const theory = theoryCurve(stage.engine, model);
      const thisRun = stage.keep(stage.engine.grow(model, state.seed)).topShares(TOPS);
      stage.simulate(
        { settings: [{ model, tops: TOPS }], measures: ["topShare"], runs: RUNS, seed: state.seed },
        ([many]) => {
          if (!many) return;
          const average = many.topShare.mean;
          chart.show(
            rankChart(state.minority, Math.max(...theory), [
              bandOf(many.topShare, "Usual range"),
              { mark: "line", ink: "minority", strength: 0.7, size: 1, x: TOPS, y: thisRun, name: "One network" },
              { mark: "line", ink: "minority", size: 3.5, x: TOPS, y: average, name: "Average", isUnlisted: true },
              { mark: "line", ink: "text", size: 1, x: TOPS, y: theory, name: "Theory" },
              ...calloutsOn(average, " orange"),
            ]),
          );
          stage.say(
            `Here ${topInWords(orange, state)}. ` +
              `In large networks they are ${percent(state.minority)} of everyone and on average ${percent(average[AT_TENTH])} of the top tenth.`,
          );
        },
      );
    };
  },
});
