import type { Setting } from "#core";
import type { LabState } from "./params.js";

/** The crate's options for the lab's state. */
export function settingOf(state: LabState): Setting {
  const { nodes, variant, ranking, probability } = state;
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

export function linksIn({ nodes, variant, follows, minority, mOrange, mBlue }: LabState): number {
  return nodes * (variant === "followers" ? follows : minority * mOrange + (1 - minority) * mBlue);
}
