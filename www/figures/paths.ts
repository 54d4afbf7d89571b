import { type Cell, quantity } from "../element/table.js";
import type { Result } from "../engine/plan.js";
import { decimal, percent } from "../words/numbers.js";

/** The four paths of news as curves, in the crate's order. */
export const PATHS = [
  { mark: "line", ink: "minority", name: "Orange to orange" },
  { mark: "line", ink: "across", name: "Orange to blue" },
  { mark: "dashed", ink: "across", name: "Blue to orange" },
  { mark: "line", ink: "majority", name: "Blue to blue" },
] as const;

/** A row for each path: its name, the share who hear as a bar in their colour, and the steps that it takes. */
export function pathRows(result?: Result<"reach" | "time">): Cell[][] {
  return PATHS.map(({ name }, path) => {
    const reach = result?.reach.mean[path];
    const time = quantity(result?.time.mean[path], (steps) => decimal(steps, 1));
    const bar = { length: reach ?? 0, ink: path % 2 ? "majority" : "minority" };
    return [name, { ...quantity(reach, percent), bar }, reach === 0 ? { ...time, text: "never" } : time];
  });
}
