import type * as Crate from "#core";

export interface Plan<M extends Crate.Measure> extends Crate.Experiment {
  measures: M[];
}

/** One setting's results, by measure. */
export type Result<M extends Crate.Measure> = { runs: number; degrees: Crate.DegreeHistogram } & Record<
  Exclude<M, "degrees">,
  Crate.Series
>;
