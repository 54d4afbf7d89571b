import { percent } from "../../words/numbers.js";
import { evenly } from "../evenly.js";
import { pathRows } from "../paths.js";
import { type Bench, measure } from "./bench.js";
import { RESULTS } from "./params.js";
import { curvesAlong } from "./results.js";
import { settingOf } from "./setting.js";

const CHANCES = evenly(0, 1, 11);

export function showNews(bench: Bench): void {
  const { chart, numbers, state, states } = bench;
  const sweep = CHANCES.map((probability) => ({ ...state, probability }));
  measure(bench, [...states, ...sweep].map(settingOf), ["reach", "time"], (results) => {
    const [now, pinned] = results.slice(0, states.length);
    chart.show({
      x: { label: "Chance of passing news on", min: 0, max: 1, percent: true },
      y: { label: RESULTS.reach, min: 0, max: 1, percent: true },
      layers: [
        ...curvesAlong(CHANCES, results.slice(states.length), "reach", false),
        { mark: "rule", ink: "muted", x: [state.probability], label: "now" },
      ],
    });
    const pinnedRows = pinned ? pathRows(pinned).map(([name, ...cells]) => [`Pinned: ${name}`, ...cells]) : [];
    numbers.show(["Path", "Hear it", "Steps"], [...pathRows(now), ...pinnedRows]);
    const [, , orange, blue] = now?.reach.mean ?? [];
    return `With a ${percent(state.probability)} chance at each try, news from a blue person reaches ${percent(blue, 1)} of blue people and ${percent(orange, 1)} of orange people.`;
  });
}
