// Settings are drawn afresh for each run, so that nothing can be tuned to them.
import { randomInt } from "node:crypto";

export const freshSeed = () => randomInt(2 ** 31);
export const between = (low, high) => Number((low + Math.random() * (high - low)).toPrecision(2));

export function modelOf(nodes, m, minorityFraction = between(0.1, 0.4), h = between(0.3, 0.9)) {
  return { nodes, minorityFraction, hAA: h, hBB: h, mA: m, mB: m };
}

export const inWords = ({ nodes, minorityFraction, hAA, mA }) =>
  `${nodes.toLocaleString("en")} nodes, m = ${mA}, f = ${minorityFraction}, h = ${hAA}`;
