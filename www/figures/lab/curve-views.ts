import { decimal, evenly, percent } from "../../words/numbers.js";
import { GROUPS } from "../groups.js";
import { pathRows } from "../paths.js";
import { AT_TENTH, proportionalLine, rankChart, TOPS, theoryCurve } from "../rank-chart.js";
import { tailOf } from "../tail.js";
import { type Bench, curveOf, extentOf, measure, theoryLine, theoryModelOf } from "./bench.js";
import { type LabState, RANKINGS, RESULTS } from "./params.js";
import { curvesAlong } from "./results.js";
import { orangeShare, settingOf } from "./setting.js";

const SIMULATED = { mark: "line", ink: "minority", name: "Simulated" } as const;
const CHANCES = evenly(0, 1, 11);
const TIMES = evenly(0.02, 1, 50);
const DEGREES = [...new Set(evenly(0, 7, 43).map((power) => Math.round(10 ** power)))];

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

export function showDegrees(bench: Bench): void {
  const { stage, chart, state, states } = bench;
  const model = theoryModelOf(bench, state);
  const laws = model ? DEGREES.map((degree) => stage.engine.theoryTail(model, degree)) : [];
  measure(bench, states.map(settingOf), ["degrees", "gamma"], (results) => {
    const tails = results.flatMap(({ degrees }, place) =>
      [degrees.degreesA, degrees.degreesB].map((histogram, side) =>
        curveOf(DEGREES, { mean: tailOf(histogram, DEGREES), low: [], high: [] }, place > 0, {
          ...(GROUPS[side] ?? SIMULATED),
          mark: place ? "line" : "dots",
        }),
      ),
    );
    const theories = model
      ? GROUPS.map(({ name }, side) =>
          theoryLine(
            DEGREES,
            laws.map((pair) => pair[side] ?? null),
            side > 0,
            side ? `Theory, ${name}` : "Theory",
          ),
        )
      : [];
    const highest = Math.max(10, ...DEGREES.filter((_, place) => tails.some(({ y }) => y?.[place])));
    chart.show({
      x: { label: state.variant === "followers" ? "Followers" : "Links", min: 1, max: 1.3 * highest, log: true },
      y: {
        label: "Share of the group with that many or more",
        min: 0.7 * extentOf(tails, 0.01)[0],
        max: 1,
        log: true,
        percent: true,
      },
      layers: [...theories, ...tails],
    });
    const [orange, blue] = results[0]?.gamma.mean ?? [];
    return `The tail falls off with exponent ${decimal(orange, 2)} for orange people and ${decimal(blue, 2)} for blue. The lower it is, the larger the group’s stars.`;
  });
}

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
