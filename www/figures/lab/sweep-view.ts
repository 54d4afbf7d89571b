import type { Limit } from "#core";
import { wordsOn } from "../../element/panels/chart-data.js";
import { rangeOf } from "../../element/params.js";
import { percent } from "../../words/numbers.js";
import { evenly } from "../evenly.js";
import { type Bench, extentOf, measure, theoryLine, theoryModelOf } from "./bench.js";
import { LAB_PARAMS, type LabState, RESULTS, type Sweepable } from "./params.js";
import { bandWords, curvesAlong, RESULT_KINDS } from "./results.js";
import { settingOf } from "./setting.js";

const STEPS = 21;
const MOST_SWEPT_LINKS = 11;
/** What else must hold for a parameter to have any effect. */
const NEEDS: Partial<Record<Sweepable, Partial<LabState>>> = {
  hBlue: { tastes: "own" },
  closure: { variant: "friends" },
  follows: { variant: "followers" },
  exponentOrange: { variant: "followers" },
  exponentBlue: { variant: "followers" },
  changeAt: { variant: "change" },
  laterH: { variant: "change" },
  laterMinority: { variant: "change" },
};

/** The state at each value of the parameter that it varies. */
export function sweepOf(base: LabState, limits: Limit[], largestSize = base.nodes): LabState[] {
  const { vary, variant } = base;
  const param = LAB_PARAMS[vary];
  const { min, max } = rangeOf(param, limits);
  const values =
    vary === "nodes"
      ? (param.stops ?? []).filter((nodes) => nodes <= Math.max(largestSize, 20_000))
      : evenly(Math.max(min, param.stops?.[0] ?? 0), Math.min(max, MOST_SWEPT_LINKS), STEPS);
  const needsNewcomers = variant === "followers" && (vary === "mOrange" || vary === "mBlue");
  return values.map((value) => ({ ...base, ...(needsNewcomers ? { variant: "plain" } : NEEDS[vary]), [vary]: value }));
}

export function showSweep(bench: Bench): void {
  const { stage, chart, state, states } = bench;
  const { vary, result } = state;
  const [param, isSize] = [LAB_PARAMS[vary], vary === "nodes"];
  const sweeps = states.map((each) => sweepOf(each, stage.engine.limits(), state.nodes));
  const [swept = []] = sweeps;
  const x = swept.map((each) => each[vary]);
  const { parts, isShare, theory } = RESULT_KINDS[result];
  const theories = swept.map((each) => {
    const model = theoryModelOf(bench, each);
    return (model && theory?.(stage.engine, model, each)) || [];
  });
  const theoryLines = parts.flatMap(({ name }, part) => {
    const y = theories.map((values) => values[part] ?? null);
    return y.filter((value) => value !== null).length > 1
      ? theoryLine(x, y, part > 0, part ? `Theory, ${name}` : "Theory")
      : [];
  });

  measure(bench, sweeps.flat().map(settingOf), [result], (results) => {
    const curves = states.flatMap((_, which) => curvesAlong(x, results.slice(which * x.length), result, which > 0));
    // Exponents run off to infinity where nobody picks a group.
    const [least, most] = extentOf(curves, 0, 0.01).map((value) =>
      result === "gamma" ? Math.min(value, 8) : value,
    ) as [number, number];
    const data = {
      x: {
        label: param.label,
        min: x[0] ?? 0,
        max: x.at(-1) ?? 1,
        log: isSize,
        percent: param.words?.(0.5) === percent(0.5),
      },
      y: {
        label: RESULTS[result],
        min: 1.05 * least,
        max: isShare ? Math.min(1, 1.05 * most) : 1.05 * most,
        percent: isShare === true,
      },
      layers: [...curves, ...theoryLines],
    };
    chart.show(data);
    const [lowest, highest] = extentOf(curves.slice(0, parts.length).map(({ mark, ink, y }) => ({ mark, ink, x, y })));
    const range =
      lowest <= highest
        ? `The result runs from ${wordsOn(data.y, lowest)} to ${wordsOn(data.y, highest)}.`
        : "This result is undefined here.";
    return `${range} ${bandWords(result)}`;
  });
}
