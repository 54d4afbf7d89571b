// What every view of the lab works with.
import type { Measure, ModelOptions, Series, Setting } from "#core";
import type { Curve } from "../../element/panels/chart-data.js";
import type { ChartPanel } from "../../element/panels/chart-panel.js";
import type { PicturePanel } from "../../element/panels/picture-panel.js";
import type { TablePanel } from "../../element/panels/table-panel.js";
import type { Stage } from "../../element/stage.js";
import type { Result } from "../../engine/plan.js";
import { counted, decimal, percent } from "../../words/numbers.js";
import type { LabState } from "./params.js";
import { settingOf } from "./setting.js";

/** A few seconds of work. Beyond it fewer networks are averaged: large ones vary little. */
const MOST_WORK = 1e9;

export const SIMULATED = { mark: "line", ink: "minority", name: "Simulated" } as const;

export interface Bench {
  stage: Stage<LabState>;
  picture: PicturePanel;
  chart: ChartPanel;
  numbers: TablePanel;
  state: LabState;
  /** The state, and then the pinned one if there is one. */
  states: LabState[];
}

/** Simulates the settings. `show` returns the summary, to which the number of runs and any sampling are added. */
export function measure<M extends Measure>(
  { stage, state }: Bench,
  settings: Setting[],
  measures: M[],
  show: (results: Result<M>[]) => string,
): void {
  const work = stage.engine.workOf(settings, measures).reduce((sum, each) => sum + each);
  const runs = Math.max(1, Math.min(state.runs, Math.floor(MOST_WORK / work)));
  stage.simulate<M | "samplingError">(
    { settings, measures: [...measures, "samplingError"], runs, seed: state.seed },
    (results) => {
      const error = Math.max(...results.map(({ samplingError }) => samplingError.mean[0] ?? 0));
      const sampling = error ? ` Scores are from a sample of paths, with an error of about ${percent(error)}.` : "";
      const [sentence, done] = [show(results), results[0]?.runs];
      stage.say(
        done
          ? `${sentence} Average of ${counted(done, "network")}.${sampling}`
          : `Growing networks of ${decimal(state.nodes)} people…`,
      );
    },
  );
}

/** The model, where the paper's theory holds for it. */
export function theoryModelOf({ stage }: Bench, state: LabState): ModelOptions | undefined {
  const { model } = settingOf(state);
  return model && stage.engine.hasTheory(model) ? model : undefined;
}

/** A mean with the band of nine runs in ten. The pinned setting's is paler and has no band. */
export function curveOf(
  x: number[],
  { mean, low, high }: Omit<Series, "error">,
  isPinned: boolean,
  look: Pick<Curve, "ink" | "mark" | "name">,
): Curve {
  return isPinned
    ? { ...look, x, y: mean, strength: 0.45, name: `${look.name}, pinned` }
    : { ...look, x, y: mean, low, high, size: look.mark === "dots" ? 3.5 : 2.5 };
}

export function theoryLine(x: number[], y: (number | null)[], isUnlisted = false, name = "Theory"): Curve {
  return { mark: "line", ink: "text", size: 1, x, y, name, isUnlisted };
}

/** The least and the greatest value in the curves and in `more`. */
export function extentOf(layers: Curve[], ...more: number[]): [min: number, max: number] {
  const values = layers.flatMap(({ y = [], low = [], high = [] }) =>
    [...y, ...low, ...high].flatMap((value) => value ?? []),
  );
  return [Math.min(...values, ...more), Math.max(...values, ...more)];
}
