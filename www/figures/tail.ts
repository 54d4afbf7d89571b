/** The share of a histogram's nodes that reach each of the degrees; null where none does. */
export function tailOf(histogram: number[][], degrees: number[]): (number | null)[] {
  const reaching = (least: number): number =>
    histogram.reduce((sum, [degree = 0, nodes = 0]) => (degree < least ? sum : sum + nodes), 0);
  return degrees.map((degree) => reaching(degree) / reaching(0) || null);
}
