import { make } from "../dom.js";
import { type Cell, refill, type Table, tableElement } from "../table.js";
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
    const element = this.#holder.querySelector("table");
    const keepsShape = String(columns) === String(this.#table?.columns) && rows.length === this.#table?.rows.length;
    this.#table = { title: this.title, columns, rows };
    if (element && keepsShape) refill(element, rows);
    else this.#holder.replaceChildren(tableElement(this.#table));
  }

  table(): Table | undefined {
    return this.#table;
  }
}
