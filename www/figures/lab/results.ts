import type { Engine, ModelOptions } from "#core";
import type { Curve } from "../../element/panels/chart-data.js";
import type { Result } from "../../engine/plan.js";
import { GROUPS } from "../groups.js";
import { PATHS } from "../paths.js";
import { curveOf, SIMULATED } from "./bench.js";
import type { LabState } from "./params.js";

export interface ResultKind {
  /** One for each of the measure's values. */
  parts: readonly (Pick<Curve, "ink" | "mark"> & { name: string })[];
  isShare?: boolean;
  theory?(engine: Engine, model: ModelOptions, state: LabState): (number | null)[];
}

const ORANGE = [SIMULATED];
const NEUTRAL = [{ ...SIMULATED, ink: "across" }] as const;

const fromTheory =
  (...names: (keyof ReturnType<Engine["theory"]>)[]): ResultKind["theory"] =>
  (engine, model) =>
    names.map((name) => engine.theory(model)[name]);

export const RESULT_KINDS: Record<LabState["result"], ResultKind> = {
  topShare: {
    parts: ORANGE,
    isShare: true,
    theory: (engine, model, { ranking, top }) => [ranking === "degree" ? engine.theoryTopShare(model, top) : null],
  },
  meanGap: { parts: ORANGE, isShare: true },
  degreeShare: { parts: ORANGE, isShare: true, theory: fromTheory("degreeShare") },
  gini: { parts: NEUTRAL },
  assortativity: { parts: NEUTRAL },
  linkShares: { parts: GROUPS, isShare: true, theory: fromTheory("linkShareAA", "linkShareBB") },
  perceivedShare: { parts: GROUPS, isShare: true },
  gamma: { parts: GROUPS, theory: fromTheory("gammaA", "gammaB") },
  reach: { parts: PATHS, isShare: true },
  time: { parts: PATHS },
};

/** One network's few spreads say little, so for news a band is the error of the average. */
const isNews = (result: LabState["result"]): boolean => RESULT_KINDS[result].parts === PATHS;

export function bandWords(result: LabState["result"]): string {
  return isNews(result) ? "Bands are two standard errors." : "Bands hold nine networks in ten.";
}

/** A curve for each part of a result, from one setting for each x. */
export function curvesAlong<M extends LabState["result"]>(
  x: number[],
  results: Result<M>[],
  result: M,
  isPinned: boolean,
): Curve[] {
  return RESULT_KINDS[result].parts.map((look, part) => {
    const along = (edge: "mean" | "low" | "high", errors: number): (number | null)[] =>
      x.map((_, step) => {
        const series = results[step]?.[result as Exclude<M, "degrees">];
        const value = series?.[isNews(result) ? "mean" : edge][part] ?? null;
        return value !== null && isNews(result) ? Math.max(0, value + errors * (series?.error[part] ?? 0)) : value;
      });
    return curveOf(x, { mean: along("mean", 0), low: along("low", -2), high: along("high", 2) }, isPinned, look);
  });
}
