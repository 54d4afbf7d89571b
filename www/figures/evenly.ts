/** `count` evenly spaced numbers from `first` to `last`, free of rounding dust. */
export function evenly(first: number, last: number, count: number): number[] {
  return Array.from({ length: count }, (_, step) =>
    Number((first + ((last - first) * step) / (count - 1)).toPrecision(12)),
  );
}
