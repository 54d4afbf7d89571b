import { percent } from "../../words/numbers.js";
import { evenly } from "../evenly.js";
import { proportionalLine } from "../rank-chart.js";
import { type Bench, curveOf, extentOf, measure, SIMULATED, theoryLine } from "./bench.js";
import type { LabState } from "./params.js";
import { orangeShare, settingOf } from "./setting.js";

const TIMES = evenly(0.02, 1, 50);

export function showTime(bench: Bench): void {
  const { chart, state, states } = bench;
  if (states.some(({ variant }) => variant === "followers"))
    throw new Error(
      "Followers are all there from the start, so there are no arrivals to follow. Choose another rule or view.",
    );
  const hasChange = state.variant === "change";
  const fromTheStart: LabState[] = hasChange ? [{ ...state, changeAt: 0 }] : [];
  const settings = [...states, ...fromTheStart].map((each) => ({ ...settingOf(each), times: TIMES }));
  measure(bench, settings, ["topShareOverTime"], (results) => {
    const [now = [], goal = []] = [results[0], results.at(-1)].map((result) => result?.topShareOverTime.mean);
    const layers = [
      proportionalLine(
        TIMES.map((time) => orangeShare(state, time)),
        TIMES,
      ),
      ...results
        .slice(0, states.length)
        .map(({ topShareOverTime }, place) => curveOf(TIMES, topShareOverTime, place > 0, SIMULATED)),
    ];
    if (hasChange)
      layers.push(theoryLine(TIMES, goal, false, "With the later policy all along"), {
        mark: "rule",
        ink: "muted",
        x: [state.changeAt],
        label: "change",
      });
    chart.show({
      x: { label: "Share of people who have arrived", min: 0, max: 1, percent: true },
      y: {
        label: `Orange share of the top ${percent(state.top)}, by links`,
        min: 0,
        max: Math.min(1, 1.15 * extentOf(layers)[1]),
        percent: true,
      },
      layers,
    });
    const ending = `Orange people end with ${percent(now.at(-1))} of the top`;
    if (!hasChange) return `${ending}. Choose the rule “A change of policy” to see how fast it responds.`;
    const change = Math.max(
      0,
      TIMES.findLastIndex((time) => time <= state.changeAt),
    );
    const gap = (place: number): number => Math.abs(Number(goal[place]) - Number(now[place]));
    const halfway = TIMES.find((_, place) => place > change && gap(place) < gap(change) / 2);
    const response = halfway
      ? `Half the gap has closed when ${percent(halfway)} have arrived.`
      : "Even by the end, less than half the gap has closed.";
    return `${ending}, against ${percent(goal.at(-1))} had the later policy always held. ${gap(change) < 0.01 ? "" : response}`;
  });
}
