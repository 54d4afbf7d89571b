import type { Axis, Engine, Field } from "#core";
import { defineFigure } from "../../element/figure.js";
import type { LegendEntry } from "../../element/panels/panel.js";
import { decimal, percent, taste } from "../../words/numbers.js";
import { homophilyParam, minorityParam, modelOf } from "../common-params.js";
import { evenly } from "../evenly.js";
import { proportionalLine, TENTH } from "../rank-chart.js";

const HOMOPHILIES = evenly(0, 1, 51);
const SHARES = evenly(0.02, 0.5, 13);

/** Steps in the orange share of the top, over their share of everyone. */
const SHADES: Pick<Field, "base" | "levels"> = {
  base: ["majority", 0.85],
  levels: [
    [0.4, "majority", 0.62],
    [0.6, "majority", 0.4],
    [0.8, "majority", 0.2],
    [0.95, "grid", 0.7],
    [1.05, "minority", 0.2],
    [1.5, "minority", 0.4],
    [2.5, "minority", 0.62],
    [4, "minority", 0.85],
  ],
};
const LEGEND: LegendEntry[] = [
  { shape: "band", ink: "minority", strength: 0.62, words: "Orange gains" },
  { shape: "band", ink: "grid", words: "Level" },
  { shape: "band", ink: "majority", strength: 0.62, words: "Blue gains" },
];
const PREFERENCE: Axis = {
  label: "Whom people prefer",
  min: 0,
  max: 1,
  ticks: [
    [0, "other group"],
    [0.5, "neither"],
    [1, "own group"],
  ],
};

function topShares(engine: Engine, minority: number): number[] {
  return HOMOPHILIES.map((h) => engine.theoryTopShare(modelOf({ h, minority }), TENTH));
}

export default defineFigure({
  name: "map",
  title: "Find the worst case",
  about:
    "A map of the orange share of the top tenth, over preference and group size. The smaller the group, the more it gains or loses, and it fares worst at a strong but not total preference for one’s own.",
  height: [730, 580],
  params: { h: homophilyParam(), minority: minorityParam() },
  controls: ["h", "minority"],

  mount(stage) {
    const toHundredths = (value: number): number => Math.round(100 * value) / 100;
    const map = stage.chart({
      onPlace: (h, minority) => stage.set({ h: toHundredths(h), minority: toHundredths(minority) }),
    });
    const slice = stage.chart({ weight: 0.9 });

    return (state, previous) => {
      if (!previous) {
        const values = SHARES.flatMap((share) => topShares(stage.engine, share).map((top) => top / share));
        map.show({
          x: PREFERENCE,
          y: { label: "Orange share of everyone", min: 0.02, max: 0.5, percent: true },
          field: { columns: HOMOPHILIES.length, values, ...SHADES },
          fieldWords: { name: "Orange places at the top", of: (ratio) => `${decimal(ratio, 2)}× their share` },
          layers: [],
          legend: LEGEND,
        });
      }
      map.mark(state.h, state.minority);

      const shares = topShares(stage.engine, state.minority);
      const least = Math.min(...shares);
      const worst = HOMOPHILIES[shares.indexOf(least)] ?? 0;
      const hasWorst = least < state.minority - 0.001;
      const share = stage.engine.theoryTopShare(modelOf(state), TENTH);
      slice.show({
        x: PREFERENCE,
        y: {
          label: "Orange share of the top tenth",
          min: 0,
          max: Math.max(...shares) + 0.3 * state.minority,
          percent: true,
        },
        layers: [
          // Labelled at its top, since there is no room for a word between the dip and the dashed line.
          { mark: "rule", ink: "minority", size: 1, x: hasWorst ? [worst] : [], label: "worst" },
          proportionalLine(state.minority, HOMOPHILIES),
          {
            mark: "line",
            ink: "minority",
            size: 2.5,
            x: HOMOPHILIES,
            y: shares,
            name: "Orange share",
            isUnlisted: true,
          },
          { mark: "dots", ink: "text", size: 6, x: [state.h], y: [share] },
          { mark: "dots", ink: "paper", size: 3.2, x: [state.h], y: [share] },
        ],
      });
      const atWorst = hasWorst
        ? `They fare worst at “${taste(worst)}”.`
        : "With groups this equal, preference makes no difference.";
      stage.say(
        `At the marker, orange people are ${percent(state.minority)} of everyone and ${percent(share)} of the top tenth. ${atWorst}`,
      );
    };
  },
});
