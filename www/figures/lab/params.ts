import { choice, type NumberParam, pairs, type StateOf, slider } from "../../element/params.js";
import { decimal, percent, taste } from "../../words/numbers.js";
import { homophilyParam, minorityParam, seedParam } from "../common-params.js";

const tenths = (value: number): string => decimal(value, 1);
const oneTwoFive = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => first * 10 ** Math.floor(step / 3) * ([1, 2, 5][step % 3] ?? 1));
const links = (label: string, initial: number): NumberParam =>
  slider({ label, field: "mA", initial, max: 50, step: 0.1, words: tenths });
const exponent = (label: string): NumberParam =>
  slider({ label, field: "activityExponentA", initial: 3, min: 1.5, max: 5, step: 0.1 });
const preference = (label: string, initial: number): NumberParam =>
  slider({ label, field: "hAA", initial, words: taste, symbol: "h" });

/** What makes a network. Pinning keeps these. */
export const MODEL_PARAMS = {
  h: { ...homophilyParam(), label: "Preference" },
  minority: { ...minorityParam(), min: 0.001, stops: Array.from({ length: 50 }, (_, step) => (step + 1) / 100) },
  nodes: slider({
    label: "People",
    field: "nodes",
    initial: 500,
    min: 100,
    stops: oneTwoFive(100, 17),
    words: decimal,
  }),
  tastes: choice("The two groups’ preferences", { same: "The same", own: "Blue has its own" }, "same"),
  hBlue: preference("Blue preference", 0.8),
  mOrange: links("Links per orange newcomer", 2),
  mBlue: links("Links per blue newcomer", 2),
  variant: choice(
    "Rule",
    { plain: "The paper’s", friends: "Friends of friends", followers: "Followers", change: "A change of policy" },
    "plain",
  ),
  closure: slider({ label: "Links that go to a friend’s friend", field: "closure", initial: 0.5, words: percent }),
  follows: links("People followed, on average", 3),
  exponentOrange: exponent("Orange activity exponent"),
  exponentBlue: exponent("Blue activity exponent"),
  changeAt: slider({ label: "Arrivals before the change", field: "changeAt", initial: 0.3, words: percent }),
  laterH: preference("Later preference", 0.5),
  laterMinority: minorityParam(0.2, "Later share who are orange"),
};

export const RANKINGS = {
  degree: "Links",
  pagerank: "PageRank",
  eigenvector: "Eigenvector",
  betweenness: "Betweenness",
  closeness: "Closeness",
};

export const RESULTS = {
  topShare: "Orange share of the top",
  meanGap: "Mean gap from their share",
  degreeShare: "Orange share of connections",
  gini: "Inequality of scores (Gini)",
  assortativity: "Assortativity",
  linkShares: "Links inside a group",
  perceivedShare: "Minority as seen by a group",
  gamma: "Tail exponent γ",
  reach: "Share who hear news",
  time: "Steps until they hear",
};

const SWEEPABLE = {
  ...MODEL_PARAMS,
  top: slider({ label: "Size of the top", field: "top", initial: 0.1, min: 0.01, words: percent }),
  probability: slider({ label: "Chance of passing news on", field: "probability", initial: 0.2, words: percent }),
};

export type Sweepable = {
  [Key in keyof typeof SWEEPABLE]: (typeof SWEEPABLE)[Key] extends { kind: "choice" } ? never : Key;
}[keyof typeof SWEEPABLE];

const sweepable = Object.entries(SWEEPABLE).flatMap(([key, { kind, label }]) =>
  kind === "slider" ? [[key, label]] : [],
);

export const LAB_PARAMS = {
  view: choice(
    "View",
    { network: "Network", ranks: "Ranks", degrees: "Degrees", news: "News", time: "Time", sweep: "Sweep" },
    "network",
  ),
  ...SWEEPABLE,
  vary: choice("Vary", Object.fromEntries(sweepable) as Record<Sweepable, string>, "h"),
  result: choice("Measure", RESULTS, "topShare"),
  ranking: choice("Rank by", RANKINGS, "degree"),
  runs: slider({ label: "Networks to average", field: "runs", initial: 50, max: 1000, stops: oneTwoFive(1, 10) }),
  pinned: pairs("The pinned setting"),
  seed: seedParam(),
};

export type LabState = StateOf<typeof LAB_PARAMS>;
export type LabKey = keyof LabState;

const OF_VARIANT: Record<LabState["variant"], LabKey[]> = {
  plain: [],
  friends: ["closure"],
  followers: ["follows", "exponentOrange", "exponentBlue"],
  change: ["changeAt", "laterH", "laterMinority"],
};

export function usesRanking({ view, result }: LabState): boolean {
  return (
    view === "network" || view === "ranks" || (view === "sweep" && ["topShare", "meanGap", "gini"].includes(result))
  );
}

export function unusedIn(state: LabState): LabKey[] {
  const { view, variant, tastes, vary } = state;
  const unless = (isUsed: boolean, ...keys: LabKey[]): LabKey[] => (isUsed ? [] : keys);
  return [
    ...Object.entries(OF_VARIANT).flatMap(([owner, keys]) => unless(owner === variant, ...keys)),
    ...unless(variant !== "followers", "mOrange", "mBlue"),
    ...unless(tastes === "own", "hBlue"),
    ...unless(view === "sweep", "vary", "result"),
    ...unless(view !== "sweep", vary),
    ...unless(view === "news" || view === "sweep", "probability"),
    ...unless(view !== "news" && view !== "degrees" && view !== "ranks", "top"),
    ...unless(usesRanking(state), "ranking"),
  ];
}
