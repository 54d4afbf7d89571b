import { button, type Child, make } from "../../element/dom.js";
import { counted } from "../../words/numbers.js";
import { fold, list, refill } from "../elements.js";
import { narrowed, type Reading, type Source } from "../reading.js";
import { tableChoices } from "./tables.js";

/** The files, what was found in them, and how they were read. */
export class ReadingView {
  readonly #element: HTMLElement;
  readonly #onChange: (source: Source) => void;

  constructor(element: HTMLElement, onChange: (source: Source) => void) {
    this.#element = element;
    this.#onChange = onChange;
  }

  show(reading: Reading | undefined): void {
    const wasOnChip = this.#element.querySelector(".files")?.contains(document.activeElement);
    refill(this.#element, ...(reading ? this.#contents(reading) : []));
    // The button that removed a file is gone with it.
    if (wasOnChip) this.#element.querySelector<HTMLElement>(".files button")?.focus({ preventScroll: true });
  }

  #contents(reading: Reading): Child[] {
    const { files, choices } = reading;
    const summary = "summary" in reading ? reading.summary : undefined;
    const { tables = [] } = "summary" in reading ? reading.summary : reading.refusal;
    const details = fold(
      summary
        ? `Found ${counted(summary.nodes, "member")} and ${counted(summary.links, "link")}: see how`
        : "How the tables were read",
      !!summary?.notes.length && list(summary.notes),
      summary && !summary.notes.length && make("p", {}, "Nothing was merged or dropped."),
      ...tables.map((table) => tableChoices(table, choices, (next) => this.#onChange({ ...reading, choices: next }))),
    );
    // It stays open under the hands of someone who is changing it.
    const isInUse = this.#element.querySelector("details")?.contains(document.activeElement);
    details.open = Boolean(isInUse) || ("refusal" in reading && reading.refusal.needsChoice === true);
    const chip = (file: File): HTMLElement => {
      const remove = (): void => this.#onChange(narrowed(reading, (other) => other !== file));
      return make("li", {}, make("span", {}, file.name), button("×", remove, { "aria-label": `Remove ${file.name}` }));
    };
    const chips = make("ul", { class: "files", "aria-label": "Files" }, ...files.map(chip));
    return [chips, (summary !== undefined || tables.length > 0) && details];
  }
}
