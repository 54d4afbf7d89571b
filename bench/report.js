// The rows of the benchmark's table. A row is [what, ours, theirs, result, goal, whether the goal is met].

const rounded = (value) => Number(value.toPrecision(3)).toLocaleString("en");
export const ms = (milliseconds) => `${rounded(milliseconds)} ms`;

export const faster = (what, ours, peerName, theirs, times) => [
  what,
  ms(ours),
  `${peerName} ${ms(theirs)}`,
  `${rounded(theirs / ours)}×`,
  `≥ ${times}×`,
  theirs / ours >= times,
];

/** `measure(item)` gives the arguments of `faster`. One row stands for all: the worst, with the first one's ratio beside it. */
export async function worstOf(items, measure) {
  const results = [];
  for (const item of items) results.push(await measure(item));
  if (process.env.VERBOSE) for (const result of results) console.error(faster(...result).join(" | "));
  const ratioOf = ([, ours, , theirs]) => theirs / ours;
  const usual = ratioOf(results[0]);
  results.sort((a, b) => ratioOf(a) - ratioOf(b));
  const row = faster(...results[0]);
  return row.with(3, `${row[3]} (usual ${rounded(usual)}×)`);
}

/** With no `most`, the figure is only reported. */
export const atMost = (what, value, unit, most, { ours = "", theirs = "" } = {}) => [
  what,
  ours,
  theirs,
  `${rounded(value)}${unit}`,
  most === undefined ? "" : `≤ ${rounded(most)}${unit}`,
  !(value > most),
];

/** The cost at ten times the size against the cost at the size. `bytes` is the same pair for memory. */
export function scaled(what, largeTime, time, bytes) {
  const ratios = [largeTime / time, ...(bytes ? [bytes[0] / bytes[1]] : [])];
  const [large, small] = [largeTime, time].map(
    (each, side) => ms(each) + (bytes ? `, ${rounded(bytes[side] / 1e6)} MB` : ""),
  );
  return [
    what,
    large,
    small,
    ratios.map((ratio) => `${rounded(ratio)}×`).join(", "),
    "≤ 20×",
    Math.max(...ratios) <= 20,
  ];
}

export function printHeading() {
  console.log("| What | homophily | Beside | Result | Goal |\n|---|---|---|---|---|");
}

export function printRow(row) {
  const [what, ours, theirs, result, goal, isMet] = row;
  console.log(`| ${what} | ${ours} | ${theirs} | ${result}${isMet ? "" : " **missed**"} | ${goal} |`);
}
