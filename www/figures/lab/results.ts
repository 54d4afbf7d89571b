import type { Engine, ModelOptions } from "#core";
import type { Curve } from "../../element/panels/chart-data.js";
import { PATHS } from "../paths.js";
import type { LabState } from "./params.js";

export interface ResultKind {
  /** One for each of the measure's values. */
  parts: readonly (Pick<Curve, "ink" | "mark"> & { name: string })[];
  isShare?: boolean;
  theory?(engine: Engine, model: ModelOptions, state: LabState): (number | null)[];
}

const ORANGE = [{ mark: "line", ink: "minority", name: "Simulated" }] as const;
const NEUTRAL = [{ ...ORANGE[0], ink: "across" }] as const;
export const GROUPS = [
  { mark: "line", ink: "minority", name: "Orange" },
  { mark: "line", ink: "majority", name: "Blue" },
] as const;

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
