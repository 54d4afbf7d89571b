import { decimal, percent } from "../../words/numbers.js";
import { AT_TENTH, rankChart, TOPS, theoryCurve } from "../rank-chart.js";
import { type Bench, curveOf, extentOf, measure, SIMULATED, theoryLine, theoryModelOf } from "./bench.js";
import { RANKINGS } from "./params.js";
import { orangeShare, settingOf } from "./setting.js";

export function showRanks(bench: Bench): void {
  const { stage, chart, state, states } = bench;
  const model = state.ranking === "degree" && theoryModelOf(bench, state);
  const theory = model ? [theoryLine(TOPS, theoryCurve(stage.engine, model))] : [];
  const settings = states.map((each) => ({ ...settingOf(each), tops: TOPS }));
  measure(bench, settings, ["topShare", "meanGap", "gini"], (results) => {
    const layers = [
      ...results.map(({ topShare }, place) => curveOf(TOPS, topShare, place > 0, SIMULATED)).reverse(),
      ...theory,
    ];
    const data = rankChart(orangeShare(state), extentOf(layers, 0)[1], layers);
    const by = state.ranking === "degree" && state.variant === "followers" ? "Followers" : RANKINGS[state.ranking];
    chart.show({ ...data, x: { ...data.x, label: `Among the top, ranked by: ${by}` } });
    const [now] = results;
    return `Orange people hold ${percent(now?.topShare.mean[AT_TENTH])} of the top tenth. Their mean gap from their share is ${percent(now?.meanGap.mean[0], 1)}, and the Gini coefficient is ${decimal(now?.gini.mean[0], 2)}.`;
  });
}
