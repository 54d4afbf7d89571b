// Settings are drawn afresh for each run, so that nothing can be tuned to them.
import { randomInt } from "node:crypto";

export const freshSeed = () => randomInt(2 ** 31);
export const between = (low, high) => Number((low + Math.random() * (high - low)).toPrecision(2));

export function modelOf(nodes, m, minorityFraction = between(0.1, 0.4), h = between(0.3, 0.9)) {
  return { nodes, minorityFraction, hAA: h, hBB: h, mA: m, mB: m };
}

/** The usual kind of network, then a tiny minority, h near 0, h near 1, and a few hubs that have nearly every link. */
export const kindsOf = (nodes, m) => [
  modelOf(nodes, m),
  modelOf(nodes, m, between(0.001, 0.01)),
  modelOf(nodes, m, undefined, between(0, 0.02)),
  modelOf(nodes, m, undefined, Number((1 - between(0.001, 0.02)).toFixed(4))),
  modelOf(nodes, m, between(0.002, 0.005), between(0.0005, 0.002)),
];

export const inWords = ({ nodes, minorityFraction, hAA, mA }) =>
  `${nodes.toLocaleString("en")} nodes, m = ${mA}, f = ${minorityFraction}, h = ${hAA}`;
