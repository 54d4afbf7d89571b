import { defineFigure } from "../../element/figure.js";
import type { Curve } from "../../element/panels/chart-data.js";
import { slider } from "../../element/params.js";
import { decimal, percent } from "../../words/numbers.js";
import { CURVE_NODES, homophilyParam, modelOf } from "../common-params.js";
import { evenly } from "../evenly.js";
import { GROUPS } from "../groups.js";
import { TENTH } from "../rank-chart.js";
import { EXAMPLE_LINKS, linksParam, MINORITY } from "./params.js";

export default defineFigure({
  name: "paper-thresholds",
  title: "Correcting a ranking",
  about: "The degree that takes each group into the top.",
  height: [750, 660],
  params: {
    h: homophilyParam(),
    minority: MINORITY,
    m: linksParam(EXAMPLE_LINKS),
    top: slider({ label: "Size of the top", initial: TENTH, min: 0.01, max: 0.5, words: percent }),
  },
  controls: ["h", "minority", "m", "top"],

  mount(stage) {
    const chart = stage.chart();

    return (state) => {
      const [{ engine }, { m, top }] = [stage, state];
      const model = modelOf(state, CURVE_NODES, m);
      const thresholds = engine.fairThresholds(model, top);
      const { overall, minority, majority } = thresholds;
      const last = Math.ceil(1.6 * Math.max(Number(minority), Number(majority)));
      const x = [...new Set([...evenly(m, last, 60).map(Math.round), Number(minority), Number(majority)])].sort(
        (a, b) => a - b,
      );
      const tails = x.map((degree) => engine.theoryTail(model, degree));
      const curves = GROUPS.flatMap((group, side): Curve[] => {
        const [y, fair] = [tails.map((pair) => pair[side] ?? null), Number(thresholds[group.ink])];
        return [
          { ...group, mark: "line", x, y },
          { mark: "dots", ink: group.ink, size: 5, x: [fair], y: [y[x.indexOf(fair)] ?? null], label: String(fair) },
        ];
      });
      chart.show({
        x: { label: "Degree k", min: m, max: last },
        y: { label: "Share with k or more", min: 0, max: Math.min(1, 4 * top), percent: true },
        layers: [
          { mark: "dashed", ink: "muted", x: [m, last], y: [top, top], label: `top ${percent(top)}` },
          { mark: "rule", ink: "muted", x: [Number(overall)], label: `one threshold: ${overall}` },
          ...curves,
        ],
      });
      const activity = engine.activityForParity(model, top);
      const parity = activity ? `Or orange newcomers could make ${decimal(activity, 1)} links each.` : "";
      stage.say(
        `One threshold, ${overall}, makes the top ${percent(engine.theoryTopShare(model, top), 1)} orange. A proportional top needs ${minority} for orange and ${majority} for blue. ${parity}`,
      );
    };
  },
});
