import { make } from "../dom.js";
import { type Cell, type Table, tableElement } from "../table.js";
import { Panel, type PanelOptions } from "./panel.js";

/** A small table that is part of the figure itself. */
export class TablePanel extends Panel {
  readonly #holder = make("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Table" });
  #table: Table | undefined;

  constructor(options: PanelOptions) {
    super(options, "numbers");
    this.element.append(this.#holder);
  }

  show(columns: string[], rows: Cell[][]): void {
    this.#table = { title: this.title, columns, rows };
    this.#holder.replaceChildren(tableElement(this.#table));
  }

  table(): Table | undefined {
    return this.#table;
  }
}
