import type { Setting } from "#core";
import { type LabState, usesRanking } from "./params.js";

/** The crate's options for the lab's state. */
export function settingOf(state: LabState): Setting {
  const { nodes, variant, probability } = state;
  const ranking = usesRanking(state) ? state.ranking : "degree";
  const shared = {
    nodes,
    minorityFraction: state.minority,
    hAA: state.h,
    hBB: state.tastes === "own" ? state.hBlue : state.h,
  };
  const measuring = { ranking, probability, tops: [state.top], spreads: 40 };
  if (variant === "followers") {
    const activity = { activityExponentA: state.exponentOrange, activityExponentB: state.exponentBlue };
    return { ...measuring, followers: { ...shared, ...activity, links: Math.round(nodes * state.follows) } };
  }
  const change = {
    changeAt: state.changeAt,
    laterMinorityFraction: state.laterMinority,
    laterHAA: state.laterH,
    laterHBB: state.laterH,
  };
  const extra = { plain: {}, friends: { closure: state.closure }, change }[variant];
  return { ...measuring, model: { ...shared, mA: state.mOrange, mB: state.mBlue, ...extra } };
}

/** The share who are orange among those who have arrived by `time`. */
export function orangeShare({ variant, minority, changeAt, laterMinority }: LabState, time = 1): number {
  return variant === "change" && time > changeAt
    ? (minority * changeAt + laterMinority * (time - changeAt)) / time
    : minority;
}

export function linksIn(state: LabState): number {
  const { nodes, variant, follows, mOrange, mBlue } = state;
  return nodes * (variant === "followers" ? follows : mBlue + orangeShare(state) * (mOrange - mBlue));
}
