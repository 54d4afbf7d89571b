import { type Child, make } from "../../element/dom.js";
import { refill } from "../elements.js";
import type { Exhibit } from "./exhibit.js";
import type { Findings } from "./findings.js";

export interface Section {
  element: HTMLElement;
  /** Called at the start, and whenever more has been found. */
  update?(): void;
}

export interface SectionContext {
  findings: Findings;
  exhibit(): Exhibit;
}

export const section = (heading: string, ...contents: Child[]): HTMLElement =>
  make("section", {}, make("h3", {}, heading), ...contents);

export const pending = (): HTMLElement => make("p", { class: "note pending" }, "Not worked out yet.");

/** A section that is written once, when `found` first gives something. */
export function awaiting<T>(
  topic: string,
  found: () => T | undefined,
  write: (value: T) => [heading: string, ...contents: Child[]],
): Section {
  const element = section(topic, pending());
  let isWritten = false;
  const update = (): void => {
    const value = found();
    if (isWritten || value === undefined) return;
    isWritten = true;
    const [heading, ...contents] = write(value);
    refill(element, make("h3", {}, heading), ...contents);
  };
  return { element, update };
}
