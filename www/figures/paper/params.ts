import { choice, type NumberParam, slider } from "../../element/params.js";
import { decimal } from "../../words/numbers.js";
import { CURVE_NODES, LINKS_EACH, minorityParam, seedParam } from "../common-params.js";

export const THOUSANDS = [500, 1000, 2000, 5000, 10_000, 20_000];

/** A whole number that a link can't take beyond the slider's ends, which keeps the work bounded. */
export function countParam(label: string, initial: number, stops: number[]): NumberParam {
  return slider({ label, initial, stops, min: Math.min(...stops), max: Math.max(...stops), step: 1, words: decimal });
}

/** The size of minority that the paper dwells on. */
export const USUAL_SHARE = 0.2;
export const MINORITY = minorityParam(USUAL_SHARE, "Share of nodes that are orange");
export const GROUP = choice("Group", { minority: "Minority", majority: "Majority" }, "minority");

export function linksParam(initial = LINKS_EACH, label = "Links per newcomer"): NumberParam {
  return slider({ label, initial, min: 1, max: 20, step: 1 });
}

/** The sizes of an experiment. */
export function sizeParams(runs: number, nodes = CURVE_NODES): Record<keyof Sizes, NumberParam> {
  return {
    nodes: countParam("Nodes", nodes, THOUSANDS),
    runs: countParam("Runs", runs, [1, 5, 10, 20, 50, 100, 200]),
    m: linksParam(),
    seed: seedParam(),
  };
}

export interface Sizes {
  nodes: number;
  runs: number;
  m: number;
  seed: number;
}

/** The links per newcomer in the paper's worked example. */
export const EXAMPLE_LINKS = 10;
