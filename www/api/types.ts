import type * as Crate from "#full";
import type { Plan, Result } from "../engine/plan.js";

export type {
  AttributeSummary,
  Choices,
  Counts,
  DegreeHistogram,
  Exponents,
  FileError,
  FollowerOptions,
  HomophilyEstimate,
  Limit,
  Measure,
  Mixing,
  ModelOptions,
  Network,
  NetworkFormat,
  Paths,
  Ranking,
  Selection,
  Series,
  Setting,
  TableChoice,
  TablePreview,
  Theory,
  Thresholds,
} from "#full";

export type { Plan, Result };

export interface SimulateOptions {
  signal?: AbortSignal;
  /** Called as batches arrive, with the share that is done. */
  onProgress?(share: number): void;
  /** The most workers to use at once. The results don't depend on it. */
  workers?: number;
}

export interface InputFile {
  name: string;
  bytes: Uint8Array | ArrayBuffer;
}

/** A network from files. */
export interface NamedNetwork extends Crate.Network {
  /** The name of each node, in the order of `groups()`. */
  names(): string[];
  /** The attribute's values that form each group. */
  values: Crate.GroupValues;
  /** What was left out in forming the groups. */
  notes: string[];
}

/** What was read, before any attribute has split it into groups. */
export interface Data extends Crate.Summary {
  /** The name of every node, with a group or without. */
  names(): string[];
  network(selection: Crate.Selection): NamedNetwork;
  /** Gives its memory back at once. Networks made from it stay usable. */
  free(): void;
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
  /** Reads one network from files in any order. An error about their contents is also a `FileError`. */
  readFiles(files: readonly InputFile[], choices?: Crate.Choices): Promise<Data>;
  /** A network as the text of a file: GraphML, GEXF, or the CSV table of its links or of its nodes. */
  writeNetwork(network: Crate.Network, format: Crate.NetworkFormat): string;
  /** Repeats and sweeps, on workers where there are any. Gives one result for each setting. */
  simulate<M extends Crate.Measure>(plan: Plan<M>, options?: SimulateOptions): Promise<Result<M>[]>;
}
