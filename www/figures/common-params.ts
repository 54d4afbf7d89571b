import type { ModelOptions } from "#core";
import { type NumberParam, slider } from "../element/params.js";
import { percent, taste } from "../words/numbers.js";

/** The size at which curves are computed, as in the paper. */
export const CURVE_NODES = 5000;
export const LINKS_EACH = 2;
/** With this seed the story's small network and its large one are both typical runs; a test holds them to it. */
const OPENING_SEED = 111270;

export function homophilyParam(initial = 0.8): NumberParam {
  const ends = ["Only the other group", "Only my own"] as const;
  return slider({
    label: "Everyone’s preference, person for person",
    field: "hAA",
    initial,
    words: taste,
    symbol: "h",
    ends,
  });
}

export function minorityParam(initial = 0.2, label = "Share of people who are orange"): NumberParam {
  return slider({
    label,
    field: "minorityFraction",
    initial,
    min: 0.02,
    max: 0.5,
    words: (share) => percent(share, 1),
  });
}

export function seedParam(initial = OPENING_SEED): NumberParam {
  return { kind: "seed", label: "Another draw", field: "seed", initial };
}

/** The paper's usual case: both groups have the same homophily and make as many links. */
export function modelOf(
  { h, minority }: { h: number; minority: number },
  nodes = CURVE_NODES,
  m = LINKS_EACH,
): ModelOptions {
  return { nodes, minorityFraction: minority, hAA: h, hBB: h, mA: m, mB: m };
}
