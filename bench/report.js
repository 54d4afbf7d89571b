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

/** With no `most`, the figure is only reported. */
export const atMost = (what, value, unit, most, { ours = "", theirs = "" } = {}) => [
  what,
  ours,
  theirs,
  `${rounded(value)}${unit}`,
  most === undefined ? "" : `≤ ${rounded(most)}${unit}`,
  !(value > most),
];

export function printHeading() {
  console.log("| What | homophily | Beside | Result | Goal |\n|---|---|---|---|---|");
}

export function printRow(row) {
  const [what, ours, theirs, result, goal, isMet] = row;
  console.log(`| ${what} | ${ours} | ${theirs} | ${result}${isMet ? "" : " **missed**"} | ${goal} |`);
}
