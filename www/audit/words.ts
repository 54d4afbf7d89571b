import type { Overview, Ranking, Side } from "#full";
import { decimal, percent } from "../words/numbers.js";

export const RANKINGS = ["degree", "pagerank", "eigenvector", "closeness", "betweenness"] as const satisfies Ranking[];

/** A ranking's name inside a sentence. */
export function rankingName(ranking: Ranking, { directed }: Overview): string {
  const degree = directed ? "incoming links" : "number of links";
  return ranking === "degree" ? degree : ranking === "pagerank" ? "PageRank" : ranking;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** One of the crate's messages, which are written to follow a colon. */
export const sentence = (message: string): string => capitalised(message).replace(/[^.?]$/, "$&.");

export const AGAINST_CHANCE: Record<Side, string> = {
  below: "below chance",
  within: "within chance",
  above: "above chance",
};

export const pValue = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${decimal(p, p < 0.1 ? 3 : 2)}`);

export function range(low: number, high: number, words: (value: number) => string = percent): string {
  return words(low) === words(high) ? words(low) : `${words(low)} to ${words(high)}`;
}

/** A few values, and whether there are more. */
export function some(values: string[], most = 4): string {
  const rest = values.length - most;
  return rest > 1 ? `${values.slice(0, most).join(", ")} and others` : values.join(", ");
}
