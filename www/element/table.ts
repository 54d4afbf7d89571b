import { NONE, precise } from "../words/numbers.js";
import { make, setProse } from "./dom.js";

/** A number with the words that show it, and optionally a bar of a length from 0 to 1. */
export interface Quantity {
  value: number | null;
  text: string;
  bar?: { length: number; ink: string };
}

export type Cell = string | number | null | Quantity;

export interface Table {
  title: string;
  /** The first column names the rows. */
  columns: string[];
  rows: Cell[][];
}

export function quantity(value: number | null | undefined, words: (value: number) => string): Quantity {
  return { value: value ?? null, text: value == null ? NONE : words(value) };
}

export function textOf(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return typeof cell === "object" && cell ? cell.text : precise(cell);
}

function fillCell(element: HTMLElement, cell: Cell, write = setProse): HTMLElement {
  write(element, textOf(cell));
  const bar = typeof cell === "object" ? cell?.bar : undefined;
  element.classList.toggle("bar", Boolean(bar));
  if (bar) element.style.cssText = `--length:${bar.length};--ink:var(--${bar.ink})`;
  return element;
}

/** Puts new rows into a table of the same shape, which is much cheaper than making it again. */
export function refill(element: HTMLTableElement, rows: Cell[][]): void {
  const cells = rows.flat();
  for (const [place, cell] of element.querySelectorAll<HTMLElement>("tbody > * > *").entries())
    fillCell(cell, cells[place] ?? null);
}

/** `write` puts the words in a cell. Pass `setText` for words that aren't ours. */
export function tableElement({ title, columns, rows }: Table, write = setProse): HTMLTableElement {
  const cellElement = (cell: Cell, column: number): HTMLElement =>
    fillCell(column ? make("td") : make("th", { scope: "row" }), cell, write);
  return make(
    "table",
    { "aria-label": title || undefined },
    make("thead", {}, make("tr", {}, ...columns.map((column) => make("th", { scope: "col" }, column)))),
    make("tbody", {}, ...rows.map((row) => make("tr", {}, ...row.map(cellElement)))),
  );
}

function csvField(cell: Cell): string {
  const value = typeof cell === "object" ? cell?.value : cell;
  if (typeof value !== "string") return String(value ?? "");
  // A spreadsheet would run text that starts like a formula.
  return `"${value.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
}

/** One value to a line, so that tables of any shape share one header. Numbers are unrounded. */
export function toCsv(tables: Table[]): string {
  const lines = tables.flatMap(({ title, columns: [rowKind = "", ...columns], rows }) =>
    rows.flatMap(([row = null, ...cells]) =>
      cells.map((cell, place) => [title, rowKind, row, columns[place] ?? "", cell]),
    ),
  );
  const filled = lines.map((line) => line.map(csvField)).filter((fields) => fields.at(-1));
  return `\ufeffpanel,by,at,quantity,value\r\n${filled.map((fields) => `${fields.join(",")}\r\n`).join("")}`;
}
