import type * as Crate from "#core";

export type {
  Counts,
  DegreeHistogram,
  Exponents,
  FollowerOptions,
  HomophilyEstimate,
  Limit,
  Measure,
  Mixing,
  ModelOptions,
  Network,
  Paths,
  Ranking,
  Series,
  Setting,
  Theory,
  Thresholds,
} from "#core";

export interface Plan<M extends Crate.Measure> extends Crate.Experiment {
  measures: M[];
}

/** One setting's results, by measure. */
export type Result<M extends Crate.Measure> = { runs: number; degrees: Crate.DegreeHistogram } & Record<
  Exclude<M, "degrees">,
  Crate.Series
>;

export interface SimulateOptions {
  signal?: AbortSignal;
  /** Called as batches arrive, with the share that is done. */
  onProgress?(share: number): void;
  /** The most workers to use at once. The results don't depend on it. */
  workers?: number;
}

/** The crate's functions that are public. */
export type CrateFunctions = Pick<
  typeof Crate,
  | "activityForParity"
  | "estimateHomophily"
  | "fairThresholds"
  | "fitHistogram"
  | "freshSeed"
  | "grow"
  | "growFollowers"
  | "limits"
  | "matchedModel"
  | "mixingOf"
  | "networkOf"
  | "rankHistogram"
  | "theory"
  | "theoryTail"
  | "theoryTopShare"
>;

export interface Homophily extends CrateFunctions {
  /** Repeats and sweeps, on workers where there are any. Gives one result for each setting. */
  simulate<M extends Crate.Measure>(plan: Plan<M>, options?: SimulateOptions): Promise<Result<M>[]>;
}
